import { say } from "../../model/sentence.ts";
import { lost } from "../delta.ts";
import { absorbs, isRest, pairParameters } from "../parameters.ts";
import { removalVerdict } from "../removal.ts";
import type { Rule } from "../rule.ts";
import { parameterSuccessor } from "../successors.ts";
import { buildTarget, declaration, parameterName } from "../wording.ts";

export const parameterRemoved: Rule<"parameter"> = {
  id: "parameter-removed",
  facet: "parameter",
  kind: "removed",
  topic: "removed",
  verdict: "Breaking; a caution where `*args` or `**kwargs` takes its place",
  explanation:
    "A parameter is gone or renamed. The name of a parameter that can only be passed by position does not count. Where `**kwargs` gives way to named parameters, the arguments that worked probably still do.",
  judge(delta, edge) {
    const parameter = lost(delta);
    const { call } = delta.place;
    if (!parameter || !call) return undefined;
    const before = declaration(parameter, edge);
    if (absorbs(call.after, parameter)) {
      return {
        severity: "caution",
        edit: "absorbed",
        title: (subject) =>
          say`${subject.all} ${subject.verb("is", "are")} no longer declared, and ${subject.verb("falls", "fall")} to the variable arguments`,
        before,
        advice: say`Check that the argument still has its effect.`,
      };
    }
    const hasMore = call.after.parameters.length > pairParameters(call.before, call.after).size;
    const isKnown = call.before.keywords ?? (parameter.passing === "rest-keywords" && call.after.closed);
    if (isRest(parameter) && (hasMore || isKnown)) {
      return {
        severity: "caution",
        edit: "spelled out",
        title: (subject) =>
          say`${subject.owners} now ${subject.ownersVerb("takes", "take")} named parameters in place of ${subject.names}`,
        before,
        advice: say`Check that each argument that you pass is among them.`,
      };
    }
    const found = parameterSuccessor(parameter, call.before, call.after);
    const successor = found && {
      name: parameterName(found.next, edge),
      target: { ...buildTarget(delta.place), parameter: found.next.name },
      renamed: found.renamed,
    };
    return { ...removalVerdict(successor), before };
  },
};
