import type { APIContext, GetStaticPathsResult } from "astro";
import { experimental_AstroContainer as Container } from "astro/container";
import type { VersionsMaker } from "../cache/versions.ts";
import Edition from "../components/Edition.astro";
import Sidebar from "../components/Sidebar.astro";
import { currentSite } from "../handover.ts";

let made: Promise<Container> | undefined;

export function getStaticPaths(): GetStaticPathsResult {
  return [...currentSite().versions].map(([path, make]) => ({ params: { path }, props: { make } }));
}

export async function GET({ props }: APIContext<{ make: VersionsMaker }>): Promise<Response> {
  made ??= Container.create();
  const container = await made;
  const text = await props.make(async ({ view, sidebar }) => ({
    main: await container.renderToString(Edition, { props: { view } }),
    sidebar: sidebar ? await container.renderToString(Sidebar, { props: { sidebar } }) : "",
  }));
  return new Response(text, { headers: { "content-type": "application/json" } });
}
