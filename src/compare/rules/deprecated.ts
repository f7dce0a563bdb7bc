import { say } from "../../model/sentence.ts";
import { gained } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const deprecated: Rule<"deprecated"> = {
  id: "deprecated",
  facet: "deprecated",
  kind: "deprecated",
  verdict: "Compatible",
  explanation: "A decorator, a warning or the docs now mark something as deprecated. It still works.",
  judge(delta) {
    const message = gained(delta);
    if (message === undefined) return undefined;
    return {
      severity: "compatible",
      title: (subject) => say`${subject.all} ${subject.verb("is", "are")} deprecated`,
      notice: { text: message },
    };
  },
};
