// A release's API, by the paths that code can spell.
import { moduleId } from "../languages/typescript/semantics/module-path.ts";
import type { Snapshot } from "../model/snapshot.ts";
import type { ApiSymbol } from "../model/symbol.ts";
import type { Address } from "./address.ts";

export interface Api {
  snapshot: Snapshot;
  /** By every path that works, whether or not it is public. */
  symbols: ReadonlyMap<string, ApiSymbol>;
  /** Every path that leads toward a symbol. */
  namespaces: ReadonlySet<string>;
  /** The address under which the changes to a symbol are listed. */
  addressOf(symbol: ApiSymbol): Address;
}

export interface Upgrade {
  before: Api;
  after: Api;
}

export function buildUpgrade(old: Snapshot, next: Snapshot): Upgrade {
  const after = buildApi(next, ({ id }) => id);
  const before = buildApi(old, (symbol) => {
    const id = findMatch(symbol, after)?.id;
    // What was merged into a symbol that was there already has changes of its own.
    return id === undefined || old.symbols.has(id) ? symbol.id : id;
  });
  return { before, after };
}

/** What an old symbol is in the new release. */
export function findMatch({ id, aliases = [] }: ApiSymbol, after: Api): ApiSymbol | undefined {
  return [id, ...aliases].map((path) => after.symbols.get(path)).find(Boolean);
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf(".")));
}

export function lastOf(path: string): string {
  return path.slice(path.lastIndexOf(".") + 1);
}

/** The ids of a class and of all that it descends from. */
export function collectLineage(symbol: ApiSymbol, { symbols }: Api): Set<string> {
  const lineage = new Set([symbol.id]);
  for (const id of lineage)
    for (const base of symbols.get(id)?.bases ?? []) lineage.add(base.kind === "reference" ? base.id : base.kind);
  return lineage;
}

function buildApi(snapshot: Snapshot, addressOf: Api["addressOf"]): Api {
  const symbols = new Map(snapshot.symbols);
  const offer = (path: string | undefined, symbol: ApiSymbol | undefined): void => {
    if (path && symbol && !symbols.has(path)) symbols.set(path, symbol);
  };
  for (const symbol of snapshot.symbols.values()) for (const alias of symbol.aliases ?? []) offer(alias, symbol);
  for (const { id, unlisted = {} } of snapshot.namespaces.values())
    for (const [name, target] of Object.entries(unlisted)) offer(`${id}.${name}`, snapshot.symbols.get(target));
  for (const symbol of snapshot.symbols.values()) offer(pathByFile(symbol, snapshot), symbol);
  const namespaces = new Set<string>();
  for (const path of [...[...symbols.keys()].map(parentOf), ...snapshot.namespaces.keys()])
    for (let at = path; at && !namespaces.has(at); at = parentOf(at)) namespaces.add(at);
  return { snapshot, symbols, namespaces, addressOf };
}

/** Users also import from the file that defines a symbol, though the package does not offer that. */
function pathByFile({ id, name, file, declaredName }: ApiSymbol, { language }: Snapshot): string | undefined {
  const [root = ""] = id.split(".");
  if (file && language === "typescript") {
    const module = file.replace(/(\/?\bindex)?(\.d)?\.[cm]?tsx?$/, "");
    return module ? `${root}/${moduleId(module)}.${declaredName ? "default" : name}` : undefined;
  }
  const folders = file?.replace(/(\/__init__)?\.pyi?$/, "").split("/") ?? [];
  const start = language === "python" ? folders.indexOf(root) : -1;
  return start < 0 ? undefined : [...folders.slice(start), name].join(".");
}
