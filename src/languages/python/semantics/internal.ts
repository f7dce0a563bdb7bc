import type { Delta } from "../../../compare/delta.ts";
import type { Edge } from "../../../compare/edge.ts";
import { listPaths } from "../../../compare/paths.ts";
import { parentPath } from "../../../model/id.ts";

/** Whether the old release gave evidence that a subject is not meant for users. Without any, it is public. */
export function isInternal({ place, facet }: Delta, { before }: Edge): boolean {
  const symbol = place && (place.old?.symbol ?? before.symbols.get(place.symbol.id));
  if (!place || !symbol || symbol.twin) return false;
  const parts = [symbol, place.old?.member];
  // Whoever deprecates a name expects it to have users.
  if ([...parts, place.old?.parameter].some((part) => part?.deprecated !== undefined)) return false;
  const paths = facet === "path" ? [place.path] : listPaths(symbol);
  return (
    parts.some((part) => part?.markedInternal) ||
    paths.every((path) => before.namespaces.get(parentPath(path))?.markedInternal)
  );
}
