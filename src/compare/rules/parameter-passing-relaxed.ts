import { say } from "../../model/sentence.ts";
import { lost } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const parameterPassingRelaxed: Rule<"passing"> = {
  id: "parameter-passing-relaxed",
  facet: "passing",
  kind: "changed",
  verdict: "Compatible",
  explanation: "A parameter that could only be passed by name, or only by position, can now be passed either way.",
  judge(delta) {
    const was = lost(delta);
    if (!was) return undefined;
    return {
      severity: "compatible",
      edit: was,
      title: (subject) => say`${subject.all} can now be passed by ${was === "keyword" ? "position" : "name"} too`,
    };
  },
  summary: (subject) => say`${subject.count} can now be passed by position or by name`,
};
