import { FOR_REQUIRE } from "../languages/typescript/semantics/module-path.ts";
import { splitPath } from "../model/id.ts";
import type { Snapshot } from "../model/snapshot.ts";
import type { ApiSymbol } from "../model/symbol.ts";

const indexes = new WeakMap<Snapshot, Map<string, ApiSymbol>>();

export function listPaths(symbol: ApiSymbol): string[] {
  return [symbol.id, ...(symbol.aliases ?? [])];
}

/** The symbol that has this public path. */
export function symbolAt(snapshot: Snapshot, path: string): ApiSymbol | undefined {
  const direct = snapshot.symbols.get(path);
  if (direct) return direct;
  let index = indexes.get(snapshot);
  if (!index) {
    index = new Map();
    for (const symbol of snapshot.symbols.values()) for (const alias of symbol.aliases ?? []) index.set(alias, symbol);
    indexes.set(snapshot, index);
  }
  // Where `require` gets nothing of its own, it gets what `import` does.
  return (
    index.get(path) ?? (path.includes(FOR_REQUIRE) ? symbolAt(snapshot, path.replace(FOR_REQUIRE, "")) : undefined)
  );
}

/** For a path that works without being public: the id that it leads to, or the empty string. */
export function unlistedAt(snapshot: Snapshot, path: string): string | undefined {
  const [namespace, name] = splitPath(path);
  const unlisted = snapshot.namespaces.get(namespace)?.unlisted;
  return unlisted && Object.hasOwn(unlisted, name) ? unlisted[name] : undefined;
}

/** Whether a file that could not be read might define the path, or a class around it. */
export function isInGap(snapshot: Snapshot, path: string): boolean {
  if (!path || snapshot.gaps.length === 0) return false;
  const [parent] = splitPath(path);
  const covered = snapshot.gaps.some((gap) => gap.paths.includes(path) || gap.paths.includes(`${parent}.*`));
  return covered || (!snapshot.namespaces.has(parent) && !symbolAt(snapshot, parent) && isInGap(snapshot, parent));
}
