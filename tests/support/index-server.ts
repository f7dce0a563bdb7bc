import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished, vi } from "vitest";
import { sha256 } from "../../src/system/hash.ts";

export interface Upload {
  bytes: Buffer;
  time?: string;
  yanked?: string | true;
  /** The hash to list instead of the true one. */
  hash?: string;
}

type Handler = (request: IncomingMessage, response: ServerResponse) => unknown;

/** A server on loopback, until the test ends. */
export async function serve(handler: Handler) {
  const requests: IncomingMessage[] = [];
  const server = createServer((request, response) => {
    requests.push(request);
    handler(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => {
    server.closeAllConnections();
    return new Promise<void>((resolve) => server.close(() => resolve()));
  };
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, stop };
}

/** For a server that another program starts. */
export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return String(port);
}

/** A simple index with the one project `shop`, which pip's settings then name. `intercept` may answer in its place. */
export async function serveIndex(
  uploads: Record<string, Upload>,
  { html = false, intercept }: { html?: boolean; intercept?: Handler } = {},
) {
  const server = await serve((request, response) => {
    if (intercept?.(request, response)) return;
    const upload = uploads[request.url?.replace("/files/", "") ?? ""];
    if (upload) response.end(upload.bytes);
    else if (request.url !== "/simple/shop/") response.writeHead(404).end();
    else if (html) response.setHeader("content-type", "text/html").end(htmlPage(uploads));
    else response.setHeader("content-type", "application/vnd.pypi.simple.v1+json").end(jsonPage(uploads));
  });
  vi.stubEnv("PIP_INDEX_URL", `${server.url}/simple`);
  const downloads = () => server.requests.flatMap(({ url }) => url?.split("/files/")[1] ?? []);
  return { ...server, downloads };
}

function jsonPage(uploads: Record<string, Upload>) {
  const files = Object.entries(uploads).map(([filename, { bytes, time, yanked = false, hash }]) => ({
    filename,
    url: `../../files/${filename}`,
    hashes: { sha256: hash ?? sha256(bytes) },
    "upload-time": time,
    yanked,
  }));
  return JSON.stringify({ meta: { "api-version": "1.1" }, name: "shop", files });
}

function htmlPage(uploads: Record<string, Upload>) {
  const links = Object.entries(uploads).map(([filename, { bytes, yanked, hash }]) => {
    const mark = yanked === undefined ? "" : yanked === true ? " data-yanked" : ` data-yanked="${yanked}"`;
    return `<a href="/files/${filename}#sha256=${hash ?? sha256(bytes)}"${mark}>${filename}</a><br>`;
  });
  return `<!DOCTYPE html><html><body>${links.join("\n")}</body></html>`;
}
