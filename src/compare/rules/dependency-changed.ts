import { dependencyText } from "../../model/notation.ts";
import { distinct } from "../../model/order.ts";
import { code, say } from "../../model/sentence.ts";
import type { Dependency } from "../../model/snapshot.ts";
import { both } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const dependencyChanged: Rule<"dependency"> = {
  id: "dependency-changed",
  facet: "dependency",
  kind: "packaging",
  verdict: "Compatible",
  explanation: "The package needs other versions of a dependency, or needs it under other conditions.",
  judge(delta, { language: { notation } }) {
    const [before, after] = both(delta) ?? [];
    if (!before || !after?.[0]) return undefined;
    const [first] = after;
    const ranges = (needs: Dependency[]): string => distinct(needs.map(({ range }) => range)).join(" or ");
    const what =
      ranges(before) === ranges(after)
        ? say`${code(first.name)} under other conditions`
        : [code(dependencyText([{ name: first.name, range: ranges(after) }], notation))];
    return {
      severity: "compatible",
      title: () => say`The package now needs ${what}`,
      before: dependencyText(before, notation),
      after: dependencyText(after, notation),
    };
  },
  summary: (subject) => say`${subject.count} have other version ranges`,
};
