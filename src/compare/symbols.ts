// The deltas within a symbol that both releases have.

import { withoutCondition } from "../model/id.ts";
import type { Snapshot } from "../model/snapshot.ts";
import type { ApiSymbol, Member } from "../model/symbol.ts";
import type { Type } from "../model/type.ts";
import { baseKey, listAncestors } from "./ancestors.ts";
import { type Delta, type DeltaPlace, deltaAt, differing, type FacetState, side, UNKNOWN } from "./delta.ts";
import { describedDeltas, valueDeltas } from "./described.ts";
import { carriedOver, type Edge } from "./edge.ts";
import { memberFacetDeltas, typeDeltas } from "./facets.ts";
import { isInGap, listPaths, symbolAt } from "./paths.ts";
import { overloadDeltas } from "./signatures.ts";

/** With `alias`, the two are different symbols, and only that one name went from the one to the other. */
export function symbolDeltas(older: ApiSymbol, newer: ApiSymbol, whole: Edge, alias?: string): Delta[] {
  const { semantics } = whole.language;
  const [old, next, edge] = semantics.comparableSymbols?.(older, newer, whole) ?? [older, newer, whole];
  const merged = old.id !== next.id && edge.before.symbols.has(next.id);
  const place: DeltaPlace = {
    path: alias ?? (merged ? old.id : next.id),
    symbol: next,
    old: { symbol: old },
    direction: next.direction ?? "output",
  };
  const redirect = findRedirect(place.path, older, newer, whole);
  if (redirect) place.redirected = true;
  const always = [
    ...(redirect ? differing(place, "target", ...redirect) : []),
    ...(alias ? [] : pathDeltas(place, old, next, edge)),
    ...differing(place, "kind", old.kind, next.kind),
    ...(semantics.modifierDeltas?.(place, older, newer) ?? []),
  ];
  if (old.kind !== next.kind && !(isClass(old) && isClass(next))) return always;
  const callable =
    (!old.unexported || (semantics.unexportedAreCallable && old.kind === "function")) &&
    ![old, next].some((one) => one.unknown?.includes("signatures"));
  return [
    ...always,
    ...(callable ? signatureDeltas(place, old, next, edge) : []),
    ...membersDeltas(place, old, next, edge),
    ...baseDeltas(place, old, next, edge),
    ...typeDeltas(place, old.type, next.type, edge),
    ...valueDeltas(place, old, next),
    ...(semantics.identityDeltas?.(place, old, next) ?? []),
    ...describedDeltas(place, old, next),
  ];
}

/** Where both releases have both symbols, and a name went from one to the other: a path of each that stayed. */
function findRedirect(
  path: string,
  old: ApiSymbol,
  next: ApiSymbol,
  { before, after }: Edge,
): [string, string] | undefined {
  if (!old.aliases || !next.aliases || symbolAt(before, path) !== old || symbolAt(after, path) !== next)
    return undefined;
  const was = listPaths(old).findLast((other) => (symbolAt(after, other) ?? next) !== next);
  const now = listPaths(next).findLast((other) => (symbolAt(before, other) ?? old) !== old);
  return was && now && withoutCondition(was) !== withoutCondition(now) ? [was, now] : undefined;
}

function signatureDeltas(place: DeltaPlace, old: ApiSymbol | Member, next: ApiSymbol | Member, edge: Edge): Delta[] {
  const compare = edge.language.semantics.signatureDeltas ?? overloadDeltas;
  return old.signatures && next.signatures ? compare(place, old.signatures, next.signatures, edge) : [];
}

/** Classes of different kinds still have members and constructors to compare. */
export function isClass({ kind }: Pick<ApiSymbol, "kind">): boolean {
  return kind === "class" || kind === "resource" || kind === "interface";
}

function pathDeltas(place: DeltaPlace, old: ApiSymbol, next: ApiSymbol, edge: Edge): Delta[] {
  const missing = (snapshot: Snapshot, path: string): FacetState<string> =>
    isInGap(snapshot, path) ? UNKNOWN : side<string>(undefined);
  const unmatched = (symbol: ApiSymbol, own: Snapshot, other: Snapshot): string[] => {
    const paths = listPaths(symbol).filter((path) => !symbolAt(other, path));
    return edge.language.semantics.leadingPaths?.(paths, own) ?? paths;
  };
  return [
    ...unmatched(old, edge.before, edge.after).map((path) =>
      deltaAt({ ...place, path }, "path", side(path), missing(edge.after, path)),
    ),
    ...unmatched(next, edge.after, edge.before).map((path) =>
      deltaAt({ ...place, path }, "path", missing(edge.before, path), side(path)),
    ),
  ];
}

function membersDeltas(outer: DeltaPlace, old: ApiSymbol, next: ApiSymbol, edge: Edge): Delta[] {
  const byName = (symbol: ApiSymbol): Map<string, Member> =>
    new Map(symbol.members?.map((member) => [member.name, member]));
  const missing = (symbol: ApiSymbol, { name }: Member): FacetState<Member> =>
    symbol.unknown?.includes("members") || (symbol === next && edge.language.semantics.hidesMember?.(next, name))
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
      const [a, b] = edge.language.semantics.comparableMembers?.(was, member, place.direction) ?? [was, member];
      if (a.kind !== b.kind) return differing(place, "kind", a.kind, b.kind);
      return [...signatureDeltas(place, a, b, edge), ...memberFacetDeltas(place, a, b, edge)];
    }),
    ...[...after.values()]
      .filter(({ name }) => !before.has(name))
      .map((member) => deltaAt(at(member), "member", missing(old, member), side(member))),
  ];
}

/** A base that is still an ancestor was not lost, and one that already was an ancestor is not new. */
function baseDeltas(place: DeltaPlace, old: ApiSymbol, next: ApiSymbol, edge: Edge): Delta[] {
  if (old.unexported || [old, next].some((one) => one.unknown?.includes("members"))) return [];
  const { semantics } = edge.language;
  const counts = (base: Type): boolean => !semantics.ignoresBase?.(next, base, edge);
  const carriedKey = (base: Type): string => baseKey(carriedOver(base, edge));
  const had = new Set([...listAncestors(old, edge.before, semantics).values()].map(carriedKey));
  const has = listAncestors(next, edge.after, semantics);
  return [
    ...(old.bases ?? [])
      .filter((base) => counts(base) && !has.has(carriedKey(base)) && carriedKey(base) !== next.id)
      .flatMap((base) => differing(place, "base", base, undefined)),
    ...(next.bases ?? [])
      .filter((base) => counts(base) && !had.has(baseKey(base)))
      .flatMap((base) => differing(place, "base", undefined, base)),
  ];
}
