import { say } from "../../model/sentence.ts";
import type { Rule } from "../rule.ts";
import { classifyTypeChange, isSiblingEdit } from "../type-verdict.ts";
import { typeTexts } from "../wording.ts";

export const typeTwinAccepted: Rule<"type"> = {
  id: "type-twin-accepted",
  facet: "type",
  kind: "changed",
  verdict: "Compatible",
  explanation:
    "An input of a generated SDK takes a further form of the same type, such as a dictionary beside the input class.",
  judge(delta, edge) {
    const change = classifyTypeChange(delta, edge);
    if (change?.oldFitsNew !== "yes" || delta.place.direction !== "input" || !isSiblingEdit(change, edge))
      return undefined;
    return {
      ...typeTexts(change.before, change.after, edge),
      severity: "compatible",
      sweep: true,
      title: (subject) =>
        say`${subject.all} now ${subject.verb("takes", "take")} nested values as either dictionaries or classes`,
    };
  },
};
