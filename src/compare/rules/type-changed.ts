import { say } from "../../model/sentence.ts";
import type { Rule } from "../rule.ts";
import { classifyTypeChange, typeVerdict } from "../type-verdict.ts";

export const typeChanged: Rule<"type"> = {
  id: "type-changed",
  facet: "type",
  kind: "changed",
  verdict: "Breaking where neither type fits the other; a caution where that cannot be told",
  explanation:
    "A type was replaced by one that is neither wider nor narrower, or whose relation to the old one is unknown, as with types from other packages.",
  judge(delta, edge) {
    const change = classifyTypeChange(delta, edge);
    return change && typeVerdict(change, delta.place, edge, "another type");
  },
  summary: (subject) => say`${subject.count} have other types, which may or may not fit the old ones`,
};
