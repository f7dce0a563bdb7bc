import type { Snapshot } from "../model/snapshot.ts";
import type { ApiSymbol } from "../model/symbol.ts";
import { type Type, typeKey } from "../model/type.ts";
import type { Edge, Semantics } from "./edge.ts";

/** A base without its type arguments, which make no other class of it. */
export function baseKey(base: Type): string {
  if (base.kind === "list" || base.kind === "map") return `${base.kind}:${base.container ?? ""}`;
  return base.kind === "reference" ? base.id : typeKey(base);
}

/** All the classes that a symbol descends from, by `baseKey`. With `semantics`, those above built-in ones too. */
export function listAncestors(symbol: ApiSymbol, snapshot: Snapshot, semantics?: Semantics): Map<string, Type> {
  const ancestors = new Map((symbol.bases ?? []).map((base) => [baseKey(base), base]));
  const addOutside = ({ inherits = {} }: Partial<ApiSymbol> = {}): void => {
    for (const id in inherits) if (!ancestors.has(id)) ancestors.set(id, { kind: "reference", id });
  };
  if (semantics) addOutside(symbol);
  for (const key of ancestors.keys()) {
    const builtIn = semantics?.builtInBases?.(key)?.map((id): Type => ({ kind: "reference", id }));
    const bases = builtIn?.length ? builtIn : (snapshot.symbols.get(key)?.bases ?? []);
    for (const base of bases) if (!ancestors.has(baseKey(base))) ancestors.set(baseKey(base), base);
  }
  return ancestors;
}

/** Whether a class now descends from an unknown one outside the package, which may provide what it seems to have lost. */
export function gainedOutsideBase(old: ApiSymbol, next: ApiSymbol, { before, after, language }: Edge): boolean {
  const had = listAncestors(old, before, language.semantics);
  return [...listAncestors(next, after, language.semantics).keys()].some(
    (key) =>
      !had.has(key) && !after.symbols.has(key) && !next.inherits?.[key] && !language.semantics.builtInBases?.(key),
  );
}
