import { createRenderer, type Renderer } from "@astrojs/runtime/render";
import { terminalSafe } from "../report/terminal.ts";
import { VERSIONS_FILE } from "./client/versions-file.ts";
import Edition from "./components/Edition.astro";
import NotFound from "./components/NotFound.astro";
import Page from "./components/Page.astro";
import Sidebar from "./components/Sidebar.astro";
import { assetsAt } from "./host/assets.ts";
import type { Site } from "./site.ts";
import { COMPARE_PATH, NOT_FOUND_FILE, pageUrl, SEARCH_PATH } from "./urls.ts";

type Component = Parameters<Renderer["renderToString"]>[0];

export type FileBody = string | Uint8Array;

/** Files of a site by their paths, each made when it is asked for. `build` writes them all, and `dev` serves one. */
export type SiteFiles = Map<string, () => FileBody | Promise<FileBody>>;

/** All but those of `listIndexes`. `origin` is the site's address, where it is known. */
export function listFiles(site: Site, origin?: string): SiteFiles {
  const base = site.urls.home;
  const assets = assetsAt(base);
  const renderer = createRenderer();
  const request = new Request("http://localhost/");
  const render = async (component: Component, own: object, url?: string): Promise<string> => {
    const props = { ...own, surroundings: { site, assets, origin, url } };
    const partial = component !== Page && component !== NotFound;
    return terminalSafe(await renderer.renderToString(component, { props, partial, request }));
  };

  const files: SiteFiles = new Map(site.feedFiles(origin));
  files.set(NOT_FOUND_FILE, () => render(NotFound, {}));
  for (const [path, make] of site.pages) {
    files.set(`${path && `${path}/`}index.html`, () => render(Page, make(), pageUrl(base, path)));
  }
  for (const [path, make] of site.versions) {
    files.set(`${path}/${VERSIONS_FILE}`, () =>
      make(async ({ view, sidebar }) => ({
        main: await render(Edition, { view }),
        sidebar: sidebar ? await render(Sidebar, { sidebar }) : "",
      })),
    );
  }
  for (const [path, make] of site.reports) files.set(`${path}/report.json`, make);
  for (const [path, make] of site.bundles()) files.set(`${path}.json`, () => make() ?? "");
  for (const [path, bytes] of [...assets.files, ...site.brand.files, ...site.guideFiles]) files.set(path, () => bytes);
  for (const [path, make] of site.docsFiles) if (!files.has(path)) files.set(path, make);
  return files;
}

/** What search and the upgrade guide load. These files are named by their content, so to list them is to make them. */
export function listIndexes(site: Site): SiteFiles {
  const files: SiteFiles = new Map();
  for (const [path, make] of site.upgradeFiles()) files.set(`${COMPARE_PATH}/${path}`, make);
  for (const [path, bytes] of site.nameIndex()) files.set(`${SEARCH_PATH}/${path}`, () => bytes);
  return files;
}
