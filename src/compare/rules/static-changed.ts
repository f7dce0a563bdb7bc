import { say } from "../../model/sentence.ts";
import { gained } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const staticChanged: Rule<"static"> = {
  id: "static-changed",
  facet: "static",
  kind: "changed",
  verdict: "Breaking where a method now needs an instance, and always in TypeScript; else compatible",
  explanation:
    "A method can now be called on the class itself, or no longer can. For a field this is a caution, since classes often declare on themselves what only instances use. In TypeScript a member is reached one way only, so either change breaks.",
  judge(delta, edge) {
    const { member } = delta.place;
    const { staticsAreSeparate } = edge.language.semantics;
    if (gained(delta) && staticsAreSeparate) {
      return {
        severity: "breaking",
        edit: "static",
        title: (subject) => say`${subject.all} ${subject.verb("is", "are")} now static`,
        advice: say`Reach it through the class, not through an instance.`,
      };
    }
    if (gained(delta)) {
      return member?.kind === "method"
        ? { severity: "compatible", title: (subject) => say`${subject.all} can now be called on the class itself` }
        : undefined;
    }
    return {
      severity: member?.kind === "method" || staticsAreSeparate ? "breaking" : "caution",
      title: (subject) => say`${subject.all} now ${subject.verb("needs", "need")} an instance`,
      // A deprecated member's notice says what to do, which may be the very opposite.
      ...(member?.deprecated === undefined
        ? { advice: say`Reach it through an instance, not through the class.` }
        : { notice: { text: member.deprecated } }),
    };
  },
};
