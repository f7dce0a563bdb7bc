import { parentPath, splitPath, withoutCondition } from "../model/id.ts";
import { perObject } from "../model/memoized.ts";
import type { Snapshot } from "../model/snapshot.ts";
import type { ApiSymbol } from "../model/symbol.ts";

const indexAliases = perObject(
  ({ symbols }: Snapshot) =>
    new Map([...symbols.values()].flatMap((symbol) => symbol.aliases?.map((alias) => [alias, symbol] as const) ?? [])),
);

export function listPaths(symbol: ApiSymbol): string[] {
  return [symbol.id, ...(symbol.aliases ?? [])];
}

/** The symbol that has this public path. */
export function symbolAt(snapshot: Snapshot, path: string): ApiSymbol | undefined {
  const found = snapshot.symbols.get(path) ?? indexAliases(snapshot).get(path);
  // Where `require` gets nothing of its own, it gets what `import` does.
  return found ?? (withoutCondition(path) === path ? undefined : symbolAt(snapshot, withoutCondition(path)));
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
  const parent = parentPath(path);
  const covered = snapshot.gaps.some((gap) => gap.paths.includes(path) || gap.paths.includes(`${parent}.*`));
  return covered || (!snapshot.namespaces.has(parent) && !symbolAt(snapshot, parent) && isInGap(snapshot, parent));
}

/** The deprecation notice of the module that a path is in, or of one around that. */
export function moduleNotice(snapshot: Snapshot, path: string): string | undefined {
  const parent = parentPath(path);
  return parent ? (snapshot.namespaces.get(parent)?.deprecated ?? moduleNotice(snapshot, parent)) : undefined;
}
