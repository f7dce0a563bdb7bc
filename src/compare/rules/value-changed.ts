import { code, say } from "../../model/sentence.ts";
import { both } from "../delta.ts";
import type { Rule } from "../rule.ts";

const OWN_VERSION = /^_*(version(_info|_tuple|_string)?)_*$|^__(build|commit_id|copyright|date)__$/i;

export const valueChanged: Rule<"value"> = {
  id: "value-changed",
  facet: "value",
  kind: "changed",
  verdict: "Caution",
  explanation:
    "A constant, a class attribute or an enum's member has another value. The package's own version number does not count.",
  judge(delta) {
    const values = both(delta);
    const { symbol, member, parameter } = delta.place;
    if (
      !values ||
      parameter ||
      delta.place.nested ||
      OWN_VERSION.test((member ?? symbol).name) ||
      values.some(({ text }) => text === "...")
    )
      return undefined;
    const [before, after] = values;
    const computed = before.computed || after.computed;
    const short = before.text.length <= 30 && after.text.length <= 30;
    return {
      severity: "caution",
      edit: JSON.stringify([before.text, after.text]),
      title(subject) {
        if (computed)
          return say`${subject.all} ${subject.verb("is", "are")} computed differently, and may have another value`;
        return short
          ? say`${subject.all} ${subject.verb("is", "are")} now ${code(after.text)}, not ${code(before.text)}`
          : say`${subject.all} ${subject.verb("has", "have")} another value`;
      },
      before: before.text,
      after: after.text,
      advice: say`Check code and stored data that rely on the old value.`,
    };
  },
  summary: (subject) => say`${subject.count} have other values, or are computed differently`,
};
