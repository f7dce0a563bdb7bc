import { say } from "../../model/sentence.ts";
import { lost } from "../delta.ts";
import type { Rule } from "../rule.ts";
import { requirementText } from "../wording.ts";

export const madeOptional: Rule<"required"> = {
  id: "made-optional",
  facet: "required",
  kind: "changed",
  verdict: "Compatible in an input; breaking in an output",
  explanation:
    "Something required is now optional. Users may leave out such an input, and can no longer count on such an output.",
  judge(delta, edge) {
    const { direction, parameter, member, old } = delta.place;
    const [was, now] = [old?.parameter ?? old?.member, parameter ?? member];
    if (!lost(delta) || !was || !now) return undefined;
    const texts = {
      before: requirementText(was, edge),
      after: requirementText(now, edge),
    };
    if (direction === "input")
      return {
        severity: "compatible",
        title: (subject) => say`${subject.all} ${subject.verb("is", "are")} now optional`,
        ...texts,
      };
    return {
      severity: "breaking",
      title: (subject) => say`${subject.all} may now be missing from what you read`,
      advice: say`Check that it is there before you use it.`,
      ...texts,
    };
  },
  summary: (subject) => say`${subject.count} are now optional`,
};
