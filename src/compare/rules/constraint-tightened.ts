import { say } from "../../model/sentence.ts";
import { constraintVerdict } from "../constraint-verdict.ts";
import type { Rule } from "../rule.ts";

export const constraintTightened: Rule<"constraint"> = {
  id: "constraint-tightened",
  facet: "constraint",
  kind: "changed",
  verdict: "Breaking in an input; compatible in an output",
  explanation:
    "A schema allows fewer values: a tighter bound, a new pattern or validation rule, a closed object. A new `format`, which not every validator enforces, and a rule about a new field are cautions.",
  judge({ place: { constraint, direction } }) {
    if (constraint?.effect !== "narrowed") return undefined;
    const severity = direction === "output" ? "compatible" : constraint.mild ? "caution" : "breaking";
    return constraintVerdict(constraint, severity, say`Check that the values that you give still pass.`);
  },
  summary: (subject) => say`${subject.count} have tighter constraints`,
};
