// Serves a site on loopback, for `preview` and `dev`.

import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { posix } from "node:path";
import { hostValidationMiddleware } from "host-validation-middleware";
import { lookup } from "mrmime";
import { Problem } from "../../model/problem.ts";
import { decodePercent } from "../../system/text.ts";
import { NOT_FOUND_FILE } from "../urls.ts";

export interface Server {
  url: string;
  stop(): Promise<void>;
}

/** Gives a file of the site by its path. */
export type ReadFile = (path: string) => Promise<string | Uint8Array | undefined>;

/** Calls `next` where the site has nothing for the request. */
export type Handler = (request: IncomingMessage, response: ServerResponse, next: (error?: unknown) => void) => void;

const FIRST_PORT = 4321;

export function serveFiles(base: string, read: ReadFile): Handler {
  return (request, response, next) => {
    const [, address = "", query = ""] = /^([^?]*)(.*)$/s.exec(request.url ?? "") ?? [];
    const url = posix.normalize(decodePercent(address).replaceAll("\\", "/"));
    if (!`${url}/`.startsWith(base) || !/^(GET|HEAD)$/.test(request.method ?? "")) return next();
    const path = url.slice(base.length);
    const answer = async (): Promise<unknown> => {
      const file = url.endsWith("/") ? `${path}index.html` : path;
      const body = await read(file);
      if (body !== undefined) return send(response, 200, file, body);
      if (url.endsWith("/") || (await read(posix.join(path, "index.html"))) === undefined) return next();
      return response.writeHead(302, { location: `${encodeURI(url)}/${query}` }).end();
    };
    answer().catch(next);
  };
}

export function send(response: ServerResponse, status: number, file: string, body: string | Uint8Array): void {
  const type = lookup(file) ?? "application/octet-stream";
  const charset = type.startsWith("text/") ? "; charset=utf-8" : "";
  response.writeHead(status, { "content-type": type + charset, "cache-control": "no-cache" }).end(body);
}

/** Refuses a request for another host's name, by which a page elsewhere could read what is served on loopback. */
export function checkHost(handle: Handler, allowedHosts: string[] = []): Handler {
  const check = hostValidationMiddleware({ allowedHosts });
  return (request, response, next) => check(request, response, () => handle(request, response, next));
}

/** With no port given, it takes the first free one from 4321. */
export async function listen(handle: Handler, read: ReadFile, base: string, port?: number): Promise<Server> {
  const checked = checkHost(handle);
  const server = createServer((request, response) => {
    const fail = (error: unknown): void => send(response, 500, "error.txt", String(error));
    checked(request, response, (error) => {
      if (error) return fail(error);
      read(NOT_FOUND_FILE).then((page = "") => send(response, 404, NOT_FOUND_FILE, page), fail);
    });
  });
  for (let tried = port ?? FIRST_PORT; !server.listening; tried++) {
    await once(server.listen(tried, "127.0.0.1"), "listening").catch((error: NodeJS.ErrnoException) => {
      if (port === undefined && error.code === "EADDRINUSE") return;
      throw new Problem(`The site cannot be served: ${error.message}.`, "Choose another port.");
    });
  }
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    stop: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
