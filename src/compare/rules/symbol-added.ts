import { say } from "../../model/sentence.ts";
import { gained } from "../delta.ts";
import type { Rule } from "../rule.ts";
import { declaration } from "../wording.ts";

export const symbolAdded: Rule<"symbol"> = {
  id: "symbol-added",
  facet: "symbol",
  kind: "added",
  topic: "added",
  verdict: "Compatible",
  explanation: "A new class, function, type or constant. Its members come with it and are not listed.",
  judge(delta, edge) {
    const symbol = gained(delta);
    if (!symbol || symbol.unexported) return undefined;
    return {
      severity: "compatible",
      title: (subject) =>
        say`${subject.owners} has ${subject.verb(`a new ${subject.noun}, `, `${subject.count.replace(" ", " new ")}: `)}${subject.names}`,
      after: symbol.twin ? undefined : declaration(symbol, edge),
      docs: symbol.docs,
    };
  },
};
