import { dependencyText } from "../../model/notation.ts";
import { code, say } from "../../model/sentence.ts";
import { known } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const extraDependencyChanged: Rule<"dependency"> = {
  id: "extra-dependency-changed",
  facet: "dependency",
  kind: "packaging",
  verdict: "Compatible",
  explanation: "An extra asks for a further package, for one fewer, or for other versions of one.",
  judge(delta, { language: { notation } }) {
    const [before, after] = [known(delta.before), known(delta.after)];
    const { name, extra } = (after ?? before)?.[0] ?? {};
    if (name === undefined || extra === undefined) return undefined;
    const verb = before ? (after ? "has another requirement on" : "no longer depends on") : "now depends on";
    return {
      severity: "compatible",
      title: () => say`The extra ${code(extra)} ${verb} ${code(name)}`,
      before: before && dependencyText(before, notation),
      after: after && dependencyText(after, notation),
    };
  },
  summary: (subject) => say`${subject.count} of extras changed`,
};
