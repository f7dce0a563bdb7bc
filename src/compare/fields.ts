// The one walk over two lists of fields: a symbol's members, an object's fields, an operation's parameters.

import type { Member } from "../model/symbol.ts";
import { type Delta, type DeltaPlace, deltaAt, side } from "./delta.ts";

interface FieldWalk {
  /** Where a field is, given the old one that it was. */
  at(member: Member, was?: Member): DeltaPlace;
  /** The new field that an old one became, where that is not the one of the same name. */
  find?(was: Member): Member | undefined;
  changed(place: DeltaPlace, was: Member, member: Member): Delta[];
  removed?(place: DeltaPlace, was: Member): Delta[];
  added?(place: DeltaPlace, member: Member): Delta[];
}

/** The deltas of the old fields in their order, and then those of the new ones. */
export function walkFields(before: Member[], after: Member[], walk: FieldWalk): Delta[] {
  const byName = new Map(after.map((member) => [member.name, member]));
  const { at, find = ({ name }) => byName.get(name), changed, removed = fieldRemoved, added = fieldAdded } = walk;
  const matched = new Set<Member>();
  const olds = before.flatMap((was) => {
    const member = find(was);
    if (!member) return removed(at(was, was), was);
    matched.add(member);
    return changed(at(member, was), was, member);
  });
  return [...olds, ...after.flatMap((one) => (matched.has(one) ? [] : added(at(one), one)))];
}

export function fieldRemoved(place: DeltaPlace, was: Member): Delta[] {
  return [deltaAt(place, "member", side(was), side<Member>(undefined))];
}

export function fieldAdded(place: DeltaPlace, member: Member): Delta[] {
  return [deltaAt(place, "member", side<Member>(undefined), side(member))];
}

export function stepInto(place: DeltaPlace, step: string): DeltaPlace {
  const { holder, path = [] } = place.nested ?? {};
  return { ...place, nested: { holder, path: [...path, step] } };
}

/** The `at` for the fields of an object within a type. */
export function nestedPlaces(outer: DeltaPlace, before: Member[], after: Member[]): FieldWalk["at"] {
  const { holder, path = [] } = outer.nested ?? {};
  return (member, was) => ({
    ...outer,
    member,
    parameter: undefined,
    call: undefined,
    old: outer.old && { symbol: outer.old.symbol, member: was },
    nested: { holder, path: [...path, member.name], siblings: { before, after } },
  });
}
