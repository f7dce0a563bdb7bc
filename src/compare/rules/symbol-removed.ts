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
    "A class, function, type or constant is gone from all of its public paths. The entry names a successor where a notice, a changelog or the code shows one, such as the same name in a newer API version. Where a TypeScript module exports everything from another package, which may provide it, this is a caution.",
  judge(delta, edge) {
    const old = lost(delta);
    if (!old || old.unexported) return undefined;
    const { judgeRemoval, findSuccessor = symbolSuccessor } = edge.language.semantics;
    const own = judgeRemoval?.(delta, edge);
    if (own) return own;
    const found = findSuccessor(old, edge);
    const successor = found && {
      name: symbolLabel(found.next, edge),
      target: { symbol: found.next.id },
      renamed: found.renamed,
    };
    return { ...removalVerdict(successor), before: declaration(old, edge) };
  },
};
