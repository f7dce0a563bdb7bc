import { code, say } from "../../model/sentence.ts";
import { gained } from "../delta.ts";
import type { Rule } from "../rule.ts";
import { requirementText } from "../wording.ts";

export const madeRequired: Rule<"required"> = {
  id: "made-required",
  facet: "required",
  kind: "changed",
  verdict: "Breaking in an input; compatible in an output",
  explanation: "Something optional is now required. Users must give such an input, and can count on such an output.",
  judge(delta, edge) {
    const { direction, parameter, member, old, symbol, nested } = delta.place;
    const [was, now] = [old?.parameter ?? old?.member, parameter ?? member];
    if (!gained(delta) || !was || !now) return undefined;
    const texts = {
      before: requirementText(was, edge),
      after: requirementText(now, edge),
    };
    if (direction === "output" || (edge.language.semantics.isPartial?.(symbol) && !nested && !parameter))
      return {
        severity: "compatible",
        title: (subject) => say`${subject.all} ${subject.verb("is", "are")} now always present`,
        ...texts,
      };
    return {
      severity: "breaking",
      title: (subject) => say`${subject.all} ${subject.verb("is", "are")} now required`,
      advice:
        was.value && was.value.text !== "None"
          ? say`Give it wherever you left it out. The default was ${code(was.value.text)}.`
          : say`Give it wherever you left it out.`,
      ...texts,
    };
  },
  summary: (subject) => say`${subject.count} are no longer optional`,
};
