import { shapeDeltas } from "../languages/schema/semantics/walk.ts";
import { typeScriptDeltas } from "../languages/typescript/semantics/types.ts";
import { nestedFields } from "../model/nested.ts";
import type { Member } from "../model/symbol.ts";
import { type Type, typeKey } from "../model/type.ts";
import { type Delta, type DeltaPlace, deltaAt, side } from "./delta.ts";
import { plainMemberDeltas } from "./described.ts";
import type { Edge } from "./edge.ts";
import { relate } from "./edge.ts";

export function typeDeltas(place: DeltaPlace, before: Type | undefined, after: Type | undefined, edge: Edge): Delta[] {
  if (before && after) {
    if (edge.after.language === "typescript") return typeScriptDeltas(place, before, after, edge);
    if (edge.after.language !== "python" && nestedFields(before).length > 0 && nestedFields(after).length > 0)
      return inlineDeltas(place, before, after, edge);
    if (before === after || typeKey(before) === typeKey(after)) return [];
    const { oldFitsNew, newFitsOld } = relate(before, after, edge);
    if (oldFitsNew === "yes" && newFitsOld === "yes") return [];
  }
  return before || after ? [deltaAt(place, "type", side(before), side(after))] : [];
}

export function memberFacetDeltas(place: DeltaPlace, before: Member, after: Member, edge: Edge): Delta[] {
  return [...typeDeltas(place, before.type, after.type, edge), ...plainMemberDeltas(place, before, after)];
}

/** Objects written inline have no symbol, so their fields are compared where they stand. */
function inlineDeltas(place: DeltaPlace, before: Type, after: Type, edge: Edge): Delta[] {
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
