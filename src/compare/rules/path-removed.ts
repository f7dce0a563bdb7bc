import { isDotted, lastPart, parentPath, splitPath } from "../../model/id.ts";
import { code, say } from "../../model/sentence.ts";
import type { ApiSymbol } from "../../model/symbol.ts";
import { lost } from "../delta.ts";
import type { Edge } from "../edge.ts";
import { listPaths, moduleNotice, symbolAt, unlistedAt } from "../paths.ts";
import type { Rule } from "../rule.ts";
import type { Verdict } from "../verdict.ts";
import { shortPath, symbolPhrase } from "../wording.ts";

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
    const namespace = parentPath(path);
    // A nested class loses a path with the class around it, which says it all.
    if (!edge.before.namespaces.has(namespace) && (isDotted(symbol.name) || symbolAt(edge.before, namespace)))
      return undefined;
    return {
      severity: "breaking",
      title: (subject) => say`${subject.names} can no longer be imported from ${code(namespace)}`,
      before: path,
      ...(!symbol.unexported && { after: symbol.id, ...adviseOnPath(path, symbol, edge) }),
    };
  },
};

/** It is the same thing by another path, so the remedy is certain, unless each path that is left is deprecated. */
function adviseOnPath(gone: string, symbol: ApiSymbol, edge: Edge): Partial<Verdict> {
  const noticeAt = (path: string): string | undefined => symbol.deprecated ?? moduleNotice(edge.after, path);
  const path = listPaths(symbol).find((one) => noticeAt(one) === undefined);
  if (path === undefined) {
    const advice = say`What is left of it, in ${code(symbol.namespace)}, is deprecated too.`;
    return { advice, notice: { text: noticeAt(symbol.id) ?? "" } };
  }
  const [namespace, name] = splitPath(path);
  const target = { symbol: symbol.id };
  return {
    advice:
      name === lastPart(gone)
        ? say`Import from ${code(namespace)}.`
        : say`Use ${path === symbol.id ? symbolPhrase(symbol, edge) : { code: shortPath(path, edge), target }}.`,
    successor: { target, path, certain: true },
    example: { before: gone, after: path },
  };
}
