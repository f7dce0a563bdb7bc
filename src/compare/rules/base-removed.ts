import { code, say } from "../../model/sentence.ts";
import { baseKey, gainedOutsideBase, listAncestors } from "../ancestors.ts";
import { lost } from "../delta.ts";
import type { Rule } from "../rule.ts";
import { classLine, plainType, shortPath } from "../wording.ts";

export const baseRemoved: Rule<"base"> = {
  id: "base-removed",
  facet: "base",
  kind: "changed",
  verdict: "Breaking; a caution where the class may still count as one",
  explanation:
    "A class no longer descends from another, so `isinstance` checks and `except` clauses that name the old base miss it. It may still count as one where it has a new base from another package, or where the old base lives on as a deprecated stand-in below its new one.",
  judge(delta, edge) {
    const base = lost(delta);
    const { symbol, old } = delta.place;
    if (!base || !old) return undefined;
    const name = plainType(base, edge);
    const shown = code(name === symbol.name ? shortPath(baseKey(base), edge) : name);
    const perhapsStill = !edge.before.symbols.has(baseKey(base)) && gainedOutsideBase(old.symbol, symbol, edge);
    const kept = edge.matches.get(baseKey(base));
    const lineage = new Set([symbol.id, ...listAncestors(symbol, edge.after, edge.language.semantics).keys()]);
    const standIn = kept?.deprecated !== undefined && kept.bases?.some((other) => lineage.has(baseKey(other)));
    return {
      severity: perhapsStill || standIn ? "caution" : "breaking",
      edit: `${name} ${perhapsStill}`,
      title: (subject) =>
        say`${subject.all} no longer ${subject.verb("extends", "extend")} ${shown}${perhapsStill ? " directly" : ""}`,
      before: classLine(old.symbol, edge),
      after: classLine(symbol, edge),
      advice: say`Check code that catches it, tests for it or passes it as ${shown}.`,
    };
  },
};
