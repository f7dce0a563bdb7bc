import type { Delta, DeltaPlace } from "../../../compare/delta.ts";
import type { Edge } from "../../../compare/edge.ts";
import { wholeTypeDeltas } from "../../../compare/facets.ts";
import { nestedFields } from "../../../model/nested.ts";
import type { Type } from "../../../model/type.ts";
import { shapeDeltas } from "./walk.ts";

/** Objects written inline have no symbol, so their fields are compared where they stand. */
export function inlineDeltas(place: DeltaPlace, before: Type, after: Type, edge: Edge): Delta[] {
  if ([before, after].some((type) => nestedFields(type).length === 0))
    return wholeTypeDeltas(place, before, after, edge);
  const { member, parameter } = place;
  const nested = { holder: member || parameter ? { member, parameter } : undefined, path: [] };
  const directions = place.direction === "both" ? (["input", "output"] as const) : [place.direction];
  return directions.flatMap((direction) =>
    shapeDeltas({ ...place, direction, nested }, before, after, {
      edge,
      shares: () => false,
      compare: shapeDeltas,
      open: [],
    }),
  );
}
