import { say } from "../../model/sentence.ts";
import { both } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const tokenChanged: Rule<"token"> = {
  id: "token-changed",
  facet: "token",
  kind: "changed",
  verdict: "Breaking; compatible where the old token is kept as an alias",
  explanation: "A resource has another type token, so existing instances are replaced unless an alias ties them to it.",
  judge(delta) {
    const tokens = both(delta);
    if (!tokens) return undefined;
    const [{ name: before }, { name: after, aliases }] = tokens;
    const aliased = aliases?.includes(before);
    return {
      severity: aliased ? "compatible" : "breaking",
      title: (subject) =>
        say`${subject.all} ${subject.verb("has", "have")} another type token${aliased ? ", with the old one as an alias" : ""}`,
      before,
      after,
      advice: aliased ? undefined : say`Give existing resources an alias to the old type, or they will be replaced.`,
    };
  },
};
