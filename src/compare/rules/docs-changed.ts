import { say } from "../../model/sentence.ts";
import { known } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const docsChanged: Rule<"docs"> = {
  id: "docs-changed",
  facet: "docs",
  kind: "docs",
  verdict: "Compatible",
  explanation: "The words of a docstring changed. Wrapping them anew does not count.",
  judge(delta) {
    const [before, after] = [known(delta.before), known(delta.after)];
    return {
      severity: "compatible",
      edit: editBetween(before ?? "", after ?? ""),
      title: (subject) => say`The docs ${before ? (after ? "changed" : "are removed") : "are new"} for ${subject.all}`,
      before,
      after,
    };
  },
  summary: (subject) => say`The docs changed for ${subject.count}`,
};

/** What was replaced and by what, without the words around it, so that one edit to different texts is seen as one. */
function editBetween(before: string, after: string): string {
  const [old, next] = [before.split(/\s+/), after.split(/\s+/)];
  let start = 0;
  while (start < old.length && old[start] === next[start]) start++;
  let end = 0;
  while (start + end < Math.min(old.length, next.length) && old.at(-1 - end) === next.at(-1 - end)) end++;
  return JSON.stringify([!before, !after, ...[old, next].map((words) => words.slice(start, words.length - end))]);
}
