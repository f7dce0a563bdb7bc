import { say } from "../../model/sentence.ts";
import { gained } from "../delta.ts";
import type { Rule } from "../rule.ts";
import { declaration } from "../wording.ts";

export const parameterAdded: Rule<"parameter"> = {
  id: "parameter-added",
  facet: "parameter",
  kind: "added",
  topic: "added",
  verdict: "Compatible",
  explanation: "A new optional parameter. If it pushes others along, `parameter-moved` says so in the same entry.",
  judge(delta, edge) {
    const parameter = gained(delta);
    if (!parameter) return undefined;
    return {
      severity: "compatible",
      title: (who) => say`${who.owners} ${who.ownersVerb("accepts", "accept")} ${who.names}`,
      after: declaration(parameter, edge),
      docs: parameter.docs,
    };
  },

  summary: (who) => say`${who.owners} ${who.ownersVerb("gains", "gain")} ${who.count}`,
};
