import { code, say } from "../../model/sentence.ts";
import { known } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const constructionChanged: Rule<"construction"> = {
  id: "construction-changed",
  facet: "construction",
  kind: "changed",
  verdict: "Breaking where a class can no longer be constructed or extended; else compatible",
  explanation: "A class became abstract, or its constructor protected or private, or the reverse.",
  judge(delta) {
    const [before, after] = [known(delta.before), known(delta.after)];
    if (!after)
      return {
        severity: "compatible",
        title: (subject) => say`${subject.all} can now be constructed with ${code("new")}`,
      };
    const breaks = !before || after === "private";
    return {
      severity: breaks ? "breaking" : "compatible",
      edit: after,
      title: (subject) =>
        after === "abstract"
          ? say`${subject.all} ${subject.verb("is", "are")} now abstract`
          : say`The constructor of ${subject.all} is now ${after}`,
      advice: !breaks
        ? undefined
        : after === "private"
          ? say`Get instances from the package instead.`
          : say`Construct a subclass instead.`,
    };
  },
};
