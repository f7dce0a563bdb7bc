import { code, formatList, say } from "../../model/sentence.ts";
import { known } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const environmentChanged: Rule<"environment"> = {
  id: "environment-changed",
  facet: "environment",
  kind: "changed",
  verdict: "Caution",
  explanation: "An input takes its default from other environment variables.",
  judge(delta) {
    const [before, after] = [known(delta.before), known(delta.after)];
    const names = formatList((after ?? before ?? []).map(code));
    return {
      severity: "caution",
      edit: JSON.stringify([before, after]),
      title: (subject) =>
        say`${subject.all} ${after ? "now" : "no longer"} ${subject.verb("defaults", "default")} from ${names}`,
      before: before?.join(", "),
      after: after?.join(", "),
      advice: say`Check which of these variables your environment sets.`,
    };
  },
  summary: (subject) => say`${subject.count} take their defaults from other environment variables`,
};
