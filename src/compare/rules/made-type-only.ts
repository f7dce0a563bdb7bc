import { say } from "../../model/sentence.ts";
import { lost } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const madeTypeOnly: Rule<"typeOnly"> = {
  id: "made-type-only",
  facet: "typeOnly",
  kind: "changed",
  verdict: "Breaking where a value becomes a type alone; else compatible",
  explanation:
    "A class, enum or other value is now exported with `export type`, or declared as a type alone, so it is gone at run time.",
  judge(delta) {
    if (lost(delta)) {
      return {
        severity: "compatible",
        title: (subject) => say`${subject.all} can now be used as ${subject.verb("a value", "values")} too`,
      };
    }
    return {
      severity: "breaking",
      title: (subject) =>
        say`${subject.all} ${subject.verb("is", "are")} now exported as ${subject.verb("a type", "types")} only`,
      advice: say`Annotations work as before. Replace code that constructs, extends, calls or reads it.`,
    };
  },
};
