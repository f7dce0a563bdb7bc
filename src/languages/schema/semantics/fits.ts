// Whether every value that one schema allows is allowed by another. The shared walk cannot lead here: it takes
// equal names for equal types, while a schema's names count for nothing and each of its branches has constraints.

import { type Answer, all, some } from "../../../compare/answer.ts";
import { fitsSome, scalarFits } from "../../../compare/assignable.ts";
import { matches, meets } from "../../../model/constraints.ts";
import type { Snapshot } from "../../../model/snapshot.ts";
import { isPrimitive, primitive, type Type } from "../../../model/type.ts";
import { EVERYTHING, isExclusive, listBranches, type ObjectType, pairItems, restOf } from "./branches.ts";
import { constraintEdits } from "./constraints.ts";

const ANY = primitive("unknown");

/** `from` is the release of the value, and `to` that of the slot. */
export function shapeFits(outerValue: Type, from: Snapshot, outerSlot: Type, to: Snapshot): Answer {
  // A pair that is met again within itself holds if the rest does, which makes recursive types ordinary.
  const answers = new Map<Type, Map<Type, Answer>>();

  function fits(value: Type, slot: Type): Answer {
    const slots = listBranches(slot, to).map(({ type }) => type);
    const answer = all(listBranches(value, from).map(({ type }) => fitsOne(type, slots)));
    // Servers seldom enforce that just one branch of an API's union matches.
    return answer === "yes" && to.language === "jsonschema" && isExclusive(slot, to) && !isExclusive(value, from)
      ? "unknown"
      : answer;
  }

  function fitsOne(value: Type, slots: Type[]): Answer {
    const direct = fitsSome(value, slots, memoizedFits);
    if (direct === "yes" || !isPrimitive(value, "unknown")) return direct;
    return some([direct, all(EVERYTHING.map((one) => fitsOne(one, slots)))]);
  }

  function memoizedFits(value: Type, slot: Type): Answer {
    // A branch that took on its union's constraints is a fresh object each time, but its members are not.
    const identity = (type: Type): Type => (type.kind === "object" ? (type.members as unknown as Type) : type);
    const known = answers.get(identity(value)) ?? new Map<Type, Answer>();
    answers.set(identity(value), known);
    const earlier = known.get(identity(slot));
    if (earlier) return all([earlier, constraintsFit(value, slot)]);
    if (depth >= DEEPEST) return "unknown";
    depth++;
    known.set(identity(slot), "yes");
    const answer = branchFits(value, slot);
    depth--;
    known.set(identity(slot), answer);
    return all([answer, constraintsFit(value, slot)]);
  }
  let depth = 0;

  function branchFits(value: Type, slot: Type): Answer {
    if (isPrimitive(slot, "unknown")) return "yes";
    if (value.kind === "opaque" || slot.kind === "opaque") {
      if (value.kind === "opaque" && slot.kind === "opaque" && value.text === slot.text) return "yes";
      return slot.kind === "opaque" && /^[[{]/.test(slot.text) ? "no" : "unknown";
    }
    if (value.kind === "list")
      return slot.kind === "list" ? all(pairItems(value, slot).map((pair) => fits(...pair))) : "no";
    return value.kind === "object" && slot.kind === "object" ? objectFits(value, slot) : scalarFits(value, slot);
  }

  function objectFits(value: ObjectType, slot: ObjectType): Answer {
    const [rest, slotRest] = [restOf(value, from), restOf(slot, to)];
    const otherKey = (owner: ObjectType, name: string): Type | undefined =>
      owner.patterned?.find(({ pattern }) => matches(pattern, name))?.type;
    const own = new Map(value.members.map((member) => [member.name, member]));
    const wanted = new Set(slot.members.map(({ name }) => name));
    if (slot.members.some(({ name, required }) => required && !own.get(name)?.required)) return "no";
    const [patterns, slotPatterns] = [value.patterned ?? [], slot.patterned ?? []];
    return all([
      ...slot.members.map(({ name, type = ANY }) => {
        const given = own.get(name)?.type ?? otherKey(value, name) ?? value.rest;
        return given ? fits(given, type) : "yes";
      }),
      ...value.members
        .filter(({ name }) => !wanted.has(name))
        .map(({ name, type = ANY }) => fits(type, otherKey(slot, name) ?? slotRest)),
      ...patterns.map(({ pattern, type }) =>
        fits(type, slotPatterns.find((one) => one.pattern === pattern)?.type ?? slotRest),
      ),
      ...slotPatterns
        .filter(({ pattern }) => !patterns.some((one) => one.pattern === pattern))
        .flatMap(({ type }) => [rest, ...patterns.map((one) => one.type)].map((given) => fits(given, type))),
      fits(rest, slotRest),
    ]);
  }

  return fits(outerValue, outerSlot);
}

const DEEPEST = 300;

function constraintsFit(value: Type, slot: Type): Answer {
  if (!slot.constraints) return "yes";
  if (value.kind === "literal" && !value.constraints) {
    const passes = meets(value.value, slot.constraints);
    return passes === undefined ? "unknown" : passes ? "yes" : "no";
  }
  const edits = constraintEdits(value.constraints, slot.constraints).filter(({ after }) => after !== undefined);
  return all(
    edits.map(({ effect, mild }) => (effect === "widened" ? "yes" : effect === "narrowed" && !mild ? "no" : "unknown")),
  );
}
