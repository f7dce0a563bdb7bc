// How the constraints of two types differ, one keyword at a time.

import { type Delta, type DeltaPlace, deltaAt, side } from "../../../compare/delta.ts";
import {
  type ConstraintEdit,
  type Constraints,
  type Effect,
  isMultiple,
  type Validation,
} from "../../../model/constraints.ts";
import { distinct } from "../../../model/order.ts";

/** Each format holds all that the next one does. */
const WIDER_FORMATS = [
  ["int64", "int32"],
  ["double", "float"],
  ["uri-reference", "uri"],
  ["iri", "uri"],
];

export function constraintEdits(before: Constraints = {}, after: Constraints = {}): ConstraintEdit[] {
  const edit = (keyword: string, old: unknown, next: unknown, effect: Effect): ConstraintEdit[] =>
    old === next ? [] : [{ keyword, before: old?.toString(), after: next?.toString(), effect }];
  const byPresence = (old: unknown, next: unknown, both: Effect = "unknown"): Effect =>
    old === undefined ? "narrowed" : next === undefined ? "widened" : both;
  const limits = (
    ["minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties"] as const
  ).flatMap((key) => {
    const rose = (after[key] ?? 0) > (before[key] ?? 0);
    return edit(
      key,
      before[key],
      after[key],
      byPresence(before[key], after[key], rose === key.startsWith("min") ? "narrowed" : "widened"),
    );
  });
  const bounds = (
    [
      ["minimum", "exclusiveMinimum", 1],
      ["maximum", "exclusiveMaximum", -1],
    ] as const
  ).flatMap(([key, open, sign]) => {
    const [old, next] = [before, after].map((one) => one[key] ?? one[open]);
    const text = (one: Constraints): unknown =>
      one[open] === undefined ? (one.digits?.[key] ?? one[key]) : `${one[open]}, exclusive`;
    const [digits, newDigits] = [before.digits?.[key], after.digits?.[key]];
    const tighter =
      digits && newDigits
        ? BigInt(newDigits) > BigInt(digits) === sign > 0
        : old === next
          ? after[open] !== undefined
          : (next ?? 0) * sign > (old ?? 0) * sign;
    return edit(key, text(before), text(after), byPresence(old, next, tighter ? "narrowed" : "widened"));
  });
  const coarser = isMultiple(before.multipleOf ?? 1, after.multipleOf ?? 1) ? "widened" : "narrowed";
  const holds = (wide?: string, narrow?: string): boolean => WIDER_FORMATS.some(([a, b]) => a === wide && b === narrow);
  const format = holds(after.format, before.format)
    ? "widened"
    : holds(before.format, after.format)
      ? "narrowed"
      : "unknown";
  const [old, next] = [before.other ?? {}, after.other ?? {}];
  return [
    ...limits,
    ...bounds,
    ...edit(
      "multipleOf",
      before.multipleOf,
      after.multipleOf,
      byPresence(before.multipleOf, after.multipleOf, coarser),
    ),
    ...edit("uniqueItems", before.uniqueItems, after.uniqueItems, byPresence(before.uniqueItems, after.uniqueItems)),
    ...edit("format", before.format, after.format, byPresence(before.format, after.format, format)).map(
      (one): ConstraintEdit => (one.before && one.after ? one : { ...one, mild: true }),
    ),
    ...expressionEdits(
      "pattern",
      before.patterns?.map((rule) => ({ rule })),
      after.patterns?.map((rule) => ({ rule })),
    ),
    ...expressionEdits("rule", before.validations, after.validations),
    // A set, or a list with keys, must hold no item twice.
    ...edit(
      "merge type",
      before.merge,
      after.merge,
      !before.merge && after.merge !== "atomic" ? "narrowed" : "unknown",
    ),
    ...edit("discriminator", before.discriminator, after.discriminator, "unknown"),
    ...distinct([...Object.keys(old), ...Object.keys(next)]).flatMap((keyword) => {
      if (keyword === "dependentRequired") return dependentEdits(old[keyword], next[keyword]);
      const standsAlone = /^(not|contains|propertyNames|dependen.*|then|else|anyOf|oneOf)$/.test(keyword);
      return edit(
        keyword,
        old[keyword],
        next[keyword],
        standsAlone ? byPresence(old[keyword], next[keyword]) : "unknown",
      );
    }),
  ];
}

/** Each pair of a field and one that it requires is a condition of its own. */
function dependentEdits(before = "{}", after = "{}"): ConstraintEdit[] {
  const pairsIn = (json: string): string[] =>
    json
      .split(/(?<=\}) and (?=\{)/)
      .flatMap((part) =>
        Object.entries<unknown>(JSON.parse(part)).flatMap(([given, names]) =>
          [names].flat().map((name) => `${given} → ${name}`),
        ),
      );
  const [had, has, keyword] = [pairsIn(before), pairsIn(after), "dependentRequired"];
  return [
    ...has
      .filter((pair) => !had.includes(pair))
      .map((pair): ConstraintEdit => ({ keyword, after: pair, effect: "narrowed" })),
    ...had
      .filter((pair) => !has.includes(pair))
      .map((pair): ConstraintEdit => ({ keyword, before: pair, effect: "widened" })),
  ];
}

/** An expression that took another's place may be stricter or laxer. One that is simply new is stricter. */
function expressionEdits(keyword: string, before: Validation[] = [], after: Validation[] = []): ConstraintEdit[] {
  const text = ({ rule }: Validation): string =>
    keyword === "rule" ? rule.replace(/("[^"]*"|'[^']*')|\s+/g, "$1").replaceAll('"', "'") : rule;
  const only = (own: Validation[], other: Validation[]): Validation[] =>
    own.filter((one) => !other.some((another) => text(another) === text(one)));
  const gone = only(before, after);
  const words = ({ rule }: Validation): string =>
    distinct(rule.match(/(?<=\.)\w+/g) ?? [])
      .sort()
      .join();
  const came = only(after, before).map((next): ConstraintEdit => {
    const index = gone.findIndex(
      (old) => keyword === "pattern" || (old.message && old.message === next.message) || words(old) === words(next),
    );
    const [old] = index < 0 ? [] : gone.splice(index, 1);
    return {
      keyword,
      before: old?.rule,
      after: next.rule,
      message: next.message,
      effect: old ? "unknown" : "narrowed",
    };
  });
  return [
    ...came,
    ...gone.map(({ rule }): ConstraintEdit => ({ keyword, before: rule, effect: "widened", mild: true })),
  ];
}

export function constraintDeltas(place: DeltaPlace, edits: ConstraintEdit[]): Delta[] {
  return edits.map((edit) =>
    deltaAt({ ...place, constraint: edit }, "constraint", side(edit.before), side(edit.after)),
  );
}
