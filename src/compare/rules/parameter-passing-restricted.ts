import { say } from "../../model/sentence.ts";
import { known } from "../delta.ts";
import { isCalledByKeyword } from "../parameters.ts";
import type { Rule } from "../rule.ts";

export const parameterPassingRestricted: Rule<"passing"> = {
  id: "parameter-passing-restricted",
  facet: "passing",
  kind: "changed",
  verdict: "Breaking; a caution in a Pulumi SDK where it becomes keyword-only",
  explanation: "A parameter can now only be passed by name, or only by position.",
  judge(delta) {
    const now = known(delta.after);
    if (!now) return undefined;
    const way = now === "keyword" ? "name" : "position";
    return {
      severity: now === "keyword" && isCalledByKeyword(delta.place) ? "caution" : "breaking",
      edit: way,
      title: (subject) => say`${subject.all} must now be passed by ${way}`,
      advice: say`Change the calls that pass by ${way === "name" ? "position" : "name"}.`,
    };
  },
};
