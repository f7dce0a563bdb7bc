import { extname } from "node:path";
import type { APIContext, GetStaticPathsResult } from "astro";

/** For the dev server. A built file gets its type from the host, and browsers tell other images by their bytes. */
const TYPES: Record<string, string> = {
  ".svg": "image/svg+xml",
  ".json": "application/json",
  ".js": "text/javascript",
  ".css": "text/css",
};

/** The paths of a route `/<folder>/[...file]`. */
export function filePaths(folder: string, files: ReadonlyMap<string, Uint8Array>): GetStaticPathsResult {
  return [...files].map(([path, bytes]) => ({ params: { file: path.slice(folder.length + 1) }, props: { bytes } }));
}

export function serveFile({ props, url }: APIContext<{ bytes: Uint8Array }>): Response {
  const type = TYPES[extname(url.pathname).toLowerCase()] ?? "application/octet-stream";
  return new Response(new Uint8Array(props.bytes), { headers: { "content-type": type } });
}
