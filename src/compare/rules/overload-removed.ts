import { signatureText } from "../../model/notation.ts";
import { say } from "../../model/sentence.ts";
import { lost } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const overloadRemoved: Rule<"overload"> = {
  id: "overload-removed",
  facet: "overload",
  kind: "removed",
  verdict: "Breaking",
  explanation: "A way to call a function or class is gone, and none of those that remain takes the same arguments.",
  judge(delta, edge) {
    const signature = lost(delta);
    if (!signature) return undefined;
    const { name } = delta.place.member ?? delta.place.symbol;
    return {
      severity: "breaking",
      title: (subject) => say`${subject.all} ${subject.verb("loses", "lose")} an overload`,
      before: signatureText(name, signature, { notation: edge.language.notation }),
      advice: say`Move such calls to one of the signatures that remain.`,
    };
  },
};
