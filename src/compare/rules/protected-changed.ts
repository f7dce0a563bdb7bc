import { say } from "../../model/sentence.ts";
import { lost } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const protectedChanged: Rule<"protected"> = {
  id: "protected-changed",
  facet: "protected",
  kind: "changed",
  verdict: "Breaking where a member becomes protected; else compatible",
  explanation: "Only subclasses can now reach a member, or anyone can. One that becomes private is removed.",
  judge(delta) {
    if (lost(delta))
      return {
        severity: "compatible",
        title: (subject) => say`${subject.all} ${subject.verb("is", "are")} now public`,
      };
    return {
      severity: "breaking",
      title: (subject) => say`${subject.all} ${subject.verb("is", "are")} now protected`,
      advice: say`Use it only from a subclass.`,
    };
  },
};
