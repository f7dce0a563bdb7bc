import { say } from "../../model/sentence.ts";
import { constraintVerdict } from "../constraint-verdict.ts";
import type { Rule } from "../rule.ts";

export const constraintChanged: Rule<"constraint"> = {
  id: "constraint-changed",
  facet: "constraint",
  kind: "changed",
  verdict: "Caution",
  explanation:
    "A pattern, a validation rule or a condition such as `if` was replaced, and it cannot be told whether the new one allows all that the old one did.",
  judge({ place: { constraint } }) {
    return (
      constraint &&
      constraintVerdict(constraint, "caution", say`It may allow less, or more. Try your own values against it.`)
    );
  },
  summary: (subject) => say`${subject.count} have other constraints, which may allow less or more`,
};
