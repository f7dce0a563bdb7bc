// Each page of the reference as every release had it. Releases in a row that agree share one view.

import { computeExtent } from "../../model/release.ts";
import { isPrerelease } from "../../model/version.ts";
import { type Area, type Family, releasesWithApi } from "../catalog/catalog.ts";
import { editionsOf } from "../catalog/editions.ts";
import { familyWith, packageUrl, type Scope } from "../catalog/links.ts";
import { describeAbsence } from "../catalog/presence.ts";
import type { Rendering } from "../client/versions-file.ts";
import { pageUrl } from "../urls.ts";
import { type FamilyView, familyView } from "./family.ts";
import { namespaceSidebar, type Sidebar } from "./frame.ts";
import { type ApiIndexView, apiIndexView, type NamespaceView, namespaceView } from "./namespace.ts";
import type { Span } from "./parts.ts";
import { buildRelations } from "./relations.ts";

/** What the script needs to offer the other releases. */
export interface Picker {
  /** The start of the URL of every page that takes `?v=`. */
  root: string;
  /** The upgrade guide. */
  compare: string;
  shown: string;
  /** Newest first. Empty where there is no choice. */
  versions: string[];
  /** Stored releases whose API is not. */
  patched: string[];
}

export interface AbsentView {
  kind: "absent";
  name: string;
  notices: Span[][];
}

/** Releases in a row that had the same page, and its view or what an earlier build made of that. */
export type Run = DraftRun | { versions: string[]; kept: Rendering };

/** By version. */
type Kept = ReadonlyMap<string, Rendering>;

export interface DraftRun {
  versions: string[];
  view: FamilyView | NamespaceView | ApiIndexView | AbsentView;
  /** A namespace's, for the pages of its names. */
  sidebar?: Sidebar;
}

export function buildPicker(scope: Scope): Picker {
  const all = scope.stored.releases;
  const offered = releasesWithApi(all);
  return {
    root: packageUrl(scope, "api"),
    compare: packageUrl(scope, "compare"),
    shown: scope.shown.version,
    versions: offered.length > 1 ? offered.map(({ version }) => version).reverse() : [],
    patched: all.filter((release) => !offered.includes(release)).map(({ version }) => version),
  };
}

/** By the path of the page. */
export function versionRoutes(scope: Scope): [path: string, make: (kept?: Kept) => Run[]][] {
  if (buildPicker(scope).versions.length === 0) return [];
  const index = (): Run[] => runsOf(scope, (edition) => [[edition], () => ({ view: apiIndexView(edition) })]);
  return [
    [`${scope.stored.slug}/api`, index],
    ...[...scope.areas.values()].map((area): [string, () => Run[]] => [area.path, () => areaRuns(scope, area)]),
    ...[...scope.families.values()].map((one): [string, (kept?: Kept) => Run[]] => [
      one.path,
      (kept) => familyRuns(scope, one, kept),
    ]),
  ];
}

/** What a view depends on, and how to make it. */
type Draft = [depends: unknown[], make: () => Omit<DraftRun, "versions">];

function runsOf(
  scope: Scope,
  draftOf: (edition: Scope) => Draft,
  keptOf?: (edition: Scope) => Rendering | undefined,
): Run[] {
  const draftAt = (edition: Scope): Draft => {
    const [own, make] = draftOf(edition);
    const { version } = edition.shown;
    // A pre-release has a history of its own.
    return [[...own, isPrerelease(version) && version, computeExtent(edition.shown)], make];
  };
  const runs: Run[] = [];
  let lastDepends = (): unknown[] => [];
  for (const [version, edition] of editionsOf(scope)) {
    const [run, kept] = [runs.at(-1), keptOf?.(edition)];
    if (kept) {
      if (run && "kept" in run && run.kept === kept) run.versions.push(version);
      else runs.push({ versions: [version], kept });
      lastDepends = () => draftAt(edition)[0];
      continue;
    }
    const [last, [depends, make]] = [lastDepends(), draftAt(edition)];
    if (depends.length === last.length && depends.every((one, at) => one === last[at])) run?.versions.push(version);
    else runs.push({ versions: [version], ...make() });
    lastDepends = () => depends;
  }
  return runs;
}

function familyRuns(scope: Scope, { id, name, lead, path }: Family, kept?: Kept): Run[] {
  // Where it is absent, the page tells of later releases too.
  const keptOf = ({ families, shown }: Scope): Rendering | undefined =>
    families.has(id) ? kept?.get(shown.version) : undefined;
  const draftOf = (edition: Scope): Draft => {
    const family = edition.families.get(id);
    if (family) {
      const relations = buildRelations(edition, family);
      return [[family, JSON.stringify(relations)], () => ({ view: familyView(edition, family, relations) })];
    }
    const other = scope.histories.symbolAt(lead.id, edition.shown.version);
    const elsewhere = other && familyWith(edition, other.id);
    const why: Span[] = elsewhere
      ? [
          { text: "In this release it is " },
          { text: elsewhere.id, code: true, href: pageUrl(scope.base, elsewhere.path) },
          { text: "." },
        ]
      : [{ text: absenceText(edition, lead.id) }];
    return absent(name, why, () => spansOf(scope, path, (one) => one.families.has(id)));
  };
  return runsOf(scope, draftOf, keptOf);
}

function areaRuns(scope: Scope, { namespace: { id }, path }: Area): Run[] {
  return runsOf(scope, (edition) => {
    const area = edition.areas.get(id);
    if (!area) {
      return absent(id, [{ text: absenceText(edition, id) }], () => spansOf(scope, path, (one) => one.areas.has(id)));
    }
    const view = namespaceView(edition, area);
    return [[JSON.stringify(view)], () => ({ view, sidebar: namespaceSidebar(edition, area, undefined, Infinity) })];
  });
}

function absent(name: string, why: Span[], where: () => Span[]): Draft {
  return [[JSON.stringify(why)], () => ({ view: { kind: "absent", name, notices: [[...why, ...where()]] } })];
}

function absenceText({ shown, snapshot }: Scope, id: string): string {
  if (computeExtent(shown) !== "whole") return "Only part of this release's API is stored, and it is not in that part.";
  const { state } = describeAbsence(id, snapshot, "", "");
  if (state === "unread") return "Its file could not be read in this release.";
  return state === "unlisted"
    ? "It is not part of the public API in this release."
    : "It does not exist in this release.";
}

/** " See it in 1.0 to 1.4, and in 2.1.", each linked to the page as it was then. */
function spansOf(scope: Scope, path: string, has: (edition: Scope) => boolean): Span[] {
  const stays: string[][] = [[]];
  for (const [version, edition] of editionsOf(scope)) {
    if (has(edition)) stays.at(-1)?.push(version);
    else stays.push([]);
  }
  const link = (text = ""): Span => ({ text, href: `${pageUrl(scope.base, path)}?v=${encodeURIComponent(text)}` });
  const spans = stays
    .filter((stay) => stay.length > 0)
    .flatMap((stay, index) => [
      { text: index ? ", and in " : " See it in " },
      link(stay[0]),
      ...(stay.length > 1 ? [{ text: " to " }, link(stay.at(-1))] : []),
    ]);
  return [...spans, { text: "." }];
}
