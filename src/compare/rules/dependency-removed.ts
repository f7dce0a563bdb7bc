import { dependencyText } from "../../model/notation.ts";
import { code, say } from "../../model/sentence.ts";
import { lost } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const dependencyRemoved: Rule<"dependency"> = {
  id: "dependency-removed",
  facet: "dependency",
  kind: "packaging",
  verdict: "Compatible",
  explanation:
    "The package no longer needs another package. Code that imports that package must now ask for it itself.",
  judge(delta, edge) {
    const needs = lost(delta);
    if (!needs?.[0]) return undefined;
    const [first] = needs;
    return {
      severity: "compatible",
      title: () => say`The package no longer depends on ${code(first.name)}`,
      before: dependencyText(needs, edge.language.notation),
    };
  },
  summary: (subject) => say`${subject.count} are dropped`,
};
