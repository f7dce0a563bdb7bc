import { idParts, relativePath } from "../../model/id.ts";
import { perObject } from "../../model/memoized.ts";
import { byText, groupBy } from "../../model/order.ts";
import { counted, formatList, sentenceText } from "../../model/sentence.ts";
import type { Area, Family } from "../catalog/catalog.ts";
import type { Scope } from "../catalog/links.ts";
import { traitsOf } from "../language.ts";
import type { Html } from "../text/html.ts";
import { docsHtml, summaryOf } from "../text/markdown.ts";
import { pageUrl } from "../urls.ts";
import { extentNotices } from "./extent.ts";
import { familyDocs } from "./family.ts";
import { ownMessage } from "./fields.ts";
import { describedMarks, presenceMarks, presenceNotice } from "./marks.ts";
import { KINDS, kindOf, namespaceNoun } from "./nouns.ts";
import type { Link, Mark, Span } from "./parts.ts";

/** A name with its one-line summary. */
export interface Row extends Link {
  marks: Mark[];
  summary: string;
  /** An operation's, which is part of its name. */
  method?: string;
}

export interface Listing {
  id: string;
  title: string;
  rows: Row[];
}

export interface NamespaceView {
  kind: "namespace";
  name: string;
  label: string;
  marks: Mark[];
  notices: Span[][];
  deprecated?: Html;
  docs?: Html;
  listings: Listing[];
}

type IndexName = Pick<Row, "text" | "href" | "method"> & { summary?: string };

export interface ApiIndexView {
  kind: "api";
  intro: string;
  notices: Span[][];
  listings: { id: string; title: string; rows: (Row & { names: IndexName[] })[] }[];
}

/** How many of a namespace's names the index prints. */
const INDEX_NAMES = 80;

/** What a namespace holds: now, or if it is gone, when it was last seen. */
export function listFamilies({ families, presence }: Area): Family[] {
  const moment = (of: Area["presence"]): string => (of.state === "current" ? "" : of.lastSeen);
  return families.filter((family) => moment(family.presence) === moment(presence) && !family.lead.unexported);
}

/** The families of other namespaces that this one lists too, as an operation is under each of its tags. */
function listGuests(scope: Scope, { namespace }: Area): Family[] {
  return (groupGuests(scope).get(namespace.id) ?? []).map(({ family }) => family);
}

const groupGuests = perObject((scope: Scope) => {
  const current = [...scope.families.values()].filter(({ presence }) => presence.state === "current");
  const pairs = current.flatMap((family) =>
    (traitsOf(scope.language, family.lead).alsoIn ?? []).map((id) => ({ id, family })),
  );
  return groupBy(pairs, ({ id }) => id);
});

export function byKind(scope: Scope, families: Family[]): { id: string; title: string; families: Family[] }[] {
  const order = Object.keys(KINDS);
  const rank = ([{ lead }]: [Family, ...Family[]]): number => order.indexOf(lead.kind);
  return [...groupBy(families, ({ lead }) => kindOf(scope, lead).id)]
    .sort(([idA, a], [idB, b]) => rank(a) - rank(b) || byText(idA, idB))
    .map(([id, alike]) => ({ id, title: kindOf(scope, alike[0].lead).many, families: alike }));
}

/** The namespaces directly inside one, or without one, the outermost. */
export function areasIn(scope: Scope, parent: Area | undefined): Area[] {
  return groupByParent(scope).get(parent) ?? [];
}

const groupByParent = perObject((scope: Scope) =>
  groupBy(scope.areas.values(), (area) => listParents(scope, area.namespace.id).at(-1)),
);

/** The namespaces around one, outermost first. */
export function listParents(scope: Scope, id: string): Area[] {
  const parts = idParts(id);
  return parts.slice(1).flatMap((_, index) => scope.areas.get(parts.slice(0, index + 1).join(".")) ?? []);
}

export function areaRow(scope: Scope, area: Area): Row {
  const { namespace, path, presence } = area;
  const inside = listFamilies(area).length;
  const children = areasIn(scope, area).filter((child) => child.presence.state === presence.state);
  const nested = children.map((child) => relativePath(child.namespace.id, namespace.id)).join(", ");
  return {
    text: namespace.id,
    href: pageUrl(scope.base, path),
    marks: [...presenceMarks(presence), ...describedMarks(namespace)],
    summary: summaryOf(scope.texts, namespace.docs) || (inside ? counted(inside, "name") : nested),
  };
}

export function namespaceView(scope: Scope, area: Area): NamespaceView {
  const { namespace, presence } = area;
  const held = new Set([...listFamilies(area), ...listGuests(scope, area)]);
  const row = (family: Family): Row => {
    const { marks = [], summary, method } = traitsOf(scope.language, family.lead);
    const own = describedMarks(family.lead).filter(({ label }) => label !== namespace.stability);
    return {
      text: family.name,
      href: pageUrl(scope.base, family.path),
      marks: held.has(family) ? [...own, ...marks] : [...presenceMarks(family.presence), ...own],
      summary: summary ?? summaryOf(scope.texts, familyDocs(family)),
      method,
    };
  };
  const notice = presenceNotice(scope, presence);
  const listings: Listing[] = [
    ...byKind(scope, [...held]).map(({ id, title, families }) => ({ id, title, rows: families.map(row) })),
    {
      id: "namespaces",
      title: namespaceNoun(scope).many,
      rows: areasIn(scope, area).map((child) => areaRow(scope, child)),
    },
    {
      id: "other",
      title: "In other releases",
      rows: area.families.filter((family) => !held.has(family) && !family.lead.unexported).map(row),
    },
  ];
  return {
    kind: "namespace",
    name: namespace.id,
    label: namespaceNoun(scope, area).one,
    marks: [...presenceMarks(presence), ...describedMarks(namespace)],
    notices: [...(notice ? [notice] : []), ...extentNotices(scope)],
    deprecated: ownMessage(scope, namespace),
    docs: docsHtml(scope.texts, namespace.docs, 2),
    listings: listings.filter(({ rows }) => rows.length),
  };
}

export function apiIndexView(scope: Scope): ApiIndexView {
  const all = [...scope.areas.values()];
  // A namespace that only holds others adds nothing to a list that shows those too.
  const areas = all.filter(
    (area) =>
      area.families.length || listGuests(scope, area).length || area.namespace.docs || !areasIn(scope, area).length,
  );
  const row = (area: Area): Row & { names: IndexName[] } => {
    const families = [...listFamilies(area), ...listGuests(scope, area)];
    const resources = families.filter((family) => family.lead.kind === "resource");
    const names = (resources.length ? resources : families).slice(0, INDEX_NAMES);
    const own = areaRow(scope, area);
    const more = families.length - names.length;
    return {
      ...own,
      summary: summaryOf(scope.texts, area.namespace.docs),
      names: [
        ...names.map(({ name, path, lead }) => ({
          text: name,
          href: pageUrl(scope.base, path),
          method: traitsOf(scope.language, lead).method,
          summary:
            lead.kind === "operation"
              ? (traitsOf(scope.language, lead).summary ?? summaryOf(scope.texts, lead.docs))
              : undefined,
        })),
        ...(more ? [{ text: `+${more} more`, href: own.href }] : []),
      ],
    };
  };
  const isCurrent = (area: Area): boolean => area.presence.state === "current";
  const held = all.filter(isCurrent).flatMap(listFamilies);
  const kinds = groupBy(
    byKind(scope, held).flatMap(({ families }) => families),
    ({ lead }) => kindOf(scope, lead).one,
  );
  const counts = [...kinds].map(([noun, { length }]) => counted(length, noun));
  const size = scope.language.pages.code
    ? `${counted(held.length, "public name")} in ${counted(all.filter(isCurrent).length, "namespace")}`
    : sentenceText(formatList(counts, counts.length)) || "nothing";
  const extent = scope.stored.extent(scope.shown.version);
  return {
    kind: "api",
    intro:
      extent === "none"
        ? ""
        : `${scope.stored.name} ${scope.shown.version} has ${extent === "partial" ? "at least " : ""}${size}.`,
    notices: extentNotices(scope),
    listings: [
      { id: "namespaces", title: namespaceNoun(scope).many, rows: areas.filter(isCurrent).map(row) },
      { id: "other", title: "In other releases", rows: areas.filter((area) => !isCurrent(area)).map(row) },
    ].filter(({ rows }) => rows.length),
  };
}
