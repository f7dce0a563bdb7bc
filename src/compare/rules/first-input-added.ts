import { say } from "../../model/sentence.ts";
import { gained } from "../delta.ts";
import type { Rule } from "../rule.ts";
import { declaration } from "../wording.ts";

export const firstInputAdded: Rule<"parameter"> = {
  id: "first-input-added",
  facet: "parameter",
  kind: "added",
  topic: "added",
  verdict: "Breaking",
  explanation:
    "A Pulumi function had no inputs and now has some. Its SDKs take them ahead of the options, so calls that pass options by position break.",
  judge(delta, edge) {
    const parameter = gained(delta);
    if (!parameter || !edge.language.semantics.callsAreGenerated || delta.place.call?.before.parameters.length !== 0)
      return undefined;
    if (delta.place.symbol.kind !== "function") return undefined;
    return {
      severity: "breaking",
      title: (subject) =>
        say`${subject.owners} ${subject.ownersVerb("takes its", "take their")} first ${subject.verb("input,", "inputs,")} ${subject.names}`,
      after: declaration(parameter, edge),
      docs: parameter.docs,
      advice: say`The inputs now come before the options. Where you pass options, pass the inputs first.`,
    };
  },
};
