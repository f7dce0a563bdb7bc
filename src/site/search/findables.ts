import type { Comparison, Sentence, Target } from "../../model/change.ts";
import { nestedFields, pathText } from "../../model/nested.ts";
import { distinct, groupBy } from "../../model/order.ts";
import { compareApiVersions, stabilityOfPath } from "../../model/stability.ts";
import type { Described, Member } from "../../model/symbol.ts";
import type { Family } from "../catalog/catalog.ts";
import type { Comparisons } from "../catalog/comparisons.ts";
import { slotNoun, stepName } from "../catalog/fields.ts";
import { releaseUrl, type Scope, targetUrl } from "../catalog/links.ts";
import { anchorOf, listParameters, listSlots, type Slot, targetOf } from "../catalog/slots.ts";
import { traitsOf } from "../language.ts";
import { pageUrl } from "../urls.ts";
import { entryAnchor, MOST_ITEMS } from "../views/entries.ts";
import { presenceMarks } from "../views/marks.ts";
import { kindOf, namespaceNoun } from "../views/nouns.ts";
import { type Findable, GONE, type Result } from "./format.ts";

type Standing = Pick<Result, "mark" | "rank">;

/** What is added to a rank. Each outweighs all that come after it together. */
const RANKS = { alpha: 64, experimental: 64, beta: 32, deprecated: 16, inherited: 8, nested: 4, lesser: 1 };

/** A package's namespaces, symbols and members. Of those that differ in API version, the newest comes first. */
export function apiFindables(scope: Scope): Findable[] {
  const unbased = { ...scope, base: "" };
  const namespaces = [...scope.areas.values()].map(({ namespace, path, presence, families }): Findable => {
    const { mark, rank } = describeStanding(namespace, namespace.id, presenceMarks(presence)[0]?.label);
    const { name, owner } = splitOwner(namespace.id);
    const label = namespaceNoun(scope, { families }).one;
    return { kind: "symbol", name, owner, label, path: pageUrl("", path), mark, rank: rank + 2 };
  });
  const families = [...scope.families.values()].sort((a, b) => compareApiVersions(b.id, a.id));
  return [...families.flatMap((family) => familyFindables(unbased, family)), ...namespaces].map((findable) => ({
    ...findable,
    package: scope.stored.slug,
  }));
}

/** A package's releases and their entries, the newest first. */
export function releaseFindables(scope: Scope, comparisons: Comparisons): Findable[] {
  const unbased = { ...scope, base: "" };
  const { name, slug, releases } = scope.stored;
  const shared = { kind: "release", package: slug, rank: 0 } as const;
  return releases.toReversed().flatMap(({ version }): Findable[] => [
    { ...shared, name: version, owner: name, label: "release", path: releaseUrl(unbased, version) },
    ...shownEntries(comparisons(version)).flatMap((entry): Findable[] => {
      // An entry is found by the names of the items that its page prints.
      const items = entry.sweep || entry.kind === "docs" ? [] : entry.items.slice(0, MOST_ITEMS);
      const others = namesIn([entry, ...items].flatMap(({ title }) => title));
      const found: Findable = {
        ...shared,
        name: entry.title.map((phrase) => (typeof phrase === "string" ? phrase : phrase.code)).join(""),
        owner: `${name} ${version}`,
        label: "change",
        path: releaseUrl(unbased, version, entryAnchor(entry)),
        mark: entry.severity === "compatible" ? undefined : entry.severity,
        rank: entry.kind === "docs" ? RANKS.lesser : 0,
        others,
      };
      return others.length ? [found] : [];
    }),
  ]);
}

/** The page of the oldest release lists no entries. */
function shownEntries({ first, entries }: Comparison): Comparison["entries"] {
  return first ? [] : entries;
}

function namesIn(sentence: Sentence): { name: string; owner: string }[] {
  const named = sentence.flatMap((phrase) => (typeof phrase === "string" ? [] : [phrase]));
  return [...groupBy(named, ({ code }) => code)].map(([name, [{ target }]]) => ({ name, owner: target?.symbol ?? "" }));
}

function familyFindables(scope: Scope, family: Family): Findable[] {
  const { lead, name, id, symbols, presence } = family;
  const standing = describeStanding(lead, id, presenceMarks(presence)[0]?.label);
  const paths = distinct(symbols.flatMap((symbol) => [symbol.id, ...(symbol.aliases ?? [])]));
  const tokens = distinct(symbols.flatMap((symbol) => traitsOf(scope.language, symbol).token ?? []));
  const others = [...paths.filter((path) => path !== id), ...tokens].map(splitOwner);
  for (const other of traitsOf(scope.language, lead).searchNames ?? []) {
    if (other) others.push({ name: other, owner: lead.namespace });
  }
  const own: Findable = {
    kind: "symbol",
    name,
    owner: lead.namespace,
    label: kindOf(scope, lead).one,
    path: pageUrl("", family.path),
    ...standing,
    rank: standing.rank + (lead.kind === "object" || lead.kind === "alias" ? RANKS.lesser : 0),
    others,
  };
  // A field that is both given and read back, or that a constructor also takes, is one result.
  const slots = [...groupBy(listSlots(symbols), ({ member }) => member.name).values()].map(
    (alike) => alike.find(({ side }) => side !== "parameter") ?? alike[0],
  );
  const present = new Set(slots.map(({ member }) => member.name));
  const lost = [...groupBy(family.lost, ({ slot }) => slot.member.name)].filter(([lostName]) => !present.has(lostName));
  return [
    own,
    ...inlineFindables(scope, family, undefined, standing),
    ...slots.flatMap((slot) => slotFindables(scope, family, slot, standing)),
    ...lost.flatMap(([, [{ slot, goneIn }]]) =>
      slotFindables(scope, family, slot, { mark: `removed in ${goneIn}`, rank: GONE + standing.rank }).slice(0, 1),
    ),
  ];
}

function slotFindables(scope: Scope, family: Family, slot: Slot, outer: Standing): Findable[] {
  const { member, side, anchor, uses } = slot;
  if (member.plumbing) return [];
  const found = (one: Member, holder: string, label: string, path: string, more: number): Findable => {
    return {
      kind: "member",
      name: one.name,
      owner: holder,
      label,
      path,
      ...memberStanding(one, outer, more),
      others: distinct(
        (one === member ? uses.map((use) => use.member) : [one]).flatMap((use) => use.wireName ?? []),
      ).map((name) => ({ name, owner: holder })),
    };
  };
  const path = pageUrl("", family.path, anchor);
  const label = slotNoun(slot);
  if (member.inheritedFrom) {
    return [{ ...found(member, family.id, `inherited ${label}`, path, RANKS.inherited), inherited: true }];
  }
  const parameters = [...groupBy(listParameters(member), ({ name }) => name).values()].flatMap(([parameter]) => {
    const place = anchorOf("member", member.name, parameter.name);
    if (parameter.plumbing || !family.anchors.has(place)) return [];
    return found(parameter, `${family.id}.${member.name}`, "parameter", pageUrl("", family.path, place), RANKS.nested);
  });
  const nested = inlineFindables(scope, family, slot, outer);
  // Nobody looks for "200" or "application/json".
  if (member.http?.in === "status" || member.http?.in === "body") return nested;
  const named = member.http?.name ? { name: member.http.name } : {};
  return [
    { ...found(member, family.id, label, path, side === "output" ? RANKS.lesser : 0), ...named },
    ...parameters,
    ...nested,
  ];
}

/** The fields that are written inline in a member's type, or without a slot, in the symbol's own. */
function inlineFindables(scope: Scope, family: Family, slot: Slot | undefined, outer: Standing): Findable[] {
  const target: Target = slot ? targetOf(slot) : { symbol: family.lead.id };
  const first = slot ? [stepName(slot.member)] : [];
  const fields = nestedFields((slot?.member ?? family.lead).type);
  // The options of a union may share a field.
  return [...groupBy(fields, ({ path }) => pathText(path)).values()].map(([{ path: field, member }]) => ({
    kind: "member",
    name: member.name,
    owner: `${family.id} ${pathText([...first, ...field.slice(0, -1)])}`.trimEnd(),
    label: "field",
    path: targetUrl(scope, { ...target, field }) ?? pageUrl("", family.path),
    ...memberStanding(member, outer, RANKS.nested),
  }));
}

function memberStanding(member: Member, outer: Standing, more: number): Standing {
  if (outer.rank >= GONE) return outer;
  const own = describeStanding(member, "");
  return { mark: own.mark ?? outer.mark, rank: Math.min(Math.max(outer.rank, own.rank) + more, GONE - 1) };
}

function describeStanding({ stability, deprecated }: Described, id: string, absence?: string): Standing {
  const stage = stability ?? stabilityOfPath(id);
  return {
    mark: absence ?? (deprecated === undefined ? stage : "deprecated"),
    rank: (absence ? GONE : 0) + (stage ? RANKS[stage] : 0) + (deprecated === undefined ? 0 : RANKS.deprecated),
  };
}

/** Cuts the name off a dotted path or a token. `GET /v1.0/pets` is all name. */
function splitOwner(path: string): { name: string; owner: string } {
  const [, owner = "", name = path] = /^(.*)[.:]([^/{}]+)$/.exec(path) ?? [];
  return { name, owner };
}

export function packageFindable({ slug, name }: { slug: string; name: string }): Findable {
  return { kind: "symbol", name, owner: "", label: "package", package: slug, path: pageUrl("", slug), rank: 0 };
}
