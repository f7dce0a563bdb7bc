import { request as forward, type IncomingMessage, type ServerResponse } from "node:http";
import type { AstroIntegrationLogger, HookParameters } from "astro";
import { Problem } from "../../model/problem.ts";
import { devSite, type Server } from "../run.ts";
import type { Mount } from "./options.ts";

type DevServer = HookParameters<"astro:server:setup">["server"];

interface Plugin {
  name: string;
  enforce: "post";
  configureServer(server: DevServer): () => void;
}

/** Vite's own URLs, which at the root would be within ours. */
const VITE = /^\/(?:@|node_modules\/|src\/|__)/;

/** A Vite plugin that passes the requests under our path to a dev server of our own. What that lacks is the host's. */
export function mountPlugin(current: () => Mount | undefined, logger: AstroIntegrationLogger): Plugin {
  return {
    name: "changebook:mount",
    enforce: "post",
    configureServer: (server) => () => {
      const mount = current();
      if (!mount || !server.httpServer) return;
      const own = ownServer(mount, server, logger);
      const handle = (request: IncomingMessage, response: ServerResponse, next: (error?: unknown) => void): void => {
        const [, path = "", query = ""] = /^([^?]*)(.*)$/s.exec(request.url ?? "") ?? [];
        if (`${path}/` === mount.base) response.writeHead(302, { location: mount.base + query }).end();
        else if (!path.startsWith(mount.base) || VITE.test(path) || !/^(GET|HEAD)$/.test(request.method ?? "")) next();
        else own().then(({ url }) => pass(request, response, new URL(url), next), next);
      };
      // Astro puts its own at the front, and they take the base off the URL and answer for the slash at its end.
      server.middlewares.stack.unshift({ route: "", handle });
    },
  };
}

/** It starts at the first request for it, so the host's own start is no slower, and ends with the host's server. */
function ownServer(mount: Mount, server: DevServer, logger: AstroIntegrationLogger): () => Promise<Server> {
  let started: Promise<Server> | undefined;
  server.httpServer?.once("close", () =>
    started?.then(
      ({ stop }) => stop(),
      () => {},
    ),
  );
  const opened = (fault?: Problem): void => {
    if (fault) logger.error(`${fault.message}\n${fault.hint}`);
    // Our pages load /@vite/client, which here is the host's.
    server.ws.send({ type: "full-reload" });
  };
  const log = (line: string): void => logger.warn(line);
  const { allowedHosts } = server.config.server;
  return () => {
    started ??= devSite({ ...mount.settings, base: mount.base, port: 0, allowedHosts, log, opened }).catch((error) => {
      started = undefined;
      throw error instanceof Problem ? new Error(`${error.message}\n${error.hint}`) : error;
    });
    return started;
  };
}

function pass(request: IncomingMessage, response: ServerResponse, to: URL, next: (error?: unknown) => void): void {
  // HTTP/2 has pseudo-headers, and forbids those about the connection.
  const { accept = "*/*", host = String(request.headers[":authority"] ?? to.host) } = request.headers;
  const target = { host: to.hostname, port: to.port, path: request.url, method: request.method };
  forward({ ...target, headers: { accept, host } }, (answer) => {
    if (answer.statusCode === 404) {
      answer.resume();
      return next();
    }
    const { "content-type": type = "application/octet-stream", location } = answer.headers;
    answer.pipe(response.writeHead(answer.statusCode ?? 500, { "content-type": type, ...(location && { location }) }));
  })
    .on("error", (error) => (response.headersSent ? response.destroy() : next(error)))
    .end();
}
