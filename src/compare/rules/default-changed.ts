import { code, say } from "../../model/sentence.ts";
import { known } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const defaultChanged: Rule<"value"> = {
  id: "default-changed",
  facet: "value",
  kind: "changed",
  verdict: "Caution",
  explanation: "An optional input has another default, so calls that leave it out may behave differently.",
  judge(delta) {
    const { parameter, member, direction, old } = delta.place;
    const input =
      parameter ??
      ((member?.kind === "field" || member?.kind === "parameter") && direction === "input" ? member : undefined);
    const [before, after] = [known(delta.before)?.text, known(delta.after)?.text];
    // A default that comes or goes with being required is that change; a stub's `...` hides its default.
    if (!input || input.required || (old?.parameter ?? old?.member)?.required || before === "..." || after === "...")
      return undefined;
    const short = [before, after].every((text) => text === undefined || text.length <= 30);
    return {
      severity: "caution",
      edit: JSON.stringify([before, after]),
      title(subject) {
        if (!short) return say`${subject.all} ${subject.verb("has another default", "have other defaults")}`;
        if (after === undefined)
          return say`${subject.all} no longer ${subject.verb("defaults", "default")} to ${code(before ?? "")}`;
        return say`${subject.all} now ${subject.verb("defaults", "default")} to ${code(after)}${before === undefined ? "" : say`, not ${code(before)}`}`;
      },
      before,
      after,
      advice:
        before === undefined || known(delta.before)?.computed
          ? say`If you leave it out, check that the new default suits you.`
          : say`If you rely on the old default, pass it yourself.`,
    };
  },
};
