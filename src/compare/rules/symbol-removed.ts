import { REQUIRED } from "../../languages/typescript/semantics/module-path.ts";
import { starVerdict } from "../../languages/typescript/semantics/stars.ts";
import { splitPath } from "../../model/id.ts";
import { code, say } from "../../model/sentence.ts";
import { lost } from "../delta.ts";
import { removalVerdict } from "../removal.ts";
import type { Rule } from "../rule.ts";
import { symbolSuccessor } from "../successors.ts";
import { declaration, symbolLabel } from "../wording.ts";

export const symbolRemoved: Rule<"symbol"> = {
  id: "symbol-removed",
  facet: "symbol",
  kind: "removed",
  topic: "removed",
  verdict: "Breaking",
  explanation:
    "A class, function, type or constant is gone from all of its public paths. The entry names a successor where there plainly is one: the same name in a newer API version, a rename, or the name that its deprecation recommended. Where a TypeScript module exports everything from another package, which may provide it, this is a caution.",
  judge(delta, edge) {
    const old = lost(delta);
    if (!old || old.unexported) return undefined;
    const passedOn = starVerdict(old.id, edge);
    if (passedOn) return passedOn;
    const [module, name] = splitPath(old.id);
    if (name === REQUIRED && edge.after.namespaces.has(module)) {
      return {
        severity: "breaking",
        title: () => say`${code("require")} of ${code(module)} no longer gives a value of its own`,
        advice: say`Take what you need from the module by name.`,
        before: declaration(old, edge),
      };
    }
    if (old.customResource?.unserved) {
      return {
        severity: "caution",
        title: (who) => say`${who.all}, which ${who.verb("was", "were")} not served, ${who.verb("is", "are")} removed`,
        advice: say`The upgrade is refused while the CRD's status lists it as stored. Migrate such objects first.`,
      };
    }
    const found = symbolSuccessor(old, edge);
    const successor = found && {
      name: symbolLabel(found.next, edge),
      target: { symbol: found.next.id },
      renamed: found.renamed,
    };
    return { ...removalVerdict(old, successor), before: declaration(old, edge) };
  },
};
