import { say } from "../../model/sentence.ts";
import { gained } from "../delta.ts";
import { hasRest, isRest } from "../parameters.ts";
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
    // It may have been accepted all along, among the variable keywords.
    const { call } = delta.place;
    const spelledOut = call !== undefined && hasRest(call.before, "rest-keywords") && !isRest(parameter);
    return {
      severity: "compatible",
      edit: String(spelledOut),
      title: (subject) =>
        spelledOut
          ? say`${subject.owners} now ${subject.ownersVerb("lists", "list")} ${subject.names} among ${subject.ownersVerb("its", "their")} parameters`
          : say`${subject.owners} ${subject.ownersVerb("accepts", "accept")} ${subject.names}`,
      after: declaration(parameter, edge),
      docs: parameter.docs,
    };
  },

  summary: (subject) => say`${subject.owners} ${subject.ownersVerb("gains", "gain")} ${subject.count}`,
};
