import { say } from "../../model/sentence.ts";
import { gained, lost } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const tokenAliasChanged: Rule<"tokenAlias"> = {
  id: "token-alias-changed",
  facet: "tokenAlias",
  kind: "changed",
  verdict: "Compatible where an alias is added; a caution where one is dropped",
  explanation:
    "An alias lets a resource take over the state of one of another type, such as the same kind in another API version, without being replaced.",
  judge(delta) {
    const after = gained(delta);
    if (after !== undefined) {
      return {
        severity: "compatible",
        edit: "gained",
        sweep: true,
        after,
        title: (subject) =>
          say`${subject.all} ${subject.verb("gains", "gain")} aliases, to take over resources of other types without replacing them`,
      };
    }
    return {
      severity: "caution",
      sweep: true,
      before: lost(delta),
      title: (subject) => say`${subject.all} ${subject.verb("loses", "lose")} aliases to other resource types`,
      advice: say`If your state still has a resource under a dropped type, add the alias yourself, or it will be replaced.`,
    };
  },
};
