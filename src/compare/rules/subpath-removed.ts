import { code, say } from "../../model/sentence.ts";
import { known } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const subpathRemoved: Rule<"subpath"> = {
  id: "subpath-removed",
  facet: "subpath",
  kind: "removed",
  verdict: "Breaking",
  explanation:
    "An npm package's `exports` map no longer offers a subpath, or no longer offers it to `require`. What it exported is listed in the same entry.",
  judge(delta) {
    const old = known(delta.before);
    if (!old) return undefined;
    const name = code(old.specifier);
    if (known(delta.after)) {
      return {
        severity: "breaking",
        edit: "require",
        title: () => say`${name} no longer comes as CommonJS`,
        advice: say`Load it with ${code("import")}.`,
      };
    }
    return {
      severity: "breaking",
      title: () => say`${name} can no longer be imported`,
      advice: say`Look for what you use among the entry points that remain.`,
      covers: `${old.namespace}.`,
    };
  },
};
