import type { Member, Signature } from "../model/symbol.ts";
import { type Delta, deltaAt, differing, type Place, side } from "./delta.ts";
import type { Edge } from "./edge.ts";
import { docsDeltas, memberFacetDeltas, typeDeltas } from "./facets.ts";
import { envelopeOf, pairOverloads, takesEveryCall } from "./overloads.ts";
import { pairParameters, positionOf } from "./parameters.ts";

export function signatureDeltas(place: Place, before: Signature[], after: Signature[], edge: Edge): Delta[] {
  if (before.length === after.length) {
    return pairOverloads(before, after).flatMap(([old, next]) => {
      const takenElsewhere =
        after.length > 1 && !takesEveryCall(old, next, edge) && after.find((other) => takesEveryCall(old, other, edge));
      return callDeltas(place, old, takenElsewhere || next, edge);
    });
  }
  const takers = before.map((old) => after.find((next) => takesEveryCall(old, next, edge)));
  const dropped = after.length < before.length ? before.filter((_, index) => !takers[index]) : [];
  // What a further overload returns is no concern of the calls that exist.
  const { returns } = envelopeOf(takers.every((taker) => taker !== undefined) ? takers : after);
  return [
    ...(before.length && after.length
      ? callDeltas(place, envelopeOf(before), { ...envelopeOf(after), returns }, edge)
      : []),
    ...dropped.map((old) => deltaAt(place, "overload", side(old), side<Signature>(undefined))),
  ];
}

function callDeltas(outer: Place, before: Signature, after: Signature, edge: Edge): Delta[] {
  const call: Place = { ...outer, direction: "output", call: { before, after } };
  const at = (parameter: Member, old?: Member): Place => ({
    ...call,
    direction: "input",
    parameter,
    old: call.old && { ...call.old, parameter: old },
  });
  const pairs = pairParameters(before, after);
  const paired = new Set(pairs.values());
  const absent = side<Member>(undefined);
  return [
    ...before.parameters
      .filter((old) => !pairs.has(old))
      .map((old) => deltaAt(at(old, old), "parameter", side(old), absent)),
    ...after.parameters
      .filter((next) => !paired.has(next))
      .map((next) => deltaAt(at(next), "parameter", absent, side(next))),
    ...before.parameters.flatMap((old) => {
      const next = pairs.get(old);
      if (!next) return [];
      const place = at(next, old);
      return [
        ...differing(place, "passing", old.passing, next.passing),
        ...differing(place, "position", positionOf(old, before), positionOf(next, after)),
        ...memberFacetDeltas(place, old, next, edge),
      ];
    }),
    ...differing(call, "async", before.async, after.async),
    ...typeDeltas(call, before.returns, after.returns, edge),
    ...docsDeltas(call, before.returnsDocs, after.returnsDocs),
  ];
}
