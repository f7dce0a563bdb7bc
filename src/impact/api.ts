// A release's API, by the paths that code can spell.
import { parentPath } from "../model/id.ts";
import type { Snapshot } from "../model/snapshot.ts";
import type { ApiSymbol } from "../model/symbol.ts";
import type { Address } from "./address.ts";
import type { Usage } from "./frontend.ts";

export interface Api {
  snapshot: Snapshot;
  usage: Usage;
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
  usage: Usage;
}

export function buildUpgrade(old: Snapshot, next: Snapshot, usage: Usage): Upgrade {
  const after = buildApi(next, usage, ({ id }) => id);
  const before = buildApi(old, usage, (symbol) => {
    const id = findMatch(symbol, after)?.id;
    // What was merged into a symbol that was there already has changes of its own.
    return id === undefined || old.symbols.has(id) ? symbol.id : id;
  });
  return { before, after, usage };
}

/** What an old symbol is in the new release. */
export function findMatch({ id, aliases = [] }: ApiSymbol, after: Api): ApiSymbol | undefined {
  return [id, ...aliases].map((path) => after.symbols.get(path)).find(Boolean);
}

/**
 * The ids of a class and of all that it descends from. Unlike `listAncestors`, it follows a base by any path that works,
 * and stops at the package's edge: what lies beyond is unknown here, even for a built-in class.
 */
export function collectLineage(symbol: ApiSymbol, { symbols }: Api): Set<string> {
  const lineage = new Set([symbol.id]);
  for (const id of lineage)
    for (const base of symbols.get(id)?.bases ?? []) lineage.add(base.kind === "reference" ? base.id : base.kind);
  return lineage;
}

function buildApi(snapshot: Snapshot, usage: Usage, addressOf: Api["addressOf"]): Api {
  const symbols = new Map(snapshot.symbols);
  const addPath = (path: string | undefined, symbol: ApiSymbol | undefined): void => {
    if (path && symbol && !symbols.has(path)) symbols.set(path, symbol);
  };
  for (const symbol of snapshot.symbols.values()) for (const alias of symbol.aliases ?? []) addPath(alias, symbol);
  for (const { id, unlisted = {} } of snapshot.namespaces.values())
    for (const [name, target] of Object.entries(unlisted)) addPath(`${id}.${name}`, snapshot.symbols.get(target));
  for (const symbol of snapshot.symbols.values())
    addPath(symbol.file && usage.modules?.pathByFile(symbol, symbol.file), symbol);
  const namespaces = new Set<string>();
  for (const path of [...[...symbols.keys()].map(parentPath), ...snapshot.namespaces.keys()])
    for (let at = path; at && !namespaces.has(at); at = parentPath(at)) namespaces.add(at);
  return { snapshot, usage, symbols, namespaces, addressOf };
}
