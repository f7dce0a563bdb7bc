import { say } from "../../model/sentence.ts";
import type { Rule } from "../rule.ts";
import { classifyTypeChange, extraOptions, inTitle, isResult, typeVerdict } from "../type-verdict.ts";
import { plainType } from "../wording.ts";

export const typeNarrowed: Rule<"type"> = {
  id: "type-narrowed",
  facet: "type",
  kind: "changed",
  verdict: "Breaking in an input; compatible in an output",
  explanation:
    "A type allows only part of what it did. Users who pass it may be passing a value that is no longer allowed. Narrowing an input from `Any` is a caution, since `Any` promised nothing.",
  judge(delta, edge) {
    const change = classifyTypeChange(delta, edge);
    const { place } = delta;
    if (change?.newFitsOld !== "yes") return undefined;
    const extra = extraOptions(change, "before", edge);
    const verdict = typeVerdict(change, place, edge, "a narrower type");
    const less = inTitle(extra, edge);
    if (!extra || !less) return verdict;
    return {
      ...verdict,
      edit: JSON.stringify([isResult(place), place.direction, plainType(extra, edge)]),
      title: (subject) =>
        place.direction === "input"
          ? say`${subject.all} no longer ${subject.verb("takes", "take")} ${less}`
          : say`${subject.all} can no longer ${isResult(place) ? "return" : "be"} ${less}`,
    };
  },
  summary: (subject) => say`${subject.count} have narrower types`,
};
