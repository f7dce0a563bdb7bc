import { say } from "../../model/sentence.ts";
import { gained, lost } from "../delta.ts";
import type { Rule } from "../rule.ts";
import { plainType } from "../wording.ts";

export const typeDeclared: Rule<"type"> = {
  id: "type-declared",
  facet: "type",
  kind: "changed",
  verdict: "Compatible",
  explanation: "A type annotation was added or dropped. That changes what type checkers see, not what runs.",
  judge(delta, edge) {
    const [added, dropped] = [gained(delta), lost(delta)];
    if (!added && !dropped) return undefined;
    return {
      severity: "compatible",
      edit: String(Boolean(added)),
      sweep: true,
      title: (subject) => say`Type annotations are ${added ? "added to" : "dropped from"} ${subject.all}`,
      before: dropped && plainType(dropped, edge),
      after: added && plainType(added, edge),
    };
  },
};
