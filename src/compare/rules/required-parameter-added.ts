import { say } from "../../model/sentence.ts";
import { gained } from "../delta.ts";
import { hasRest, isRest } from "../parameters.ts";
import type { Rule } from "../rule.ts";
import { declaration } from "../wording.ts";

export const requiredParameterAdded: Rule<"parameter"> = {
  id: "required-parameter-added",
  facet: "parameter",
  kind: "added",
  topic: "added",
  verdict: "Breaking; a caution where `*args` or `**kwargs` took it before",
  explanation: "A new parameter has no default, so every existing call lacks it.",
  judge(delta, edge) {
    const parameter = gained(delta);
    const { call } = delta.place;
    if (!parameter?.required || isRest(parameter) || !call) return undefined;
    const takenBefore = hasRest(call.before, parameter.passing === "keyword" ? "rest-keywords" : "rest");
    return {
      severity: takenBefore ? "caution" : "breaking",
      title: (subject) => say`${subject.owners} now ${subject.ownersVerb("requires", "require")} ${subject.names}`,
      after: declaration(parameter, edge),
      docs: parameter.docs,
      advice: say`Pass it in every call.`,
    };
  },
};
