import { dependencyText } from "../../model/notation.ts";
import { code, say } from "../../model/sentence.ts";
import { gained } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const dependencyAdded: Rule<"dependency"> = {
  id: "dependency-added",
  facet: "dependency",
  kind: "packaging",
  verdict: "Compatible",
  explanation: "The package needs a further package.",
  judge(delta, edge) {
    const needs = gained(delta);
    if (!needs?.[0]) return undefined;
    const [first] = needs;
    return {
      severity: "compatible",
      title: () =>
        say`The package now ${first.condition === "optional" ? "optionally " : ""}depends on ${code(first.name)}`,
      after: dependencyText(needs, edge.language.notation),
    };
  },
  summary: (subject) => say`${subject.count} are new`,
};
