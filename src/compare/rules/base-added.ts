import { code, say } from "../../model/sentence.ts";
import { baseKey } from "../ancestors.ts";
import { gained } from "../delta.ts";
import type { Rule } from "../rule.ts";
import { classLine, plainType, shortPath } from "../wording.ts";

export const baseAdded: Rule<"base"> = {
  id: "base-added",
  facet: "base",
  kind: "changed",
  verdict: "Compatible",
  explanation: "A class descends from a further class.",
  judge(delta, edge) {
    const base = gained(delta);
    if (!base) return undefined;
    const name = plainType(base, edge);
    return {
      severity: "compatible",
      edit: name,
      title: (subject) =>
        say`${subject.all} now ${subject.verb("extends", "extend")} ${code(name === delta.place.symbol.name ? shortPath(baseKey(base), edge) : name)}`,
      before: delta.place.old && classLine(delta.place.old.symbol, edge),
      after: classLine(delta.place.symbol, edge),
    };
  },
};
