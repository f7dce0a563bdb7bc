import { say } from "../../model/sentence.ts";
import { gained } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const secretChanged: Rule<"secret"> = {
  id: "secret-changed",
  facet: "secret",
  kind: "changed",
  verdict: "Compatible where a value becomes secret; else a caution",
  explanation: "A resource's input or output is now kept secret in state and logs, or no longer is.",
  judge(delta) {
    if (gained(delta))
      return {
        severity: "compatible",
        title: (subject) => say`${subject.all} ${subject.verb("is", "are")} now secret`,
      };
    return {
      severity: "caution",
      title: (subject) => say`${subject.all} ${subject.verb("is", "are")} no longer secret`,
      advice: say`The value may now appear in plain text in state and logs. Mark it as secret yourself if it must not.`,
    };
  },
};
