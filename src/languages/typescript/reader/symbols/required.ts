// A package may declare one thing for `import` and another for `require`.

import { withoutUndefined } from "../../../../model/facts.ts";
import { firstPart, withoutCondition } from "../../../../model/id.ts";
import type { Files } from "../../../../model/release.ts";
import { mapSymbol } from "../../../../model/symbol-types.ts";
import { mapType, type Type } from "../../../../model/type.ts";
import { skimText } from "../../../../system/text.ts";
import type { TypeScriptSymbol } from "../../model.ts";
import { FOR_REQUIRE, REQUIRED } from "../../semantics/module-path.ts";
import type { EntryPoint } from "../manifest.ts";

/** The entry points as `require` finds them, where that is more than a copy with other file endings. */
export function requireEntryPoints(files: Files, entryPoints: EntryPoint[]): EntryPoint[] {
  const textAt = (path: string): string => skimText(files.get(path) ?? new Uint8Array()).replace(/\.[cm]?[jt]s\b/g, "");
  return entryPoints
    .filter(({ file, required }) => file && required && file !== required && textAt(file) !== textAt(required))
    .map((entryPoint) => ({ ...entryPoint, file: entryPoint.required }));
}

/** The symbols that `require` gets and `import` does not, or gets otherwise, under ids of their own. */
export function requireVariants(
  imported: Map<string, TypeScriptSymbol>,
  required: Map<string, TypeScriptSymbol>,
): TypeScriptSymbol[] {
  const all = [...imported.values()];
  const byPath = new Map(all.flatMap((one) => [one.id, ...(one.aliases ?? [])].map((path) => [path, one] as const)));
  const byName = new Map(all.map((one) => [one.name, one]));
  const findImported = (symbol: TypeScriptSymbol | undefined): TypeScriptSymbol | undefined =>
    symbol && (byPath.get(symbol.id) ?? (symbol.unexported ? byName.get(symbol.name) : undefined));
  const marked = (id: string): string => id.replace(firstPart(id), `$&${FOR_REQUIRE}`);
  const renamed = (part: Type): Type => {
    const symbol = part.kind === "reference" ? required.get(part.id) : undefined;
    return symbol && part.kind === "reference" ? { ...part, id: findImported(symbol)?.id ?? marked(symbol.id) } : part;
  };
  return [...required.values()].flatMap((symbol) => {
    const sibling = findImported(symbol);
    // What `export =` assigns stands in for the whole module, and is spelled otherwise of necessity.
    if ([symbol.id, ...(symbol.aliases ?? [])].some((path) => path.endsWith(`.${REQUIRED}`))) return [];
    const own = mapSymbol(symbol, (type) => mapType(type, renamed));
    if (sibling && (symbol.unexported || shapeText(own) === shapeText(sibling))) return [];
    const place = { id: marked(own.id), namespace: marked(own.namespace), aliases: undefined, typeOnly: undefined };
    return withoutUndefined({ ...own, ...place });
  });
}

/** Other types name only the one for `import`, whose uses stand for both. */
export function shareDirections(symbols: Map<string, TypeScriptSymbol>): void {
  for (const [id, symbol] of symbols) {
    const sibling = id.includes(FOR_REQUIRE) ? symbols.get(withoutCondition(id)) : undefined;
    if (!sibling) continue;
    const { direction, partial, unreached } = sibling;
    symbols.set(id, withoutUndefined({ ...symbol, direction, partial, unreached }));
  }
}

function shapeText({ kind, members = [], signatures, type, generics, value }: TypeScriptSymbol): string {
  const sorted = Object.fromEntries(
    members.map((one) => [one.name, one] as const).sort(([a], [b]) => (a < b ? -1 : 1)),
  );
  return JSON.stringify([kind, sorted, signatures, type, generics, value], (key, held) =>
    /^(docs|returnsDocs|inheritedFrom)$/.test(key) && typeof held === "string" ? undefined : held,
  );
}
