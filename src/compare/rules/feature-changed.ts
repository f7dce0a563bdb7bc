import { code, say } from "../../model/sentence.ts";
import { gained, lost } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const featureChanged: Rule<"feature"> = {
  id: "feature-changed",
  facet: "feature",
  kind: "changed",
  verdict: "Breaking where one is gone; a caution for a new `status` subresource; else compatible",
  explanation:
    "A custom resource gains or loses a subresource, a short name, a category or a selectable field. With a `status` subresource, ordinary writes no longer set the status.",
  judge(delta) {
    const [before, after] = [lost(delta), gained(delta)];
    const [, what = "", name = ""] = /^(.*) (\S+)$/.exec(before ?? after ?? "") ?? [];
    const splitsStatus = after === "subresource status";
    return {
      severity: before ? "breaking" : splitsStatus ? "caution" : "compatible",
      edit: JSON.stringify([before, after]),
      title: (subject) =>
        say`${subject.all} ${before ? subject.verb("loses", "lose") : subject.verb("gains", "gain")} the ${what} ${code(name)}`,
      advice: before
        ? say`Change the scripts and clients that use it.`
        : splitsStatus
          ? say`Write the status through the subresource.`
          : undefined,
    };
  },
};
