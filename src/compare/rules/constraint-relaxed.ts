import { say } from "../../model/sentence.ts";
import { constraintVerdict } from "../constraint-verdict.ts";
import type { Rule } from "../rule.ts";

export const constraintRelaxed: Rule<"constraint"> = {
  id: "constraint-relaxed",
  facet: "constraint",
  kind: "changed",
  verdict: "Compatible in an input; breaking in an output, or a caution for a dropped pattern, rule or format",
  explanation:
    "A schema allows more values, so those who read them may get one that they were promised not to. Further fields in an output harm nobody.",
  judge({ place: { constraint, direction } }) {
    if (constraint?.effect !== "widened") return undefined;
    const harmless =
      direction === "input" || constraint.keyword === "other fields" || constraint.keyword === "key pattern";
    const severity = harmless ? "compatible" : constraint.mild ? "caution" : "breaking";
    return constraintVerdict(constraint, severity, say`Check that your code handles values beyond the old limit.`);
  },
  summary: (subject) => say`${subject.count} have looser constraints`,
};
