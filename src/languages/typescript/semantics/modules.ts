// A package may keep its old API under a subpath, while the main entry gets a new one with the same names.

import type { Edge } from "../../../compare/edge.ts";
import { listPaths, symbolAt } from "../../../compare/paths.ts";
import { firstPart, lastPart, parentPath } from "../../../model/id.ts";
import { perObject } from "../../../model/memoized.ts";
import { groupBy } from "../../../model/order.ts";
import type { Snapshot } from "../../../model/snapshot.ts";
import type { ApiSymbol } from "../../../model/symbol.ts";

const viewsOf = perObject((_: Edge) => new Map<string, Edge>());

/** The edge as users of the new symbol's module see it: an old type is whatever its path in that module now leads to. */
export function edgeWithin(edge: Edge, old: ApiSymbol, next: ApiSymbol): Edge {
  const module = firstPart(next.id);
  if (module === firstPart(old.id)) return edge;
  const known = viewsOf(edge);
  const view = known.get(module) ?? { ...edge, moved: new Map([...edge.moved, ...movedWithin(edge, module)]) };
  known.set(module, view);
  return view;
}

function movedWithin({ before, after }: Edge, module: string): [string, string][] {
  return [...before.symbols.values()].flatMap((symbol): [string, string][] => {
    const paths = listPaths(symbol).filter((path) => firstPart(path) === module);
    const next = paths.map((path) => symbolAt(after, path)).find(Boolean);
    return next ? [[symbol.id, next.id]] : [];
  });
}

/** A module may have many names, of which one speaks for all. */
export function leadingPaths(paths: string[], { namespaces }: Snapshot): string[] {
  return [...groupBy(paths, lastPart).values()].flatMap((group) => {
    const listed = group.filter((path) => namespaces.has(parentPath(path)));
    return listed.length ? listed : group.toSorted((a, b) => a.length - b.length).slice(0, 1);
  });
}

/** The npm package that most symbols are from. The rest are globals, or additions to other packages. */
export function packageNamespace({ before, after }: Edge): string {
  const ids = [...before.symbols.keys(), ...after.symbols.keys()].filter((id) => !id.startsWith("globalThis."));
  const packages = groupBy(ids, (id) => /^(@[^/]+\/)?[^/.]+/.exec(id)?.[0] ?? "");
  return [...packages].sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? "";
}
