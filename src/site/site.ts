import { renderReport } from "../report/index.ts";
import { type Brand, buildBrand } from "./brand/brand.ts";
import { type VersionsMaker, versionFiles } from "./cache/versions.ts";
import type { Scope } from "./catalog/links.ts";
import { openDocs } from "./docs/docs.ts";
import type { DocsFiles } from "./docs/files.ts";
import { listInOrder } from "./docs/nav.ts";
import { openProject } from "./docs/project.ts";
import { feedFiles } from "./feeds/files.ts";
import { buildPublisher } from "./feeds/publisher.ts";
import { openGuides } from "./guides/guides.ts";
import type { DeadLink, SiteLink } from "./guides/site-links.ts";
import { openPackages, type SitePackages } from "./packages.ts";
import { buildInventory, INVENTORY_FILE, openInventories } from "./references/inventories.ts";
import { createResolver } from "./references/resolver.ts";
import { apiFindables, packageFindable, releaseFindables } from "./search/findables.ts";
import { nameIndexFiles } from "./search/shards.ts";
import type { SiteSettings } from "./settings.ts";
import { findTwins } from "./twins/packages.ts";
import { upgradeFiles } from "./upgrade/page.ts";
import { GUIDES_PATH, PACKAGES_PATH, pageUrl, RULES_PATH, SEARCH_PATH } from "./urls.ts";
import { docsFindables, docsRoutes } from "./views/docs.ts";
import { type BundleRoute, listBundles } from "./views/files.ts";
import { type Frame, packageFrame } from "./views/frame.ts";
import { guideFindables, guideLinks, guideRoutes } from "./views/guides.ts";
import { packageCard } from "./views/overview.ts";
import { type Page, packageRoutes, type Route } from "./views/pages.ts";
import { rulesView } from "./views/rules.ts";
import { checkNotes } from "./written/notes.ts";

/** All that the routes need, each part made when it is asked for. */
export interface Site {
  title: string;
  urls: { home: string; rules: string; search: string; guides?: string; docs?: string; packages?: string };
  /** Where the site is the docs of one package, its links stand on every page. */
  solePackage?: Frame["package"];
  /** The URLs of the project's own style sheets. */
  styles: string[];
  /** Those of the docs folder, each with its file and line. */
  warnings: string[];
  /** What the docs add to their pages. None takes the place of another file. */
  docsFiles: DocsFiles;
  pages: ReadonlyMap<string, () => Page>;
  /** Each page of the reference as every release had it, by its path. */
  versions: ReadonlyMap<string, VersionsMaker>;
  /** Each release's JSON report, by the path of its notes. */
  reports: ReadonlyMap<string, () => string>;
  /** The lines of the file diffs, by their paths without `.json`. */
  bundles(): BundleRoute[];
  brand: Brand;
  /** The index of names, by its paths under `SEARCH_PATH`. */
  nameIndex(): ReadonlyMap<string, Uint8Array>;
  /** The files that guides link to, by their paths. */
  guideFiles: ReadonlyMap<string, Uint8Array>;
  /** The links that people wrote to pages of this site, which only all of its files can tell dead or alive. */
  writtenLinks: SiteLink[];
  /** Those that are known to be dead already. */
  deadLinks: DeadLink[];
  /** `origin` is the site's address, where it is known. */
  feedFiles(origin?: string): ReadonlyMap<string, () => string>;
  upgradeFiles(): ReadonlyMap<string, () => Uint8Array>;
  /** Stores the texts that were rendered so far, for the next build. */
  saveTexts(): void;
}

export async function openSite(
  settings: SiteSettings,
  base: string,
  log: (line: string) => void,
  known?: SitePackages,
): Promise<Site> {
  const project = settings.docs && openProject(settings.docs);
  const brand = buildBrand({ ...settings, logo: settings.logo ?? project?.logo }, base);
  const { content } = settings;
  const warn = (warning: string): void => log(`warning: ${warning}`);
  const { packages: opened, texts } = known ?? (await openPackages(settings, log));
  const neighbours: Scope[] = [];
  const packages = opened.map(({ catalog, ...rest }) => ({
    ...rest,
    scope: { ...catalog, base, neighbours, docsPages: new Map() },
  }));
  neighbours.push(...packages.map(({ scope }) => scope));
  const twins = findTwins(packages, settings.twins ?? [], log);
  for (const scope of neighbours) scope.twins = twins.get(scope.stored.slug);
  const title = settings.title || project?.title || "API docs";
  const description =
    settings.description ||
    project?.description ||
    "Release notes and API reference, worked out from the code of each release.";
  const named = neighbours.map((scope) => ({ scope, names: apiFindables(scope) }));
  const names = named.flatMap((each) => each.names);
  const resolver = createResolver(named, base);
  const inventories = openInventories(content, project?.inventories ?? {}, warn);
  resolver.elsewhere.inInventories = inventories.resolve;
  for (const scope of neighbours) scope.resolve = resolver.within(scope);
  const noteLinks = packages.flatMap(({ scope, notes, comparisons }) => checkNotes(scope, notes, comparisons, warn));
  const stored = packages.map(({ scope }) => ({ slug: scope.stored.slug, name: scope.stored.name }));
  const { guides, files: guideFiles, links, dead } = openGuides(settings.content, base, stored, resolver.within());
  const nameIndex = (): Map<string, Uint8Array> => {
    const entries = packages.flatMap(({ scope, comparisons }) => releaseFindables(scope, comparisons));
    return nameIndexFiles(
      [
        ...names,
        ...stored.map(packageFindable),
        ...guideFindables(guides),
        ...(docs ? docsFindables(docs) : []),
        ...entries,
      ],
      stored,
    );
  };
  const home = (): Page => {
    const cards = packages.map(({ scope, comparisons }) => packageCard(scope, comparisons));
    const view = { title, description, cards, guides: guideLinks(guides, base) };
    return { frame: { title, description }, view: { kind: "home", ...view } };
  };
  const own: Route[] = [
    [RULES_PATH, () => ({ frame: { title: "Rules", context: "how changes are judged" }, view: rulesView(texts) })],
    ...guideRoutes(guides, base),
    ...packages.flatMap(({ scope, comparisons, diffs }) => packageRoutes(scope, comparisons, diffs)),
  ];
  const taken = new Set(own.map(([path]) => path.toLowerCase()));
  const findOwner = (path: string): string | undefined =>
    taken.has(path.toLowerCase())
      ? `a page of ${firstFolder(path) === GUIDES_PATH ? "the guides" : firstFolder(path)}`
      : undefined;
  const docs = project && (await openDocs(project, { base, packages, resolver, texts, findOwner }));
  const docsHome = docs && (docs.pages.find(({ path }) => path === "") ?? listInOrder(docs.nav)[0]?.page);
  const homePath = docsHome?.path === "" ? PACKAGES_PATH : "";
  const [sole] = docs && neighbours.length === 1 ? neighbours : [];
  const routes: Route[] = [
    ...(sole && homePath ? [] : [[homePath, home] as Route]),
    ...own,
    ...(docs ? docsRoutes(docs, base, texts) : []),
  ];
  const reports = packages.flatMap(({ scope, comparisons }) =>
    [...scope.releasePaths].map(([version, path]) => [path, () => renderReport(comparisons(version), "json")] as const),
  );
  return {
    title,
    urls: {
      home: base,
      rules: pageUrl(base, RULES_PATH),
      search: pageUrl(base, SEARCH_PATH),
      guides: guides.length ? pageUrl(base, GUIDES_PATH) : undefined,
      docs: docsHome && pageUrl(base, docsHome.path),
      packages: docs && !sole ? pageUrl(base, homePath) : undefined,
    },
    solePackage: sole && packageFrame(sole).package,
    styles: docs?.styles ?? [],
    warnings: docs?.warnings ?? [],
    docsFiles: [...(docs?.files ?? []), [INVENTORY_FILE, () => buildInventory(title, neighbours, docs)]],
    deadLinks: dead,
    pages: new Map(routes),
    versions: versionFiles(packages, inventories.hash),
    reports: new Map(reports),
    bundles: () => packages.flatMap(({ scope, diffs }) => listBundles(scope, diffs)),
    brand,
    nameIndex,
    guideFiles,
    writtenLinks: [...brand.siteLinks, ...links, ...noteLinks, ...(docs?.links ?? [])],
    feedFiles: (origin) =>
      feedFiles(
        packages,
        routes.map(([path]) => path),
        buildPublisher({ title, description, base }, origin),
        docs?.pages,
      ),
    upgradeFiles: () => upgradeFiles(packages),
    saveTexts: texts.save,
  };
}

function firstFolder(path: string): string {
  return path.split("/")[0] ?? "";
}
