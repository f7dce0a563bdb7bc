import type { Comparisons } from "../catalog/comparisons.ts";
import type { Scope } from "../catalog/links.ts";
import type { Diffs } from "../diff/release-diff.ts";
import { summaryOf } from "../text/markdown.ts";
import { withSpellings } from "../twins/reference.ts";
import { type UpgradeView, upgradeView } from "../upgrade/page.ts";
import { type FamilyView, familyDocs, familyView } from "./family.ts";
import { type FilesView, filesView } from "./files.ts";
import { crumbsTo, type Frame, namespaceSidebar, packageFrame, releaseSidebar } from "./frame.ts";
import type { GuideView } from "./guides.ts";
import { type ApiIndexView, apiIndexView, type NamespaceView, namespaceView } from "./namespace.ts";
import { namespaceNoun } from "./nouns.ts";
import { type HomeView, type OverviewView, overviewView } from "./overview.ts";
import { type ReleaseListView, type ReleaseView, releaseListView, releaseView } from "./releases.ts";
import type { RulesView } from "./rules.ts";
import { listSources, type SourceView } from "./source.ts";
import { buildPicker, type Picker } from "./versions.ts";

export interface Page {
  frame: Frame;
  view:
    | HomeView
    | OverviewView
    | ReleaseListView
    | ReleaseView
    | FilesView
    | ApiIndexView
    | NamespaceView
    | FamilyView
    | RulesView
    | GuideView
    | SourceView
    | UpgradeView;
  /** Only on the pages of the reference. */
  picker?: Picker;
}

/** A page's path and how to make it. Pages are made one at a time, so that they are never all in memory. */
export type Route = [path: string, make: () => Page];

export function packageRoutes(scope: Scope, comparisons: Comparisons, diffs: Diffs): Route[] {
  const { name, slug } = scope.stored;
  const description = scope.snapshot.packaging.summary;
  return [
    [
      slug,
      () => ({
        frame: { title: name, description, context: "package", ...packageFrame(scope) },
        view: overviewView(scope, comparisons),
      }),
    ],
    [
      `${slug}/releases`,
      () => ({
        frame: { title: `${name} releases`, ...packageFrame(scope, "releases") },
        view: releaseListView(scope, comparisons),
      }),
    ],
    [
      `${slug}/api`,
      () => ({
        frame: { title: `${name} API`, ...packageFrame(scope, "api") },
        picker: buildPicker(scope),
        view: apiIndexView(scope),
      }),
    ],
    [
      `${slug}/compare`,
      () => ({
        frame: { title: `${name} upgrade guide`, ...packageFrame(scope, "compare") },
        view: upgradeView(scope, comparisons),
      }),
    ],
    ...releaseRoutes(scope, comparisons, diffs),
    ...filesRoutes(scope, comparisons, diffs),
    ...referenceRoutes(scope),
    ...listSources(scope).map(
      ([path, make]): Route => [
        path,
        () => {
          const view = make();
          return { frame: { title: view.file, ...packageFrame(scope, "api") }, view };
        },
      ],
    ),
  ];
}

function releaseRoutes(scope: Scope, comparisons: Comparisons, diffs: Diffs): Route[] {
  return scope.stored.releases.map((release) => [
    scope.releasePaths.get(release.version) ?? "",
    () => {
      const view = releaseView(scope, release, comparisons(release.version), diffs.of(release.version));
      const frame = {
        title: `${scope.stored.name} ${release.version}`,
        description: view.summary,
        context: "release notes",
        resultKind: "release" as const,
        sidebar: releaseSidebar(scope, release.version),
        ...packageFrame(scope, "releases"),
      };
      return { frame, view };
    },
  ]);
}

function filesRoutes(scope: Scope, comparisons: Comparisons, diffs: Diffs): Route[] {
  return [...scope.releasePaths].map(([version, path]) => [
    `${path}/files`,
    () => {
      const view = filesView(scope, version, comparisons(version), diffs.of(version));
      return { frame: { title: view.title, description: view.summary, ...packageFrame(scope, "releases") }, view };
    },
  ]);
}

function referenceRoutes(scope: Scope): Route[] {
  const picker = buildPicker(scope);
  const namespaces = [...scope.areas].map(
    ([id, area]): Route => [
      area.path,
      () => {
        const frame = {
          title: id,
          description: summaryOf(scope.texts, area.namespace.docs),
          context: namespaceNoun(scope, area).one,
          resultKind: "symbol" as const,
          crumbs: crumbsTo(scope, area).slice(0, -1),
          sidebar: namespaceSidebar(scope, area),
          ...packageFrame(scope, "api"),
        };
        return { frame, picker, view: namespaceView(scope, area) };
      },
    ],
  );
  const families = [...scope.families.values()].map(
    (family): Route => [
      family.path,
      () => {
        const area = scope.areas.get(family.lead.namespace);
        const view = withSpellings(scope, family, familyView(scope, family));
        const frame = {
          title: `${family.name} · ${family.lead.namespace}`,
          description: view.schema?.summary ?? summaryOf(scope.texts, familyDocs(family)),
          context: [`${view.label} in ${family.lead.namespace}`, ...view.marks.map((mark) => mark.label)].join(", "),
          resultKind: "symbol" as const,
          crumbs: crumbsTo(scope, area),
          sidebar: area && namespaceSidebar(scope, area, family),
          ...packageFrame(scope, "api"),
        };
        return { frame, picker, view };
      },
    ],
  );
  return [...namespaces, ...families];
}
