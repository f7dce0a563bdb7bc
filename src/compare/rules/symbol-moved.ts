import { code, say } from "../../model/sentence.ts";
import { lost } from "../delta.ts";
import { unlistedAt } from "../paths.ts";
import type { Rule } from "../rule.ts";

export const symbolMoved: Rule<"path"> = {
  id: "symbol-moved",
  facet: "path",
  kind: "changed",
  verdict: "Compatible",
  explanation: "A symbol has a new home, and its old path still leads to it.",
  judge(delta, edge) {
    const path = lost(delta);
    if (path === undefined || path !== delta.place.old?.symbol.id || unlistedAt(edge.after, path) === undefined)
      return undefined;
    const { namespace, id } = delta.place.symbol;
    return {
      severity: "compatible",
      edit: namespace,
      title: (subject) => say`${subject.all} moved to ${code(namespace)}, and can still be imported as before`,
      before: path,
      after: id,
    };
  },
};
