import type { APIContext, GetStaticPathsResult } from "astro";
import { experimental_AstroContainer as Container } from "astro/container";
import { packVersions } from "../client/versions-file.ts";
import Edition from "../components/Edition.astro";
import Sidebar from "../components/Sidebar.astro";
import { currentSite } from "../handover.ts";
import type { Run } from "../views/versions.ts";

let made: Promise<Container> | undefined;

export function getStaticPaths(): GetStaticPathsResult {
  return [...currentSite().versions].map(([path, make]) => ({ params: { path }, props: { make } }));
}

export async function GET({ props }: APIContext<{ make: () => Run[] }>): Promise<Response> {
  made ??= Container.create();
  const container = await made;
  const renderings = [];
  for (const { versions, view, sidebar } of props.make()) {
    renderings.push({
      versions,
      main: await container.renderToString(Edition, { props: { view } }),
      sidebar: sidebar ? await container.renderToString(Sidebar, { props: { sidebar } }) : "",
    });
  }
  return new Response(JSON.stringify(packVersions(renderings)), { headers: { "content-type": "application/json" } });
}
