import { isBuiltIn } from "../../model/built-ins.ts";
import { say } from "../../model/sentence.ts";
import { isPrimitive, listOptions } from "../../model/type.ts";
import type { Rule } from "../rule.ts";
import { classifyTypeChange, extraOptions, inTitle, isResult, typeVerdict } from "../type-verdict.ts";
import { plainType } from "../wording.ts";

export const typeWidened: Rule<"type"> = {
  id: "type-widened",
  facet: "type",
  kind: "changed",
  verdict: "Compatible in an input; breaking in an output, where a new literal value or tagged variant is a caution",
  explanation:
    "A type allows all that it did, and more. Users who read it may now get a value that they do not handle. A first result where there was none is compatible, and an attribute that keeps a constructor's argument is a caution.",
  judge(delta, edge) {
    const change = classifyTypeChange(delta, edge);
    const { place } = delta;
    if (change?.oldFitsNew !== "yes") return undefined;
    const extra = extraOptions(change, "after", edge);
    const verdict = typeVerdict(change, place, edge, "a wider type");
    const more = inTitle(extra, edge);
    const onlyValues =
      extra &&
      listOptions(extra).every((option) => option.kind === "literal") &&
      listOptions(change.before).some((option) => option.kind === "literal");
    if (
      (onlyValues || (extra && edge.language.semantics.areVariants?.(extra, change.before, edge))) &&
      place.direction !== "input"
    ) {
      verdict.severity = "caution";
      verdict.advice = say`If you handle each value in turn, handle the new ones too.`;
    }
    if (!extra || !more) return verdict;
    return {
      ...verdict,
      edit: JSON.stringify([isResult(place), place.direction, plainType(extra, edge)]),
      title: (subject) =>
        place.direction === "input"
          ? say`${subject.all} now also ${subject.verb("takes", "take")} ${more}`
          : say`${subject.all} may now ${isResult(place) ? "return" : "be"} ${more}`,
      advice:
        listOptions(extra).every((option) => isPrimitive(option, "null") || isBuiltIn(option, "undefined")) &&
        place.direction !== "input"
          ? say`Check for ${more} before you use the value.`
          : verdict.advice,
    };
  },
  summary: (subject) => say`${subject.count} have wider types`,
};
