import type { Member } from "../model/symbol.ts";
import { type Type, typeKey } from "../model/type.ts";
import { type Delta, type DeltaPlace, deltaAt, side } from "./delta.ts";
import { plainMemberDeltas } from "./described.ts";
import type { Edge } from "./edge.ts";
import { relate } from "./edge.ts";

export function typeDeltas(place: DeltaPlace, before: Type | undefined, after: Type | undefined, edge: Edge): Delta[] {
  if (before && after) return (edge.language.semantics.typeDeltas ?? wholeTypeDeltas)(place, before, after, edge);
  return before || after ? [deltaAt(place, "type", side(before), side(after))] : [];
}

/** One delta, unless each type is assignable to the other. */
export function wholeTypeDeltas(place: DeltaPlace, before: Type, after: Type, edge: Edge): Delta[] {
  if (before === after || typeKey(before) === typeKey(after)) return [];
  const { oldFitsNew, newFitsOld } = relate(before, after, edge);
  return oldFitsNew === "yes" && newFitsOld === "yes" ? [] : [deltaAt(place, "type", side(before), side(after))];
}

export function memberFacetDeltas(place: DeltaPlace, before: Member, after: Member, edge: Edge): Delta[] {
  return [...typeDeltas(place, before.type, after.type, edge), ...plainMemberDeltas(place, before, after)];
}
