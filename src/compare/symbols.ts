// The deltas within a symbol that both releases have.
import type { ApiSymbol, Member } from "../model/symbol.ts";
import type { Type } from "../model/type.ts";
import { ancestorsOf, baseKey } from "./ancestors.ts";
import { type Delta, deltaAt, differing, type Place, type Side, side, UNKNOWN } from "./delta.ts";
import { describedDeltas, valueDeltas } from "./described.ts";
import { carriedOver, type Edge } from "./edge.ts";
import { memberFacetDeltas, typeDeltas } from "./facets.ts";
import { isInGap, pathsOf, symbolAt } from "./paths.ts";
import { signatureDeltas } from "./signatures.ts";

export function symbolDeltas(old: ApiSymbol, next: ApiSymbol, edge: Edge): Delta[] {
  const merged = old.id !== next.id && edge.before.symbols.has(next.id);
  const place: Place = {
    path: merged ? old.id : next.id,
    symbol: next,
    old: { symbol: old },
    direction: next.direction ?? "output",
  };
  const always = [...pathDeltas(place, old, next, edge), ...differing(place, "kind", old.kind, next.kind)];
  if (old.kind !== next.kind && !(isClass(old) && isClass(next))) return always;
  const callable =
    !old.unexported &&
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

function pathDeltas(place: Place, old: ApiSymbol, next: ApiSymbol, edge: Edge): Delta[] {
  const missing = (snapshot: Edge["before"], path: string): Side<string> =>
    isInGap(snapshot, path) ? UNKNOWN : side<string>(undefined);
  return [
    ...pathsOf(old)
      .filter((path) => !symbolAt(edge.after, path))
      .map((path) => deltaAt({ ...place, path }, "path", side(path), missing(edge.after, path))),
    ...pathsOf(next)
      .filter((path) => !symbolAt(edge.before, path))
      .map((path) => deltaAt({ ...place, path }, "path", missing(edge.before, path), side(path))),
  ];
}

function membersDeltas(outer: Place, old: ApiSymbol, next: ApiSymbol, edge: Edge): Delta[] {
  const byName = (symbol: ApiSymbol): Map<string, Member> =>
    new Map(symbol.members?.map((member) => [member.name, member]));
  const missing = (symbol: ApiSymbol): Side<Member> =>
    symbol.unknown?.includes("members") ? UNKNOWN : side<Member>(undefined);
  const at = (member: Member, was?: Member): Place => ({
    ...outer,
    member,
    old: { symbol: old, member: was },
    direction: member.direction ?? outer.direction,
  });
  const [before, after] = [byName(old), byName(next)];
  return [
    ...[...before.values()].flatMap((was) => {
      const member = after.get(was.name);
      if (!member) return [deltaAt(at(was, was), "member", side(was), missing(next))];
      const place = at(member, was);
      if (was.kind !== member.kind) return differing(place, "kind", was.kind, member.kind);
      const calls =
        was.signatures && member.signatures ? signatureDeltas(place, was.signatures, member.signatures, edge) : [];
      return [...calls, ...memberFacetDeltas(place, was, member, edge)];
    }),
    ...[...after.values()]
      .filter(({ name }) => !before.has(name))
      .map((member) => deltaAt(at(member), "member", missing(old), side(member))),
  ];
}

/** A base that is still an ancestor was not lost, and one that already was an ancestor is not new. */
function baseDeltas(place: Place, old: ApiSymbol, next: ApiSymbol, edge: Edge): Delta[] {
  if (old.unexported || [old, next].some((one) => one.unknown?.includes("members"))) return [];
  const carriedKey = (base: Type): string => baseKey(carriedOver(base, edge));
  const had = new Set([...ancestorsOf(old, edge.before).values()].map(carriedKey));
  const has = ancestorsOf(next, edge.after);
  return [
    ...(old.bases ?? [])
      .filter((base) => !has.has(carriedKey(base)) && carriedKey(base) !== next.id)
      .flatMap((base) => differing(place, "base", base, undefined)),
    ...(next.bases ?? [])
      .filter((base) => !had.has(baseKey(base)))
      .flatMap((base) => differing(place, "base", undefined, base)),
  ];
}

function missingFrom(list: string[] = [], others: string[] = []): string[] {
  return others.filter((item) => !list.includes(item));
}
