import { code, say } from "../../model/sentence.ts";
import { known } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const wireNameChanged: Rule<"wireName"> = {
  id: "wire-name-changed",
  facet: "wireName",
  kind: "changed",
  verdict: "Caution",
  explanation: "A field has another name in requests and in stored state. Its name in code is the same.",
  judge(delta) {
    const { name } = delta.place.parameter ?? delta.place.member ?? delta.place.symbol;
    const [before, after] = [known(delta.before) ?? name, known(delta.after) ?? name];
    return {
      severity: "caution",
      edit: JSON.stringify([before, after]),
      title: (subject) =>
        say`${subject.all} ${subject.verb("is", "are")} now sent as ${code(after)}, not ${code(before)}`,
      before,
      after,
      advice: say`Update the places that give the old name as a string, such as dictionary keys and resource options.`,
    };
  },
};
