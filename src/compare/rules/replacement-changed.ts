import { say } from "../../model/sentence.ts";
import { gained } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const replacementChanged: Rule<"replaces"> = {
  id: "replacement-changed",
  facet: "replaces",
  kind: "changed",
  verdict: "A caution where a change now replaces the resource; else compatible",
  explanation: "Changing an input now makes Pulumi replace the resource and not update it, or no longer does.",
  judge(delta) {
    const now = gained(delta);
    return {
      severity: now ? "caution" : "compatible",
      title: (subject) => say`Changing ${subject.all} ${now ? "now" : "no longer"} replaces the resource`,
      sweep: now ? undefined : true,
      advice: now && say`Read the preview before you change it on a resource that holds data.`,
    };
  },
};
