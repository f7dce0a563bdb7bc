import { code, formatList, say } from "../../model/sentence.ts";
import { lost } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const deepImportsClosed: Rule<"deepImports"> = {
  id: "deep-imports-closed",
  facet: "deepImports",
  kind: "removed",
  verdict: "Breaking",
  explanation:
    "An npm package gains an `exports` map, so the files that it does not list can no longer be imported by their paths.",
  judge(delta) {
    const examples = lost(delta)?.slice(0, 3).map(code);
    return (
      examples && {
        severity: "breaking",
        title: () => say`Files such as ${formatList(examples)} can no longer be imported by their paths`,
        advice: say`The package now has an ${code("exports")} map. Import only what that lists.`,
      }
    );
  },
};
