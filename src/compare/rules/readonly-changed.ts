import { say } from "../../model/sentence.ts";
import { lost } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const readonlyChanged: Rule<"readonly"> = {
  id: "readonly-changed",
  facet: "readonly",
  kind: "changed",
  verdict: "Breaking where a field becomes read-only; else compatible",
  explanation: "A field can no longer be assigned, or now can.",
  judge(delta) {
    if (lost(delta)) return { severity: "compatible", title: (who) => say`${who.all} can now be assigned` };
    return {
      severity: "breaking",
      title: (who) => say`${who.all} ${who.verb("is", "are")} now read-only`,
      advice: delta.place.nested
        ? say`Stop sending it. Reading it works as before.`
        : say`Remove assignments to it. Reading it works as before.`,
    };
  },
};
