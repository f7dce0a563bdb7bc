import { say } from "../../model/sentence.ts";
import { gained } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const namespaceDeprecated: Rule<"namespaceDeprecated"> = {
  id: "namespace-deprecated",
  facet: "namespaceDeprecated",
  kind: "deprecated",
  verdict: "Compatible",
  explanation: "A whole module is now marked as deprecated. It still works.",
  judge(delta) {
    const message = gained(delta);
    if (message === undefined) return undefined;
    const name = { code: delta.subject, namespace: delta.subject };
    return { severity: "compatible", title: () => say`${name} is deprecated`, notice: { text: message } };
  },
};
