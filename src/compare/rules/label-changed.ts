import { code, say } from "../../model/sentence.ts";
import { both } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const labelChanged: Rule<"label"> = {
  id: "label-changed",
  facet: "label",
  kind: "changed",
  verdict: "Caution",
  explanation:
    "An operation has another id or tag. Requests are the same, but generated clients name their methods and classes after these.",
  judge(delta) {
    const sides = both(delta);
    if (!sides) return undefined;
    const [[name, before], [, after]] = sides;
    return {
      severity: "caution",
      edit: JSON.stringify(sides),
      title: (subject) =>
        say`${subject.all} now ${subject.verb("has", "have")} the ${name} ${code(after)}, not ${code(before)}`,
      before,
      after,
      advice: say`Requests are unchanged. If you generate a client, its names will differ.`,
    };
  },
  summary: (subject) => say`${subject.count} have other ids or tags`,
};
