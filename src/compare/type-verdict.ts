// What the rules about types have in common.

import { type Sentence, type Severity, worstOf } from "../model/change.ts";
import { code, say } from "../model/sentence.ts";
import { isRecord } from "../model/symbol.ts";
import { isPrimitive, listOptions, mapType, type Type, typeKey, union } from "../model/type.ts";
import type { Answer, Relation } from "./answer.ts";
import { both, type DeltaOf, type DeltaPlace } from "./delta.ts";
import { carriedOver, type Edge, relate } from "./edge.ts";
import type { SubjectPhrase, Verdict } from "./verdict.ts";
import { plainType, typeTexts } from "./wording.ts";

export interface TypeChange extends Relation {
  before: Type;
  after: Type;
  branches?: DeltaPlace["branches"];
}

const SEVERITY: Record<Answer, Severity> = { yes: "compatible", unknown: "caution", no: "breaking" };

/** Longer types are left to the before and after. */
const LONGEST_IN_TITLE = 36;

export function classifyTypeChange(delta: DeltaOf<"type">, edge: Edge): TypeChange | undefined {
  const types = both(delta);
  const { branches } = delta.place;
  return types && { ...(branches ?? relate(...types, edge)), before: types[0], after: types[1], branches };
}

/** Inputs must still take the old values, and outputs must still give only those. */
export function judgeTypeChange({ oldFitsNew, newFitsOld }: Relation, { direction }: DeltaPlace): Severity {
  const asked = direction === "input" ? [oldFitsNew] : direction === "output" ? [newFitsOld] : [oldFitsNew, newFitsOld];
  return worstOf(asked.map((answer) => SEVERITY[answer]));
}

/** The options that one side of a union has beyond the other, if that is all that differs. */
export function extraOptions(change: TypeChange, side: "before" | "after", edge: Edge): Type | undefined {
  if (change.branches) return change.branches[side];
  const before = carriedOver(change.before, edge);
  const [more, fewer] = side === "after" ? [change.after, before] : [before, change.after];
  const shared = new Set(listOptions(fewer).map(typeKey));
  const extra = listOptions(more).filter((option) => !shared.has(typeKey(option)));
  return extra.length > 0 && listOptions(more).length - extra.length === shared.size ? union(extra) : undefined;
}

/** A type as a phrase, if it is short enough for a title. */
export function inTitle(type: Type | undefined, edge: Edge): Sentence | undefined {
  const text = type && plainType(type, edge);
  return text && text.length <= LONGEST_IN_TITLE * (edge.language.semantics.structural ? 2 : 1)
    ? [code(text)]
    : undefined;
}

export function isResult(place: DeltaPlace): boolean {
  return place.call !== undefined && !place.parameter;
}

/** A verdict whose title names both types where they are short, and else says `vague` of them. */
export function typeVerdict(change: TypeChange, place: DeltaPlace, edge: Edge, vague: string): Verdict {
  const texts = typeTexts(change.before, change.after, edge);
  const [was, now] = [inTitle(change.before, edge), inTitle(change.after, edge)];
  const named = was && now && plainType(change.before, edge) !== plainType(change.after, edge);
  const severity = softened(judgeTypeChange(change, place), change, place, edge);
  const verb = (subject: SubjectPhrase): string =>
    isResult(place)
      ? subject.verb("returns", "return")
      : place.direction === "input"
        ? subject.verb("takes", "take")
        : subject.verb("has", "have");
  const typeWord = isResult(place) || place.direction === "input" ? "" : "type ";
  return {
    ...texts,
    severity,
    edit: JSON.stringify([
      isResult(place),
      place.direction,
      plainType(change.before, edge),
      plainType(change.after, edge),
    ]),
    title: (subject) =>
      named
        ? say`${subject.all} now ${verb(subject)} ${typeWord}${now}, not ${was}`
        : say`${subject.all} now ${verb(subject)} ${vague}`,
    advice: severity === "compatible" ? undefined : adviceFor(place, severity),
  };
}

function adviceFor({ direction }: DeltaPlace, severity: Severity): Sentence {
  const doubt = severity === "caution" ? "The two types may or may not fit. " : "";
  if (direction === "input") return say`${doubt}Check that what you pass is of the new type.`;
  return direction === "output"
    ? say`${doubt}Check that code which uses the value handles the new type.`
    : say`${doubt}Check the code that makes or reads such values.`;
}

/** Whether two types differ only in which input siblings of a family they name. */
export function isSiblingEdit({ before, after }: TypeChange, edge: Edge): boolean {
  const byFamily = (type: Type): Type =>
    mapType(type, (part) => {
      const sibling =
        part.kind === "reference"
          ? (edge.after.symbols.get(part.id) ?? edge.before.symbols.get(part.id))?.twin
          : undefined;
      return sibling?.role === "args" || sibling?.role === "dict"
        ? { kind: "opaque", text: `${sibling.family} ${sibling.variant}` }
        : part;
    });
  return typeKey(byFamily(before)) === typeKey(byFamily(after));
}

function softened(severity: Severity, change: TypeChange, place: DeltaPlace, edge: Edge): Severity {
  const { semantics } = edge.language;
  // Nobody uses the result of a function that had none.
  if (isResult(place) && (semantics.isVoid?.(change.before) ?? isPrimitive(change.before, "null"))) return "compatible";
  // An attribute that keeps an argument mostly holds what the user passed, which is of the old type still.
  const { member, call } = place;
  const symbol = edge.after.symbols.get(member?.inheritedFrom ?? "") ?? place.symbol;
  const holdsArgument =
    !call &&
    semantics.attributesHoldArguments &&
    symbol.kind === "class" &&
    !isRecord(symbol) &&
    symbol.signatures?.[0]?.parameters.some(({ name }) => name === member?.name);
  return severity === "breaking" && holdsArgument && change.oldFitsNew !== "no" ? "caution" : severity;
}
