import { lastPart, parentPath } from "../model/id.ts";
import { byText, groupBy } from "../model/order.ts";
import type { Snapshot } from "../model/snapshot.ts";
import type { ApiSymbol } from "../model/symbol.ts";
import { type Delta, type DeltaPlace, deltaAt, type FacetState, side, UNKNOWN } from "./delta.ts";
import type { Edge } from "./edge.ts";
import { packageDeltas } from "./packaging.ts";
import { isInGap, listPaths } from "./paths.ts";
import { symbolDeltas } from "./symbols.ts";

/** Every difference along an edge, in an order that does not depend on how the snapshots were made. */
export function collectDeltas(edge: Edge): Delta[] {
  const own = edge.language.semantics.apiDeltas?.(edge);
  if (own) return [...own, ...packageDeltas(edge)];
  const changed = [...edge.before.symbols.values()].filter((old) => edge.matches.get(old.id) !== old);
  return [
    ...inOrder(changed).flatMap((old) => {
      const next = edge.matches.get(old.id);
      return next
        ? symbolDeltas(old, next, edge)
        : listNames(old, edge).map((path) =>
            deltaAt({ ...placeOf(old), path }, "symbol", side(old), missing(old, edge.after)),
          );
    }),
    ...edge.redirects
      .toSorted(([a], [b]) => byText(a, b))
      .flatMap(([path, old, next]) => symbolDeltas(old, next, edge, path)),
    ...edge.splits
      .toSorted(([, a], [, b]) => byText(a.id, b.id))
      .flatMap(([old, next]) => symbolDeltas(old, next, edge)),
    ...inOrder(edge.arrivals).map((next) => deltaAt(placeOf(next), "symbol", missing(next, edge.before), side(next))),
    ...packageDeltas(edge).sort((a, b) => byText(a.subject, b.subject)),
  ];
}

/** A symbol's id, and a path for each other name that it has. Users know it by one of them only. */
function listNames(symbol: ApiSymbol, { before, language }: Edge): string[] {
  const isName = (path: string): boolean =>
    path === symbol.id ||
    (before.namespaces.has(parentPath(path)) &&
      ![language.semantics.moduleValueName, "default"].includes(lastPart(path)));
  return [...groupBy(listPaths(symbol).filter(isName), lastPart).values()].map(([first]) => first);
}

function inOrder(symbols: ApiSymbol[]): ApiSymbol[] {
  return symbols.toSorted((a, b) => byText(a.id, b.id));
}

function placeOf(symbol: ApiSymbol): DeltaPlace {
  return { path: symbol.id, symbol, direction: symbol.direction ?? "output" };
}

function missing(symbol: ApiSymbol, snapshot: Snapshot): FacetState<ApiSymbol> {
  const unseen =
    snapshot.gaps.some((gap) => gap.file === symbol.file) || listPaths(symbol).some((path) => isInGap(snapshot, path));
  return unseen ? UNKNOWN : side<ApiSymbol>(undefined);
}
