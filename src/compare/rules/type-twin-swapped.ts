import { say } from "../../model/sentence.ts";
import { referencesIn, type Type } from "../../model/type.ts";
import type { Rule } from "../rule.ts";
import { classifyTypeChange, isSiblingEdit } from "../type-verdict.ts";
import { typeTexts } from "../wording.ts";

export const typeTwinSwapped: Rule<"type"> = {
  id: "type-twin-swapped",
  facet: "type",
  kind: "changed",
  verdict: "Caution",
  explanation:
    "An input of a generated SDK names another form of the same type, such as the input class in place of its dictionary. The old form still runs, but no longer type-checks.",
  judge(delta, edge) {
    const change = classifyTypeChange(delta, edge);
    if (!change || delta.place.direction !== "input" || !isSiblingEdit(change, edge)) return undefined;
    const dicts = (type: Type): number =>
      referencesIn(type).filter(
        (id) => (edge.after.symbols.get(id) ?? edge.before.symbols.get(id))?.twin?.role === "dict",
      ).length;
    const [before, after] = [dicts(change.before), dicts(change.after)];
    if (before === after) {
      const texts = typeTexts(change.before, change.after, edge);
      const advice = say`Pass the new class wherever you passed the old one.`;
      return {
        ...texts,
        severity: "caution",
        sweep: true,
        title: (subject) => say`${subject.all} now ${subject.verb("takes", "take")} another input class`,
        advice,
      };
    }
    const form = before > after ? "input classes, not dictionaries," : "dictionaries, not input classes,";
    return {
      ...typeTexts(change.before, change.after, edge),
      severity: "caution",
      edit: form,
      sweep: true,
      title: (subject) => say`${subject.all} now ${subject.verb("declares", "declare")} ${form} for nested values`,
      advice: say`Your code runs as before, but a type checker may reject it. If so, write the nested values in the declared form.`,
    };
  },
};
