import { renderReport } from "../report/index.ts";
import { catalogOf } from "./catalog/catalog.ts";
import { comparisonsOf } from "./catalog/comparisons.ts";
import { packagesIn } from "./catalog/content.ts";
import type { NameGroup } from "./client/names.ts";
import type { SiteSettings } from "./settings.ts";
import { pageUrl, RULES_PATH, SEARCH_PATH } from "./urls.ts";
import { nameGroups } from "./views/names.ts";
import { packageCard } from "./views/overview.ts";
import { type Page, packageRoutes, type Route } from "./views/pages.ts";
import { rulesView } from "./views/rules.ts";
import { counted } from "./views/spans.ts";

/** All that the routes need, each part made when it is asked for. */
export interface Site {
  title: string;
  urls: { home: string; rules: string; search: string };
  pages: ReadonlyMap<string, () => Page>;
  /** Each release's JSON report, by the path of its notes. */
  reports: ReadonlyMap<string, () => string>;
  names(): NameGroup[];
}

export function openSite(settings: SiteSettings, base: string, log: (line: string) => void): Site {
  const packages = packagesIn(settings.content).map((stored) => {
    log(`Reading ${stored.slug}: ${counted(stored.releases.length, "release")}`);
    return { scope: { ...catalogOf(stored), base }, comparisons: comparisonsOf(stored) };
  });
  const title = settings.title || "API docs";
  const description =
    settings.description || "Release notes and API reference, worked out from the code of each release.";
  const home = (): Page => {
    const cards = packages.map(({ scope, comparisons }) => packageCard(scope, comparisons));
    return { frame: { title, description }, view: { kind: "home", title, description, cards } };
  };
  const routes: Route[] = [
    ["", home],
    [RULES_PATH, () => ({ frame: { title: "Rules", context: "how changes are judged" }, view: rulesView() })],
    ...packages.flatMap(({ scope, comparisons }) => packageRoutes(scope, comparisons)),
  ];
  const reports = packages.flatMap(({ scope, comparisons }) =>
    [...scope.releasePaths].map(([version, path]) => [path, () => renderReport(comparisons(version), "json")] as const),
  );
  return {
    title,
    urls: { home: base, rules: pageUrl(base, RULES_PATH), search: pageUrl(base, SEARCH_PATH) },
    pages: new Map(routes),
    reports: new Map(reports),
    names: () => packages.flatMap(({ scope }) => nameGroups(scope)),
  };
}
