// How a family stands to others: who uses it, what reaches it, and its other API versions.

import type { Entry } from "../../model/change.ts";
import { firstPart, relativePath } from "../../model/id.ts";
import { perObject } from "../../model/memoized.ts";
import { byText, distinct, groupBy } from "../../model/order.ts";
import { compareApiVersions, withoutApiVersion } from "../../model/stability.ts";
import type { Family } from "../catalog/catalog.ts";
import { editionsOf } from "../catalog/editions.ts";
import { familyWith, type Scope } from "../catalog/links.ts";
import { isData, listUsages, type Way, waysTo } from "../catalog/usage.ts";
import { traitsOf } from "../language.ts";
import { pageUrl } from "../urls.ts";
import type { Link } from "./parts.ts";

/** A family, and the members that lead from it. */
export interface PathView extends Link {
  steps: string;
}

/** The first few, those behind a fold, and how many more there are. */
export interface PathList {
  open: PathView[];
  folded: PathView[];
  leftOut: number;
}

export interface Relations {
  /** Empty unless there are several. The page's own has no link. */
  apiVersions: { text: string; href?: string; isGone: boolean }[];
  subclasses: Link[];
  usedBy?: PathList;
  /** Only where it says more than `usedBy`. */
  reachedFrom?: PathList;
}

const MOST_OPEN = 10;
const MOST_ON_PAGE = 200;
const MOST_IN_NOTES = 30;

export function buildRelations(scope: Scope, family: Family): Relations {
  const usages = listUsages(scope, family).map(({ user, member }) =>
    pathView(scope, { root: user, anchor: member?.anchor, steps: member ? [member.name] : [] }),
  );
  const ways = isData(family.lead) ? waysTo(scope, family) : [];
  const reached = ways.some(({ steps }) => steps.length > 1) ? ways.map((way) => pathView(scope, way)) : [];
  return {
    apiVersions: traitsOf(scope.language, family.lead).version ? [] : listApiVersions(scope, family),
    subclasses: (groupByBase(scope).get(family.lead.id) ?? [])
      .slice(0, MOST_ON_PAGE)
      .map(({ one }) => ({ text: one.name, href: pageUrl(scope.base, one.path) })),
    usedBy: listOf(
      usages.sort((a, b) => byText(a.text, b.text)),
      MOST_OPEN,
      MOST_ON_PAGE,
    ),
    reachedFrom: listOf(reached, MOST_OPEN, MOST_ON_PAGE),
  };
}

/** Through what an entry's changes to nested types reach a user, in the release that made them. */
export function entryReach(scope: Scope, entry: Entry, version: string | undefined): PathList | undefined {
  if (entry.sweep || entry.kind === "docs" || scope.language.pages.notesNameCallers) return undefined;
  const edition = editionsOf(scope).get(version ?? "") ?? scope;
  const changed = entry.items.flatMap(({ target, changes }) => {
    const isWhole = (entry.kind === "added" || entry.kind === "removed") && !(target?.member ?? target?.parameter);
    const family = target && changes.length > 0 && !isWhole ? familyWith(edition, target.symbol) : undefined;
    return family && isData(family.lead) ? family : [];
  });
  const ways = distinct(changed).flatMap((family) => waysTo(edition, family));
  const paths = [...groupBy(ways, ({ root }) => root).values()].map(([way]) => {
    // The link is to today's page, which may have lost the anchor.
    const isThere = way.anchor !== undefined && scope.families.get(way.root.id)?.anchors.has(way.anchor);
    return pathView(scope, { ...way, anchor: isThere ? way.anchor : undefined });
  });
  return listOf(paths, 3, MOST_IN_NOTES);
}

function listOf(paths: PathView[], open: number, most: number): PathList | undefined {
  if (paths.length === 0) return undefined;
  const cut = paths.length > open + 1 ? open : paths.length;
  return { open: paths.slice(0, cut), folded: paths.slice(cut, most), leftOut: Math.max(0, paths.length - most) };
}

function pathView(scope: Scope, { root, anchor, steps }: Way): PathView {
  const text = relativePath(root.id, firstPart(root.lead.namespace));
  const joined = steps.map((step) => (/^(\[\]|\{\})/.test(step) ? step : `.${step}`)).join("");
  const { method, version } = traitsOf(scope.language, root.lead);
  const isSpaced = method ?? version;
  return { text, href: pageUrl(scope.base, root.path, anchor), steps: isSpaced ? joined.replace(".", " ") : joined };
}

/** The families that are versions of the same thing, the newest first. */
export function listVersions(scope: Scope, family: Family): Family[] {
  const all = groupVersions(scope).get(versionKey(scope, family)) ?? [];
  return all.toSorted((a, b) => compareApiVersions(b.id, a.id));
}

const groupByBase = perObject((scope: Scope) => {
  const current = [...scope.families.values()].filter(
    ({ presence, lead }) => presence.state === "current" && !lead.twin && !lead.unexported,
  );
  const pairs = current.flatMap((one) =>
    (one.lead.bases ?? []).flatMap((base) => (base.kind === "reference" ? { base: base.id, one } : [])),
  );
  return groupBy(pairs, ({ base }) => base);
});

const groupVersions = perObject((scope: Scope) => groupBy(scope.families.values(), (one) => versionKey(scope, one)));

function versionKey({ language }: Scope, { id, lead }: Family): string {
  return traitsOf(language, lead).version?.of ?? withoutApiVersion(id);
}

function listApiVersions(scope: Scope, family: Family): Relations["apiVersions"] {
  const all = listVersions(scope, family);
  return (all.length < 2 ? [] : all).map(({ id, path, presence }) => ({
    text: id
      .split(/[./ ]/)
      .filter((part) => withoutApiVersion(part) !== part)
      .join("."),
    href: id === family.id ? undefined : pageUrl(scope.base, path),
    isGone: presence.state === "removed",
  }));
}
