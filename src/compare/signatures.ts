import type { Generic, Member, Signature } from "../model/symbol.ts";
import { referencesIn, typeKey } from "../model/type.ts";
import { type Delta, type DeltaPlace, deltaAt, differing, side } from "./delta.ts";
import { docsDeltas } from "./described.ts";
import type { Edge } from "./edge.ts";
import { memberFacetDeltas, typeDeltas } from "./facets.ts";
import { buildEnvelope, listSimpleCalls, pairOverloads, requireTheSame, takesEveryCall } from "./overloads.ts";
import { pairParameters, positionOf } from "./parameters.ts";

export function overloadDeltas(place: DeltaPlace, before: Signature[], after: Signature[], edge: Edge): Delta[] {
  const pairs = before.length === after.length ? pairOverloads(before, after) : undefined;
  // A generator's overloads keep their roles. An author may cut the same calls into overloads along other lines.
  if (pairs && (pairs.length === 1 || place.symbol.twin || pairs.every((pair) => requireTheSame(...pair)))) {
    return pairs.flatMap(([old, next]) => [
      ...callDeltas(place, old, next, edge),
      ...genericsDeltas({ ...place, call: { before: old, after: next } }, old.generics, next.generics),
    ]);
  }
  const takers = before.map((old) => after.find((next) => takesEveryCall(old, next, edge)));
  // What a further overload returns is no concern of the calls that exist.
  const { returns } = buildEnvelope(takers.every((taker) => taker !== undefined) ? takers : after);
  const [old, next] = [buildEnvelope(before), { ...buildEnvelope(after), returns }];
  const isTaken = (call: Signature): boolean => after.some((overload) => takesEveryCall(call, overload, edge));
  // Where the envelopes differ, their deltas already say what is lost.
  const dropped = takesEveryCall(old, next, edge)
    ? before.filter((overload) => !listSimpleCalls(overload).every(isTaken))
    : [];
  // Where each old overload still has one that takes its calls, another's order and needs are no concern of those calls.
  const areAllTaken = after.length > 1 && takers.every((taker) => taker !== undefined);
  const isOfOtherCalls = (delta: Delta): boolean =>
    areAllTaken &&
    (delta.facet === "position" ||
      ((delta.facet === "passing" || delta.facet === "required") && delta.after.state === "known"));
  return [
    ...(before.length && after.length
      ? callDeltas(place, old, next, edge).filter((delta) => !isOfOtherCalls(delta))
      : []),
    ...dropped.map((overload) => deltaAt(place, "overload", side(overload), side<Signature>(undefined))),
  ];
}

export function callDeltas(outer: DeltaPlace, before: Signature, after: Signature, edge: Edge): Delta[] {
  const call: DeltaPlace = { ...outer, direction: "output", call: { before, after } };
  const at = (parameter: Member, old?: Member): DeltaPlace => ({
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
    ...differing(call, "async", isAsync(before, after), isAsync(after, before)),
    ...typeDeltas(call, before.returns, after.returns, edge),
    ...docsDeltas(call, before.returnsDocs, after.returnsDocs),
  ];
}

/** An async generator counts only beside a plain function, and not one that says that it returns an async iterator. */
function isAsync(signature: Signature, other: Signature): true | undefined {
  const alike = other.async || other.asyncGenerator || referencesIn(other.returns).some((id) => id.includes("Async"));
  return signature.async ?? (alike ? undefined : signature.asyncGenerator);
}

export function genericsDeltas(place: DeltaPlace, before: Generic[] = [], after: Generic[] = []): Delta[] {
  const key = (generics: Generic[]): string =>
    generics.map((one) => [one.bound, one.default].map((type) => type && typeKey(type))).join(";") + generics.length;
  return key(before) === key(after) && !areReordered(before, after)
    ? []
    : [deltaAt(place, "generics", side(before), side(after))];
}

/** The same names in another order, so that type arguments land in each other's places. */
export function areReordered(before: Generic[], after: Generic[]): boolean {
  const names = after.map(({ name }) => name);
  return (
    before.length === after.length &&
    before.every(({ name }) => names.includes(name)) &&
    before.some(({ name }, at) => names[at] !== name)
  );
}
