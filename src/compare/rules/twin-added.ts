import { say } from "../../model/sentence.ts";
import { familyOf } from "../../model/symbol.ts";
import { gained } from "../delta.ts";
import type { Rule } from "../rule.ts";

const FORMS = { args: "input", dict: "dictionary", output: "output" } as const;

export const twinAdded: Rule<"symbol"> = {
  id: "twin-added",
  facet: "symbol",
  kind: "added",
  verdict: "Compatible",
  explanation:
    "A generated SDK offers something that it already had in a further form, such as a dictionary type for an input class.",
  judge(delta, edge) {
    const symbol = gained(delta);
    const role = symbol?.twin?.role;
    if (!role || role === "main" || !edge.oldFamilies.has(familyOf(symbol))) return undefined;
    return {
      severity: "compatible",
      edit: role,
      sweep: true,
      title: (subject) =>
        say`${subject.all} ${subject.verb("is", "are")} new, as the ${FORMS[role]} form of ${subject.verb("an existing type", "existing types")}`,
    };
  },
};
