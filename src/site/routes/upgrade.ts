import type { APIContext, GetStaticPathsResult } from "astro";
import { currentSite } from "../handover.ts";

export function getStaticPaths(): GetStaticPathsResult {
  return [...currentSite().upgradeFiles()].map(([file, make]) => ({ params: { file }, props: { make } }));
}

export function GET({ params, props }: APIContext<{ make: () => Uint8Array<ArrayBuffer> }>): Response {
  const type = params.file?.endsWith(".js") ? "text/javascript" : "application/octet-stream";
  return new Response(props.make(), { headers: { "content-type": type } });
}
