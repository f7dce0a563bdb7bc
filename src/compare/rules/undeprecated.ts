import { say } from "../../model/sentence.ts";
import { lost } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const undeprecated: Rule<"deprecated"> = {
  id: "undeprecated",
  facet: "deprecated",
  kind: "changed",
  verdict: "Compatible",
  explanation: "Something is no longer marked as deprecated.",
  judge(delta) {
    if (lost(delta) === undefined) return undefined;
    return {
      severity: "compatible",
      title: (subject) => say`${subject.all} ${subject.verb("is", "are")} no longer marked as deprecated`,
    };
  },
};
