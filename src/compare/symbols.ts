// The deltas within a symbol that both releases have.

import { edgeWithin } from "../languages/typescript/semantics/modules.ts";
import { comparableMembers, comparableSymbols, modifierDeltas } from "../languages/typescript/semantics/symbols.ts";
import { splitPath } from "../model/id.ts";
import { groupBy } from "../model/order.ts";
import type { ApiSymbol, Member } from "../model/symbol.ts";
import type { Type } from "../model/type.ts";
import { baseKey, listAncestors } from "./ancestors.ts";
import { type Delta, type DeltaPlace, deltaAt, differing, type FacetState, side, UNKNOWN } from "./delta.ts";
import { describedDeltas, valueDeltas } from "./described.ts";
import { carriedOver, type Edge } from "./edge.ts";
import { memberFacetDeltas, typeDeltas } from "./facets.ts";
import { isInGap, listPaths, symbolAt } from "./paths.ts";
import { signatureDeltas } from "./signatures.ts";

export function symbolDeltas(older: ApiSymbol, newer: ApiSymbol, whole: Edge): Delta[] {
  const isTypeScript = whole.after.language === "typescript";
  const edge = isTypeScript ? edgeWithin(whole, older, newer) : whole;
  const [old, next] = isTypeScript ? comparableSymbols(older, newer, edge) : [older, newer];
  const merged = old.id !== next.id && edge.before.symbols.has(next.id);
  const place: DeltaPlace = {
    path: merged ? old.id : next.id,
    symbol: next,
    old: { symbol: old },
    direction: next.direction ?? "output",
  };
  const always = [
    ...pathDeltas(place, old, next, edge),
    ...differing(place, "kind", old.kind, next.kind),
    ...(isTypeScript ? modifierDeltas(place, older, newer) : []),
  ];
  if (old.kind !== next.kind && !(isClass(old) && isClass(next))) return always;
  const callable =
    (!old.unexported || (isTypeScript && old.kind === "function")) &&
    old.signatures &&
    next.signatures &&
    ![old, next].some((one) => one.unknown?.includes("signatures"));
  return [
    ...always,
    ...(callable ? signatureDeltas(place, old.signatures ?? [], next.signatures ?? [], edge) : []),
    ...membersDeltas(place, old, next, edge),
    ...baseDeltas(place, old, next, edge),
    ...typeDeltas(place, old.type, next.type, edge),
    ...valueDeltas(place, old, next),
    ...differing(place, "token", old.token, next.token),
    ...missingFrom(next.tokenAliases, old.tokenAliases).flatMap((token) =>
      differing(place, "tokenAlias", token, undefined),
    ),
    ...missingFrom(old.tokenAliases, next.tokenAliases).flatMap((token) =>
      differing(place, "tokenAlias", undefined, token),
    ),
    ...describedDeltas(place, old, next),
  ];
}

/** Classes of different kinds still have members and constructors to compare. */
export function isClass({ kind }: Pick<ApiSymbol, "kind">): boolean {
  return kind === "class" || kind === "resource" || kind === "interface";
}

function pathDeltas(place: DeltaPlace, old: ApiSymbol, next: ApiSymbol, edge: Edge): Delta[] {
  const missing = (snapshot: Edge["before"], path: string): FacetState<string> =>
    isInGap(snapshot, path) ? UNKNOWN : side<string>(undefined);
  return [
    ...unmatched(old, edge.before, edge.after).map((path) =>
      deltaAt({ ...place, path }, "path", side(path), missing(edge.after, path)),
    ),
    ...unmatched(next, edge.after, edge.before).map((path) =>
      deltaAt({ ...place, path }, "path", missing(edge.before, path), side(path)),
    ),
  ];
}

/** The paths that the other release lacks. A TypeScript module may have many names, of which one speaks for all. */
function unmatched(symbol: ApiSymbol, own: Edge["before"], other: Edge["before"]): string[] {
  const paths = listPaths(symbol).filter((path) => !symbolAt(other, path));
  if (own.language !== "typescript") return paths;
  return [...groupBy(paths, (path) => splitPath(path)[1]).values()].flatMap((group) => {
    const listed = group.filter((path) => own.namespaces.has(splitPath(path)[0]));
    return listed.length ? listed : group.toSorted((a, b) => a.length - b.length).slice(0, 1);
  });
}

function membersDeltas(outer: DeltaPlace, old: ApiSymbol, next: ApiSymbol, edge: Edge): Delta[] {
  const byName = (symbol: ApiSymbol): Map<string, Member> =>
    new Map(symbol.members?.map((member) => [member.name, member]));
  const missing = (symbol: ApiSymbol, { name }: Member): FacetState<Member> =>
    symbol.unknown?.includes("members") || (symbol === next && next.internal?.includes(name))
      ? UNKNOWN
      : side<Member>(undefined);
  const at = (member: Member, was?: Member): DeltaPlace => ({
    ...outer,
    member,
    old: { symbol: old, member: was },
    direction: member.direction ?? outer.direction,
  });
  const [before, after] = [byName(old), byName(next)];
  return [
    ...[...before.values()].flatMap((was) => {
      const member = after.get(was.name);
      if (!member) return [deltaAt(at(was, was), "member", side(was), missing(next, was))];
      const place = at(member, was);
      const [a, b] =
        edge.after.language === "typescript" ? comparableMembers(was, member, place.direction) : [was, member];
      if (a.kind !== b.kind) return differing(place, "kind", a.kind, b.kind);
      const calls = a.signatures && b.signatures ? signatureDeltas(place, a.signatures, b.signatures, edge) : [];
      return [...calls, ...memberFacetDeltas(place, a, b, edge)];
    }),
    ...[...after.values()]
      .filter(({ name }) => !before.has(name))
      .map((member) => deltaAt(at(member), "member", missing(old, member), side(member))),
  ];
}

/** A base that is still an ancestor was not lost, and one that already was an ancestor is not new. */
function baseDeltas(place: DeltaPlace, old: ApiSymbol, next: ApiSymbol, edge: Edge): Delta[] {
  if (old.unexported || [old, next].some((one) => one.unknown?.includes("members"))) return [];
  // An interface is nothing but its members, and those of a base in the package are among them.
  const counts = (base: Type): boolean =>
    edge.after.language !== "typescript" ||
    next.kind === "class" ||
    ![edge.before, edge.after].some(({ symbols }) => symbols.has(baseKey(base)));
  const carriedKey = (base: Type): string => baseKey(carriedOver(base, edge));
  const had = new Set([...listAncestors(old, edge.before).values()].map(carriedKey));
  const has = listAncestors(next, edge.after);
  return [
    ...(old.bases ?? [])
      .filter((base) => counts(base) && !has.has(carriedKey(base)) && carriedKey(base) !== next.id)
      .flatMap((base) => differing(place, "base", base, undefined)),
    ...(next.bases ?? [])
      .filter((base) => counts(base) && !had.has(baseKey(base)))
      .flatMap((base) => differing(place, "base", undefined, base)),
  ];
}

function missingFrom(list: string[] = [], others: string[] = []): string[] {
  return others.filter((item) => !list.includes(item));
}
