import { say } from "../../model/sentence.ts";
import { known } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const stabilityChanged: Rule<"stability"> = {
  id: "stability-changed",
  facet: "stability",
  kind: "changed",
  verdict: "Compatible",
  explanation:
    "Something is now marked as alpha, beta or experimental, or no longer is. Such a mark never lowers the severity of another change.",
  judge(delta) {
    const [before, after] = [known(delta.before), known(delta.after)];
    return {
      severity: "compatible",
      edit: `${before} ${after}`,
      title: (subject) =>
        say`${subject.all} ${subject.verb("is", "are")} ${after ? `now marked as ${after}` : `no longer marked as ${before}`}`,
      before: before ?? "no mark",
      after: after ?? "no mark",
    };
  },
  summary: (subject) => say`${subject.count} have other stability marks`,
};
