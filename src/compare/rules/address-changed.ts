import { code, say } from "../../model/sentence.ts";
import { both } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const addressChanged: Rule<"address"> = {
  id: "address-changed",
  facet: "address",
  kind: "changed",
  verdict: "Breaking",
  explanation:
    "Requests must be written differently: a parameter has another `style`, or a custom resource another scope or plural.",
  judge(delta) {
    const sides = both(delta);
    if (!sides) return undefined;
    const [[name, before], [, after]] = sides;
    return {
      severity: "breaking",
      edit: JSON.stringify(sides),
      title: (subject) =>
        say`${subject.all} now ${subject.verb("has", "have")} the ${name} ${code(after)}, not ${code(before)}`,
      before,
      after,
      advice: say`Requests in the old form fail. Change the clients and manifests that make them.`,
    };
  },
};
