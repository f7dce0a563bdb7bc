/// <reference types="astro/client" />
import type { APIContext, GetStaticPathsOptions, GetStaticPathsResult } from "astro";
import { currentSite } from "../handover.ts";

const TYPES: Record<string, string> = { xml: "application/xml", md: "text/markdown", txt: "text/plain" };

/** One route for each extension, since only one can match every path, and the pages have it. */
export function getStaticPaths({ routePattern }: GetStaticPathsOptions): GetStaticPathsResult {
  const extension = routePattern.slice(routePattern.lastIndexOf(".") + 1);
  return [...currentSite().machineFiles(import.meta.env.SITE)]
    .filter(([path]) => path.endsWith(`.${extension}`))
    .map(([path, make]) => ({ params: { file: path.slice(0, -extension.length - 1) }, props: { make, extension } }));
}

export function GET({ props }: APIContext<{ make: () => string; extension: string }>): Response {
  return new Response(props.make(), { headers: { "content-type": `${TYPES[props.extension]}; charset=utf-8` } });
}
