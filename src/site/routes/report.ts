import type { APIContext, GetStaticPathsResult } from "astro";
import { currentSite } from "../handover.ts";

export function getStaticPaths(): GetStaticPathsResult {
  return [...currentSite().reports].map(([path, make]) => {
    const [slug, , version] = path.split("/");
    return { params: { slug, version }, props: { make } };
  });
}

export function GET({ props }: APIContext<{ make: () => string }>): Response {
  return new Response(props.make(), { headers: { "content-type": "application/json" } });
}
