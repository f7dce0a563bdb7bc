import type { Snapshot } from "../model/snapshot.ts";
import { type ApiSymbol, familyOf } from "../model/symbol.ts";
import { mapType, type Type } from "../model/type.ts";
import { listPaths, symbolAt, unlistedAt } from "./paths.ts";

/** Two releases, and which of their symbols are the same one. */
export interface Edge {
  before: Snapshot;
  after: Snapshot;
  /** An old symbol's id → the new symbol that one of its paths leads to. */
  matches: ReadonlyMap<string, ApiSymbol>;
  /** Old id → new id, for the symbols whose id changed. */
  moved: ReadonlyMap<string, string>;
  /** New symbols whose path was another name of an old symbol, with that symbol. */
  splits: [old: ApiSymbol, next: ApiSymbol][];
  /** The new symbols that none of the old ones became. */
  arrivals: ApiSymbol[];
  oldFamilies: ReadonlySet<string>;
  newFamilies: ReadonlySet<string>;
}

export function edgeBetween(before: Snapshot, after: Snapshot): Edge {
  const matches = new Map<string, ApiSymbol>();
  const moved = new Map<string, string>();
  for (const old of before.symbols.values()) {
    const found = after.symbols.get(old.id) ?? followPaths(old, after);
    if (found) matches.set(old.id, found);
    if (found && found.id !== old.id) moved.set(old.id, found.id);
  }
  const kept = new Set(matches.values());
  const splits: Edge["splits"] = [];
  const arrivals: ApiSymbol[] = [];
  for (const next of after.symbols.values()) {
    if (kept.has(next)) continue;
    const old = listPaths(next)
      .map((path) => symbolAt(before, path))
      .find(Boolean);
    if (old) splits.push([old, next]);
    else arrivals.push(next);
  }
  return {
    before,
    after,
    matches,
    moved,
    splits,
    arrivals,
    oldFamilies: listFamilies(before),
    newFamilies: listFamilies(after),
  };
}

/** An old type with its references under their new ids. */
export function carriedOver(type: Type, edge: Edge): Type {
  if (edge.moved.size === 0) return type;
  return mapType(type, (part) =>
    part.kind === "reference" ? { ...part, id: edge.moved.get(part.id) ?? part.id } : part,
  );
}

function followPaths(old: ApiSymbol, after: Snapshot): ApiSymbol | undefined {
  const paths = listPaths(old);
  return [...paths, ...paths.map((path) => unlistedAt(after, path) ?? "")]
    .map((path) => symbolAt(after, path))
    .find(Boolean);
}

function listFamilies(snapshot: Snapshot): Set<string> {
  return new Set([...snapshot.symbols.values()].map(familyOf));
}
