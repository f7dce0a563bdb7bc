// A package may keep its old API under a subpath, while the main entry gets a new one with the same names.

import type { Edge } from "../../../compare/edge.ts";
import { listPaths, symbolAt } from "../../../compare/paths.ts";
import type { ApiSymbol } from "../../../model/symbol.ts";

const views = new WeakMap<Edge, Map<string, Edge>>();

function moduleOf(path: string): string {
  return path.split(".", 1)[0] ?? "";
}

/** The edge as users of the new symbol's module see it: an old type is whatever its path in that module now leads to. */
export function edgeWithin(edge: Edge, old: ApiSymbol, next: ApiSymbol): Edge {
  const module = moduleOf(next.id);
  if (module === moduleOf(old.id)) return edge;
  const known = views.get(edge) ?? new Map<string, Edge>();
  views.set(edge, known);
  const view = known.get(module) ?? { ...edge, moved: new Map([...edge.moved, ...movedWithin(edge, module)]) };
  known.set(module, view);
  return view;
}

function movedWithin({ before, after }: Edge, module: string): [string, string][] {
  return [...before.symbols.values()].flatMap((symbol): [string, string][] => {
    const paths = listPaths(symbol).filter((path) => moduleOf(path) === module);
    const next = paths.map((path) => symbolAt(after, path)).find(Boolean);
    return next ? [[symbol.id, next.id]] : [];
  });
}
