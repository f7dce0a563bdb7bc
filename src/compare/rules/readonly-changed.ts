import { say } from "../../model/sentence.ts";
import { lost } from "../delta.ts";
import type { Rule } from "../rule.ts";
import type { Verdict } from "../verdict.ts";

export const readonlyChanged: Rule<"readonly"> = {
  id: "readonly-changed",
  facet: "readonly",
  kind: "changed",
  verdict: "Breaking where a field becomes read-only; else compatible",
  explanation:
    "A field can no longer be assigned, or now can. In a TypeScript input, which can still be passed as before, the first is at most a caution.",
  judge(delta, edge) {
    if (lost(delta)) return { severity: "compatible", title: (subject) => say`${subject.all} can now be assigned` };
    const title: Verdict["title"] = (subject) => say`${subject.all} ${subject.verb("is", "are")} now read-only`;
    if (edge.language.semantics.readonlyBindsPackage && delta.place.direction === "input") {
      return delta.place.nested
        ? { severity: "compatible", edit: "made", title }
        : { severity: "caution", title, advice: say`Pass it as before, but do not assign it on a value of this type.` };
    }
    return {
      severity: "breaking",
      title,
      advice: delta.place.nested
        ? say`Stop sending it. Reading it works as before.`
        : say`Remove assignments to it. Reading it works as before.`,
    };
  },
  summary: (subject) => say`${subject.count} have changed in whether they can be assigned`,
};
