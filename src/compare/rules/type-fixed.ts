import { say } from "../../model/sentence.ts";
import { both } from "../delta.ts";
import type { Rule } from "../rule.ts";
import { typeTexts } from "../wording.ts";

export const typeFixed: Rule<"type"> = {
  id: "type-fixed",
  facet: "type",
  kind: "changed",
  verdict: "A caution in an input; compatible in an output",
  explanation:
    "A generated SDK declares a field that only ever has one value, such as a resource's `kind`, as that value. The SDK sets it whatever is passed, so only type checkers notice.",
  judge(delta, edge) {
    const [before, after] = both(delta) ?? [];
    const { symbol, direction } = delta.place;
    if (!symbol.twin || symbol.kind === "function" || before?.kind !== "primitive" || after?.kind !== "literal")
      return undefined;
    const input = direction !== "output";
    return {
      ...typeTexts(before, after, edge),
      severity: input ? "caution" : "compatible",
      sweep: true,
      title: (subject) =>
        say`${subject.all} ${subject.verb("is", "are")} now declared as the one value that ${subject.verb("it", "each")} can have`,
      advice: input ? say`Your code runs as before. If a type checker objects, leave the argument out.` : undefined,
    };
  },
};
