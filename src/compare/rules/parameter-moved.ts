import { say } from "../../model/sentence.ts";
import { both } from "../delta.ts";
import { isCalledByKeyword } from "../parameters.ts";
import type { Rule } from "../rule.ts";

export const parameterMoved: Rule<"position"> = {
  id: "parameter-moved",
  facet: "position",
  kind: "changed",
  verdict: "Breaking; a caution in a Pulumi SDK, which is called by keyword",
  explanation:
    "A positional parameter has another position, so arguments passed by position land in the wrong place. A Pulumi function that gains its first input breaks, since its options were all that a call passed.",
  judge(delta) {
    const positions = both(delta);
    if (!positions) return undefined;
    return {
      severity: isCalledByKeyword(delta.place) ? "caution" : "breaking",
      title: (subject) => say`${subject.all} ${subject.verb("has another position", "have other positions")}`,
      before: `position ${positions[0] + 1}`,
      after: `position ${positions[1] + 1}`,
      advice: isCalledByKeyword(delta.place)
        ? say`Calls that pass these arguments by name, as is usual here, need no change.`
        : delta.place.parameter?.passing === "position"
          ? say`Put these arguments in the new order.`
          : say`Pass these arguments by name.`,
    };
  },
};
