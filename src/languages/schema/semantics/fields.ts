// The deltas among the fields of two objects, and among the other keys that they allow.

import { type Delta, type DeltaPlace, differing } from "../../../compare/delta.ts";
import { plainMemberDeltas } from "../../../compare/described.ts";
import { type Edge, relate } from "../../../compare/edge.ts";
import { fieldAdded, fieldRemoved, nestedPlaces, stepInto, walkFields } from "../../../compare/fields.ts";
import { type ConstraintEdit, matches } from "../../../model/constraints.ts";
import { perObject } from "../../../model/memoized.ts";
import { nestedFields } from "../../../model/nested.ts";
import type { Member } from "../../../model/symbol.ts";
import { isPrimitive, primitive, referencesIn, type Type } from "../../../model/type.ts";
import { type ObjectType, restOf } from "./branches.ts";
import { constraintDeltas } from "./constraints.ts";

export interface Walk {
  edge: Edge;
  /** Takes two named schemas that are compared once for all their uses, if they are the same one. */
  shares(oldId: string, newId: string): boolean;
  /** `shapeDeltas`, for the code that it calls to come back to. */
  compare(place: DeltaPlace, before: Type, after: Type, walk: Walk): Delta[];
  /** The pairs that enclose the one at hand. */
  open: [Type, Type][];
}

const ANY = primitive("unknown");

/** Whether a field is the same and names no schema. One in a shared base is asked about many times. */
const isInert = perObject((was: Member) =>
  perObject(
    (member: Member) =>
      referencesIn(was.type).length === 0 &&
      !nestedFields(was.type).length &&
      JSON.stringify(was) === JSON.stringify(member),
  ),
);

export function objectDeltas(outer: DeltaPlace, before: ObjectType, after: ObjectType, walk: Walk): Delta[] {
  const travels = ({ direction = outer.direction }: Member): boolean => direction === outer.direction;
  const at = nestedPlaces(outer, before.members, after.members);
  const fields = walkFields(before.members.filter(travels), after.members.filter(travels), {
    at,
    changed: (place, was, member) => (isInert(was)(member) ? [] : fieldDeltas(place, was, member, walk)),
    removed: (place, was) => {
      const member = outer.direction === "input" && after.members.find(({ name }) => name === was.name);
      if (member) return differing(at(member, was), "readonly", undefined, true);
      // It was only a name in `required`, and an open object still takes it.
      const wasOnlyRequired = was.required && !was.docs && isPrimitive(was.type, "unknown");
      return wasOnlyRequired && outer.direction === "input" && isPrimitive(restOf(after, walk.edge.after), "unknown")
        ? plainMemberDeltas(place, was, { ...was, required: undefined })
        : fieldRemoved(place, was);
    },
    added: (place, member) => {
      // Its key may have been allowed before, with a type of its own.
      const earlier = before.patterned?.find(({ pattern }) => matches(pattern, member.name))?.type ?? before.rest;
      const narrows =
        earlier &&
        outer.direction === "input" &&
        !isPrimitive(earlier, "unknown") &&
        relate(earlier, member.type ?? ANY, walk.edge).oldFitsNew !== "yes";
      return [...fieldAdded(place, member), ...(narrows ? walk.compare(place, earlier, member.type ?? ANY, walk) : [])];
    },
  });
  return [...fields, ...otherKeyDeltas(outer, before, after, walk)];
}

export function fieldDeltas(place: DeltaPlace, before: Member, after: Member, walk: Walk): Delta[] {
  return [
    ...(before.type && after.type ? walk.compare(place, before.type, after.type, walk) : []),
    ...plainMemberDeltas(place, before, after),
  ];
}

function otherKeyDeltas(place: DeltaPlace, before: ObjectType, after: ObjectType, walk: Walk): Delta[] {
  const { edge } = walk;
  const [rest, newRest] = [restOf(before, edge.before), restOf(after, edge.after)];
  const values = (old: Type, next: Type): Delta[] => walk.compare(stepInto(place, "{}"), old, next, walk);
  const keys = (
    keyword: string,
    old: string | undefined,
    next: string | undefined,
    effect: ConstraintEdit["effect"],
  ): Delta[] => constraintDeltas(place, [{ keyword, before: old, after: next, effect }]);
  const [wasClosed, isClosed] = [isPrimitive(rest, "never"), isPrimitive(newRest, "never")];
  const [olds, news] = [before.patterned ?? [], after.patterned ?? []];
  const gone = olds.filter(({ pattern }) => !news.some((one) => one.pattern === pattern));
  const patterned = news.flatMap(({ pattern, type }) => {
    const old = olds.find((one) => one.pattern === pattern) ?? gone.shift();
    if (old)
      return [
        ...(old.pattern === pattern ? [] : keys("key pattern", old.pattern, pattern, "unknown")),
        ...values(old.type, type),
      ];
    return wasClosed ? keys("key pattern", undefined, pattern, "widened") : values(rest, type);
  });
  const word = (closed: boolean): string =>
    closed ? (edge.after.language === "crd" ? "dropped" : "refused") : "allowed";
  return [
    ...patterned,
    ...gone.flatMap(({ pattern, type }) =>
      isClosed ? keys("key pattern", pattern, undefined, "narrowed") : values(type, newRest),
    ),
    ...(wasClosed !== isClosed
      ? keys("other fields", word(wasClosed), word(isClosed), isClosed ? "narrowed" : "widened")
      : before.rest || after.rest
        ? values(rest, newRest)
        : []),
  ];
}
