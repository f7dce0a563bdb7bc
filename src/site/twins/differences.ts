// Where a change of one package did not happen in its counterpart over the same edge.
import type { Change, Comparison, Target } from "../../model/change.ts";
import { type ApiSymbol, familyOf, type Member } from "../../model/symbol.ts";
import { anchorsFor } from "../catalog/slots.ts";
import { findPart, type Kin, listParts, type Outline, type Part, parameterPartsOf } from "./match.ts";

/** What can happen in any language. The order of parameters, `async` and the like belong to one. */
export type Topic = "added" | "removed" | "required" | "optional" | "deprecated" | "type" | "value";

export interface Difference {
  topic: Topic;
  /** In the package that changed: `Client.ship`, and then a parameter. */
  name: string;
  parameter?: string;
  /** Set where a family has inputs and outputs, and only one of the two differs. */
  side?: "input" | "output";
  target: Target;
  /** The counterpart was like this before the edge, or is not like this after it. */
  other: "already" | "still-not";
}

export type Ends = [before: Outline, after: Outline];

type Thing = ApiSymbol | Member;

/** A family, and the steps from it to a member and to a parameter of that. */
interface Subject {
  kin: Kin;
  steps: Part[];
}

const TOPICS: [Topic, RegExp][] = [
  ["added", /^(symbol|(required-)?(member|parameter)|enum-value)-added$/],
  ["removed", /^(symbol|member|parameter)-removed$/],
  ["required", /^made-required$/],
  ["optional", /^made-optional$/],
  ["deprecated", /^deprecated$/],
  ["type", /^type-(changed|narrowed|widened)$/],
  ["value", /^(default|value)-changed$/],
];

/** The changes of `comparison`, which is over the edge `own`, that the edge `other` lacks. */
export function findDifferences(comparison: Comparison, own: Ends, other: Ends): Difference[] {
  const changes = comparison.entries.flatMap(({ items }) => items.flatMap((item) => item.changes));
  const differences = changes.flatMap((change) => findDifference(change, own, other) ?? []);
  // One edit shows in each symbol of a family, and in both its directions.
  const keyOf = ({ topic, name, parameter, target }: Difference): string => {
    const symbol = own.map(({ snapshot }) => snapshot.symbols.get(target.symbol)).find(Boolean);
    return JSON.stringify([topic, symbol?.namespace, name, parameter]);
  };
  const merged = new Map<string, Difference>();
  for (const difference of differences) {
    const known = merged.get(keyOf(difference));
    merged.set(
      keyOf(difference),
      known && known.side !== difference.side ? { ...known, side: undefined } : (known ?? difference),
    );
  }
  return [...merged.values()];
}

function findDifference({ rule, target }: Change, own: Ends, other: Ends): Difference | undefined {
  const [topic] = TOPICS.find(([, rules]) => rules.test(rule)) ?? [];
  if (!topic || !target || target.field) return undefined;
  const subject = subjectAt(own[topic === "removed" ? 0 : 1], target);
  if (!subject || subject.steps.some(({ member }) => member.plumbing)) return undefined;
  const { kin, steps } = subject;
  // Without an owner on both ends, either the owner's own difference says it all, or nothing corresponds.
  if (steps.length > 0 && !other.every((end) => thingIn(end, { kin, steps: steps.slice(0, -1) }))) return undefined;

  const [before, after] = own.map((end) => thingIn(end, subject));
  // A change to a variant alone, such as a further class of a family, leaves the family as it was.
  if (standing(topic, before, after) !== "same") return undefined;
  const [theirsBefore, theirsAfter] = other.map((end) => thingIn(end, subject));
  const theirs = standing(topic, theirsBefore, theirsAfter);
  if (theirs === "same" || theirs === undefined) return undefined;
  // Generators copy a notice into every language's docs, where not every reader takes it for one.
  if (topic === "deprecated" && theirs === "still-not" && /deprecated/i.test(theirsAfter?.docs ?? "")) return undefined;

  const [first, second] = steps;
  const isParameter = first?.side === "parameter";
  return {
    topic,
    name: first && !isParameter ? `${kin.name}.${first.member.name}` : kin.name,
    parameter: (isParameter ? first : second)?.member.name,
    side: first?.side === "input" || first?.side === "output" ? first.side : undefined,
    target,
    other: theirs,
  };
}

/** Whether the topic happened between two states of a thing. Nothing where there is no telling. */
function standing(topic: Topic, before?: Thing, after?: Thing): Difference["other"] | "same" | undefined {
  const going = (was: unknown, is: unknown): Difference["other"] | "same" =>
    is ? (was ? "already" : "same") : "still-not";
  if (topic === "added") return going(before, after);
  if (topic === "removed") return before || after ? going(!before, !after) : undefined;
  if (!before || !after) return undefined;
  const isRequired = (thing: Thing): boolean => "required" in thing && thing.required === true;
  switch (topic) {
    case "required":
      return going(isRequired(before), isRequired(after));
    case "optional":
      return going(!isRequired(before), !isRequired(after));
    case "deprecated":
      return going(before.deprecated !== undefined, after.deprecated !== undefined);
    case "type":
      return going(false, typeText(before) !== typeText(after));
    case "value":
      // A declaration file seldom states a default.
      return before.value && after.value ? going(false, before.value.text !== after.value.text) : undefined;
  }
}

function typeText({ type, signatures }: Thing): string {
  return JSON.stringify([type, signatures?.map(({ returns }) => returns)]);
}

function subjectAt({ snapshot, families }: Outline, target: Target): Subject | undefined {
  const symbol = snapshot.symbols.get(target.symbol);
  const kin = symbol && families.get(familyOf(symbol));
  if (!symbol || !kin) return undefined;
  const { member, parameter } = target;
  if (member === undefined && parameter === undefined) return { kin, steps: [] };
  const parts = listParts(kin);
  const anchors = anchorsFor(symbol, member === undefined ? target : { symbol: symbol.id, member });
  const [part] = anchors.flatMap((anchor) => parts.filter((one) => one.anchor === anchor));
  if (!part || member === undefined || parameter === undefined) return part && { kin, steps: [part] };
  const inner = parameterPartsOf(part).find((one) => one.member.name === parameter);
  return inner && { kin, steps: [part, inner] };
}

function thingIn(outline: Outline, { kin, steps: [first, second] }: Subject): Thing | undefined {
  const found = outline.find(kin);
  if (!found || !first) return found?.symbols[0];
  const part = findPart(outline, listParts(found), first);
  return part && second ? findPart(outline, parameterPartsOf(part), second)?.member : part?.member;
}
