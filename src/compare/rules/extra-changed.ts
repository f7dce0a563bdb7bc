import { code, say } from "../../model/sentence.ts";
import { gained, lost } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const extraChanged: Rule<"extra"> = {
  id: "extra-changed",
  facet: "extra",
  kind: "packaging",
  verdict: "Caution where an extra is removed; else compatible",
  explanation: "The package offers a new set of optional dependencies, or no longer offers one.",
  judge(delta) {
    const added = gained(delta);
    if (added !== undefined) return { severity: "compatible", title: () => say`There is a new extra, ${code(added)}` };
    return {
      severity: "caution",
      title: () => say`The extra ${code(lost(delta) ?? "")} is removed`,
      advice: say`Installers only warn of an unknown extra. Depend directly on what it brought.`,
    };
  },
  summary: (subject) => say`${subject.count} came or went`,
};
