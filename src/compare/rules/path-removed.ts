import { isDotted, splitPath } from "../../model/id.ts";
import { code, say } from "../../model/sentence.ts";
import { lost } from "../delta.ts";
import { unlistedAt } from "../paths.ts";
import type { Rule } from "../rule.ts";
import { symbolPhrase } from "../wording.ts";

export const pathRemoved: Rule<"path"> = {
  id: "path-removed",
  facet: "path",
  kind: "removed",
  verdict: "Breaking",
  explanation: "A symbol is still there, but one of the paths by which it could be imported is gone.",
  judge(delta, edge) {
    const path = lost(delta);
    const { symbol, old } = delta.place;
    if (path === undefined || old?.symbol.unexported || unlistedAt(edge.after, path) !== undefined) return undefined;
    const own = edge.language.semantics.judgeRemoval?.(delta, edge);
    if (own) return own;
    const [namespace, name] = splitPath(path);
    // A nested class loses a path with the class around it, which says it all.
    if (isDotted(symbol.name) && !edge.before.namespaces.has(namespace)) return undefined;
    const sameName = name === symbol.name;
    const instead = sameName
      ? say`Import from ${code(symbol.namespace)} instead.`
      : say`Use ${symbolPhrase(symbol, edge)} instead.`;
    return {
      severity: "breaking",
      title: (subject) => say`${subject.names} can no longer be imported from ${code(namespace)}`,
      before: path,
      ...(!symbol.unexported && {
        after: symbol.id,
        advice: instead,
        successor: { target: { symbol: symbol.id }, renamed: false },
      }),
    };
  },
};
