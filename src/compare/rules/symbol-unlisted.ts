import { say } from "../../model/sentence.ts";
import { lost } from "../delta.ts";
import { unlistedAt } from "../paths.ts";
import type { Rule } from "../rule.ts";

export const symbolUnlisted: Rule<"symbol"> = {
  id: "symbol-unlisted",
  facet: "symbol",
  kind: "changed",
  verdict: "Caution",
  explanation:
    "A name is no longer offered as public, but can still be imported from where it was. It may go without notice, and changes to it are no longer seen.",
  judge(delta, edge) {
    const old = lost(delta);
    if (!old || unlistedAt(edge.after, old.id) === undefined) return undefined;
    return {
      severity: "caution",
      title: (subject) =>
        say`${subject.all} can still be imported, but ${subject.verb("is", "are")} no longer part of the public API`,
      advice: say`Nothing fails yet. Move to a public name before a later release drops this one.`,
    };
  },
};
