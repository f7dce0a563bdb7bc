// One use can be declared in several ways, and a class need not declare what a base from elsewhere supplies.
import { type Delta, type DeltaPlace, deltaAt, side } from "../../../compare/delta.ts";
import type { Edge } from "../../../compare/edge.ts";
import { symbolAt } from "../../../compare/paths.ts";
import type { ApiSymbol, Generic, Member } from "../../../model/symbol.ts";

export function comparableSymbols(old: ApiSymbol, next: ApiSymbol, edge: Edge): [ApiSymbol, ApiSymbol, Edge] {
  if (old.kind === "function" && next.kind === "class") {
    const signatures = next.signatures?.map((one) => ({ ...one, returns: old.signatures?.[0]?.returns }));
    return [
      old,
      { ...next, kind: "function", signatures, members: undefined, bases: undefined, inherits: undefined },
      edge,
    ];
  }
  if (!old.members && !next.members && !old.inherits) return [old, next, edge];
  const lacks = (symbol: ApiSymbol, { name }: Pick<Member, "name">): boolean =>
    !symbol.members?.some((one) => one.name === name);
  const supplies = (symbol: ApiSymbol, snapshot: Edge["before"], { name }: Pick<Member, "name">): boolean =>
    Object.values(symbol.inherits ?? {}).some((names) => names.includes(name)) ||
    symbolAt(snapshot, `${symbol.id}.${name}`) !== undefined;
  // A `__getattr__` that serves only listed names is nothing apart from them.
  const isListing = ({ name, serves }: Member): boolean => name === "__getattr__" && !serves;
  const kept =
    old.members?.filter((one) => (supplies(next, edge.after, one) || isListing(one)) && lacks(next, one)) ?? [];
  const had = next.members?.filter((one) => supplies(old, edge.before, one) && lacks(old, one)) ?? [];
  // A base that stayed may have lost members of its own, in a newer release of its package.
  const withdrawn = Object.entries(old.inherits ?? {})
    .flatMap(([base, names]) => (next.inherits?.[base]?.length ? names : []))
    .map((name): Member => ({ name, kind: "method" }))
    .filter((one) => !supplies(next, edge.after, one) && lacks(old, one) && lacks(next, one));
  const plus = (symbol: ApiSymbol, more: Member[]): ApiSymbol =>
    more.length > 0 ? { ...symbol, members: [...(symbol.members ?? []), ...more] } : symbol;
  return [plus(old, [...had, ...withdrawn]), plus(next, kept), edge];
}

/** An attribute that holds a function is called as a method is. */
export function comparableMembers(old: Member, next: Member): [Member, Member] {
  if (old.kind === next.kind) return [old, next];
  const field = old.kind === "field" ? old : next;
  if (field.type?.kind !== "function" && field.value?.text !== "...") return [old, next];
  return [old, { ...old, docs: next.docs, deprecated: next.deprecated }];
}

/** `Shelf[int]` raises once `Shelf` takes two type arguments. A class that becomes generic is used as before. */
export function arityDeltas(place: DeltaPlace, old: ApiSymbol, next: ApiSymbol): Delta[] {
  const listGenerics = ({ generics, typeParameters = [] }: ApiSymbol): Generic[] =>
    generics ?? typeParameters.map((name) => ({ name }));
  const [before, after] = [listGenerics(old), listGenerics(next)];
  const isComparable =
    old.kind === next.kind && old.kind !== "alias" && !old.unexported && !next.unknown?.includes("members");
  return isComparable && before.length > 0 && before.length !== after.length
    ? [deltaAt(place, "generics", side(before), side(after))]
    : [];
}
