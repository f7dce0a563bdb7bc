// Whether a successor can simply be written where the old name stood, and what its users must know if not.
import type { Sentence } from "../../model/change.ts";
import { distinct } from "../../model/order.ts";
import { code, formatList, say } from "../../model/sentence.ts";
import type { Member, Signature } from "../../model/symbol.ts";
import { listOptions, type Type, typeKey } from "../../model/type.ts";
import { type Edge, relate } from "../edge.ts";
import { takesEveryCall } from "../overloads.ts";
import { pairParameters } from "../parameters.ts";
import { plainType } from "../wording.ts";
import type { Candidate, Named, Slot } from "./slot.ts";

/** Words that turn a name's sense around, or give it a unit. */
const TURNING =
  /^(?:no|not|non|never|without|skip|ignore|disabled?|exclude|deny|hide|min|max|[mun]?s|millis\w*|micros\w*|secs?|seconds|minutes|hours|days|bytes|[kmg]i?b|percent|cents)$/;

/** Whether every use of the old thing is a use of the new one, as far as their declarations show. */
export function takesSameValues({ old, place }: Slot, { next, isBeside }: Candidate, edge: Edge): boolean {
  if (!isBeside || turnsMeaning(old.name, next.name)) return false;
  if (place.parameter)
    return "passing" in next && next.passing === "position" ? false : fits(old.type, next.type, edge);
  return standsIn(old, next, edge);
}

/** `cache` and `no_cache`, or `timeout` and `timeout_ms`, take the same types and do not mean the same. */
export function turnsMeaning(before: string, after: string): boolean {
  const [old, next] = [splitWords(before), splitWords(after)];
  const turns = (own: string[], other: string[]): boolean =>
    own.some(
      (word) =>
        !other.includes(word) && (TURNING.test(word) || other.includes(word.replace(/^(?:un|in|dis|non?)/, ""))),
    );
  return turns(old, next) || turns(next, old);
}

/** The same words in another spelling, or the same docs. */
export function meansTheSame(old: Named, next: Named): boolean {
  if (splitWords(old.name).join("") === splitWords(next.name).join("")) return true;
  const bare = ({ docs, name }: Named): string | undefined => docs?.replaceAll(name, "").replace(/\s+/g, " ");
  return Boolean(bare(old)) && bare(old) === bare(next);
}

/** The same type and default, and a word in common. */
export function looksRenamed(old: Named, next: Named): boolean {
  const key = ({ type, value }: Named): string => `${type && typeKey(type)} ${value?.text}`;
  return key(old) === key(next) && sharesWord(old.name, next.name);
}

export function sharesWord(one: string, other: string): boolean {
  return splitWords(one).some((word) => word.length > 2 && splitWords(other).includes(word));
}

/** How an input's successor differs from it, as clauses that follow the successor's name. */
export function listDifferences({ old, place }: Slot, { next }: Candidate, edge: Edge): Sentence[] {
  if (place.direction !== "input" || "id" in old || "id" in next) return [];
  const lost = listOptions(old.type ?? { kind: "primitive", name: "never" })
    .filter((option) => old.type && next.type && relate(option, next.type, edge).oldFitsNew === "no")
    .map((option) => plainType(option, edge).replace(/(?<=\w)[[<].*/s, ""));
  const [was, now] = [old.value, next.value];
  const isOtherDefault = was && now && !was.computed && !now.computed && was.text !== now.text;
  return [
    lost.length > 0 ? say`takes no ${formatList(distinct(lost).map(code))}` : [],
    isOtherDefault ? say`defaults to ${code(now.text)}, not ${code(was.text)}` : [],
    next.passing === "keyword" && old.passing === undefined ? say`must be passed by name` : [],
  ].filter(({ length }) => length > 0);
}

function standsIn(old: Named, next: Named, edge: Edge): boolean {
  const flags = (one: Named): string => ("id" in one ? "" : [one.static, one.readonly, one.protected].join());
  const members = (one: Named): Member[] => ("members" in one && one.members) || [];
  return (
    old.kind === next.kind &&
    flags(old) === flags(next) &&
    old.value?.text === next.value?.text &&
    fits(old.type, next.type, edge) &&
    fits(next.type, old.type, edge) &&
    (old.signatures ?? []).every((call) => next.signatures?.some((other) => answersAlike(call, other, edge))) &&
    members(old).every(({ name }) => members(next).some((member) => member.name === name))
  );
}

function answersAlike(old: Signature, next: Signature, edge: Edge): boolean {
  const pairs = [...pairParameters(old, next)];
  return (
    old.async === next.async &&
    fits(next.returns, old.returns, edge) &&
    takesEveryCall(old, next, edge) &&
    pairs.every(([was, now]) => !was.value || was.value.text === now.value?.text)
  );
}

/** Where only one side declares a type, nothing shows that they agree. */
function fits(value: Type | undefined, place: Type | undefined, edge: Edge): boolean {
  if (!value || !place) return value === place;
  return typeKey(value) === typeKey(place) || relate(value, place, edge).oldFitsNew === "yes";
}

function splitWords(name: string): string[] {
  return name
    .split(/[_\W]+|(?<=[a-z\d])(?=[A-Z])/)
    .filter(Boolean)
    .map((word) => word.toLowerCase());
}
