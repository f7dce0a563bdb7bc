import { signatureText } from "../../model/notation.ts";
import { say } from "../../model/sentence.ts";
import { gained } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const overloadDeprecated: Rule<"deprecatedOverload"> = {
  id: "overload-deprecated",
  facet: "deprecatedOverload",
  kind: "deprecated",
  verdict: "Compatible",
  explanation: "One way to call a function is deprecated, and others are not.",
  judge(delta, edge) {
    const overload = gained(delta);
    const { member, symbol } = delta.place;
    if (!overload) return undefined;
    return {
      severity: "compatible",
      title: (subject) => say`One way to call ${subject.all} is deprecated`,
      before: signatureText((member ?? symbol).name, overload, { notation: edge.language.notation }),
      notice: { text: overload.deprecated ?? "" },
    };
  },
};
