// The deltas among the fields of two objects, and among the other keys that they allow.

import { type Delta, type DeltaPlace, deltaAt, differing, side } from "../../../compare/delta.ts";
import { plainMemberDeltas } from "../../../compare/described.ts";
import { relate } from "../../../compare/edge.ts";
import { matches } from "../../../model/constraints.ts";
import type { Member } from "../../../model/symbol.ts";
import { isPrimitive, primitive, type Type } from "../../../model/type.ts";
import { type ObjectType, restOf } from "./branches.ts";
import { type ConstraintEdit, constraintDeltas } from "./constraints.ts";
import type { Walk } from "./walk.ts";

const ANY = primitive("unknown");

export function stepInto(place: DeltaPlace, step: string): DeltaPlace {
  const { holder, path = [] } = place.nested ?? {};
  return { ...place, nested: { holder, path: [...path, step] } };
}

export function objectDeltas(outer: DeltaPlace, before: ObjectType, after: ObjectType, walk: Walk): Delta[] {
  const travels = (member?: Member): member is Member =>
    member !== undefined && (member.direction ?? outer.direction) === outer.direction;
  const at = (member: Member, was?: Member): DeltaPlace => {
    const { nested, ...place } = stepInto(outer, member.name);
    const siblings = { before: before.members, after: after.members };
    const old = outer.old && { symbol: outer.old.symbol, member: was };
    return { ...place, member, parameter: undefined, call: undefined, old, nested: nested && { ...nested, siblings } };
  };
  const byName = ({ members }: ObjectType): Map<string, Member> => new Map(members.map((one) => [one.name, one]));
  const [olds, news] = [byName(before), byName(after)];
  const absent = side<Member>(undefined);
  return [
    ...before.members.filter(travels).flatMap((was) => {
      const member = news.get(was.name);
      if (travels(member)) return fieldDeltas(at(member, was), was, member, walk);
      return member && outer.direction === "input"
        ? differing(at(member, was), "readonly", undefined, true)
        : [deltaAt(at(was, was), "member", side(was), absent)];
    }),
    ...after.members
      .filter((member) => travels(member) && !travels(olds.get(member.name)))
      .flatMap((member) => {
        // Its key may have been allowed before, with a type of its own.
        const earlier = before.patterned?.find(({ pattern }) => matches(pattern, member.name))?.type ?? before.rest;
        const narrows =
          earlier &&
          outer.direction === "input" &&
          !isPrimitive(earlier, "unknown") &&
          relate(earlier, member.type ?? ANY, walk.edge).oldFitsNew !== "yes";
        return [
          deltaAt(at(member), "member", absent, side(member)),
          ...(narrows ? walk.compare(at(member), earlier, member.type ?? ANY, walk) : []),
        ];
      }),
    ...otherKeyDeltas(outer, before, after, walk),
  ];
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
