import { isDotted, splitPath } from "../../model/id.ts";
import { code, say } from "../../model/sentence.ts";
import { gained } from "../delta.ts";
import { symbolAt } from "../paths.ts";
import type { Rule } from "../rule.ts";

export const pathAdded: Rule<"path"> = {
  id: "path-added",
  facet: "path",
  kind: "added",
  verdict: "Compatible",
  explanation: "A symbol that was already there can be imported by a shorter path or under another name.",
  judge(delta, edge) {
    const path = gained(delta);
    const { symbol } = delta.place;
    if (path === undefined || symbol.unexported || isDotted(symbol.name)) return undefined;
    const [namespace, name] = splitPath(path);
    // A class's attribute is news as a member.
    if (!edge.after.namespaces.has(namespace) && symbolAt(edge.after, namespace)) return undefined;
    // A longer path under the same name only tells which file holds the symbol.
    if (name === edge.language.semantics.moduleValueName || (path !== symbol.id && name === symbol.name))
      return undefined;
    return {
      severity: "compatible",
      title: (subject) => say`${subject.names} can now be imported from ${code(namespace)}`,
      after: path,
    };
  },
};
