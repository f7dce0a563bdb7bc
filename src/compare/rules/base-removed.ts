import { code, say } from "../../model/sentence.ts";
import { baseKey, gainedOutsideBase } from "../ancestors.ts";
import { lost } from "../delta.ts";
import type { Rule } from "../rule.ts";
import { plainType } from "../wording.ts";

export const baseRemoved: Rule<"base"> = {
  id: "base-removed",
  facet: "base",
  kind: "changed",
  verdict: "Breaking; a caution where a new base from another package may descend from it",
  explanation:
    "A class no longer descends from another, so `isinstance` checks and `except` clauses that name the old base miss it.",
  judge(delta, edge) {
    const base = lost(delta);
    const { symbol, old } = delta.place;
    if (!base || !old) return undefined;
    const name = plainType(base, edge);
    const perhapsStill =
      !edge.before.symbols.has(baseKey(base)) && gainedOutsideBase(old.symbol, edge.before, symbol, edge.after);
    return {
      severity: perhapsStill ? "caution" : "breaking",
      edit: name,
      title: (who) =>
        say`${who.all} no longer ${who.verb("extends", "extend")} ${code(name)}${perhapsStill ? " directly" : ""}`,
      before: name,
      advice: say`Check code that catches it, tests for it or passes it as ${code(name)}.`,
    };
  },
};
