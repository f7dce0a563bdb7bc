import { say } from "../../model/sentence.ts";
import { lost } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const abstractChanged: Rule<"abstract"> = {
  id: "abstract-changed",
  facet: "abstract",
  kind: "changed",
  verdict: "Breaking where a member becomes abstract; else compatible",
  explanation: "Subclasses must now provide a member, or no longer must.",
  judge(delta) {
    if (lost(delta))
      return {
        severity: "compatible",
        title: (subject) => say`${subject.all} ${subject.verb("is", "are")} no longer abstract`,
      };
    return {
      severity: "breaking",
      title: (subject) => say`${subject.all} ${subject.verb("is", "are")} now abstract`,
      advice: say`Provide it in your subclasses.`,
    };
  },
};
