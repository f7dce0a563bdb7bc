import type { APIContext, GetStaticPathsResult } from "astro";
import { currentSite } from "../handover.ts";

export function getStaticPaths(): GetStaticPathsResult {
  return currentSite()
    .bundles()
    .map(([path, make]) => {
      const [slug, , version, , bundle] = path.split("/");
      return { params: { slug, version, bundle }, props: { make } };
    });
}

export function GET({ props }: APIContext<{ make: () => BodyInit | undefined }>): Response {
  return new Response(props.make(), { headers: { "content-type": "application/json" } });
}
