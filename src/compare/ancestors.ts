import type { Snapshot } from "../model/snapshot.ts";
import type { ApiSymbol } from "../model/symbol.ts";
import { type Type, typeKey } from "../model/type.ts";
import { isBuiltInException, parentException } from "./exceptions.ts";

/** A base without its type arguments, which make no other class of it. */
export function baseKey(base: Type): string {
  if (base.kind === "list" || base.kind === "map") return `${base.kind}:${base.container ?? ""}`;
  return base.kind === "reference" ? base.id : typeKey(base);
}

/** All the classes that a symbol descends from, by `baseKey`. */
export function listAncestors(symbol: ApiSymbol, snapshot: Snapshot): Map<string, Type> {
  const ancestors = new Map((symbol.bases ?? []).map((base) => [baseKey(base), base]));
  for (const key of ancestors.keys()) {
    const parent = parentException(key);
    const bases: Type[] = parent ? [{ kind: "reference", id: parent }] : (snapshot.symbols.get(key)?.bases ?? []);
    for (const base of bases) if (!ancestors.has(baseKey(base))) ancestors.set(baseKey(base), base);
  }
  return ancestors;
}

/** Whether a class now descends from one outside the package, which may provide what it seems to have lost. */
export function gainedOutsideBase(old: ApiSymbol, before: Snapshot, next: ApiSymbol, after: Snapshot): boolean {
  const had = listAncestors(old, before);
  return [...listAncestors(next, after).keys()].some(
    (key) => !had.has(key) && !after.symbols.has(key) && !isBuiltInException(key),
  );
}

/** Whether a TypeScript class has a member from JavaScript's own `Error`, even where it does not declare it. */
export function inheritsFromError(symbol: ApiSymbol, member: string, snapshot: Snapshot): boolean {
  if (snapshot.language !== "typescript" || !/^(name|message|stack|cause)$/.test(member)) return false;
  return [...listAncestors(symbol, snapshot).keys()].some((key) => /^(Aggregate|Range|Syntax|Type)?Error$/.test(key));
}
