import { say } from "../../model/sentence.ts";
import { givesAdvice } from "../advice/pointers.ts";
import { gainedOutsideBase } from "../ancestors.ts";
import { lost } from "../delta.ts";
import { removalVerdict } from "../removal.ts";
import type { Rule } from "../rule.ts";
import { memberSuccessor } from "../successors.ts";
import { buildTarget, declaration } from "../wording.ts";

export const memberRemoved: Rule<"member"> = {
  id: "member-removed",
  facet: "member",
  kind: "removed",
  topic: "removed",
  verdict: "Breaking",
  explanation:
    "A field, method or enum value is gone. Moving one into a base class is no removal. Where the class now descends from one outside the package, which may provide it, this is a caution.",
  judge(delta, edge) {
    const member = lost(delta);
    const { symbol, old } = delta.place;
    if (!member || !old) return undefined;
    const { nested } = delta.place;
    if (!nested && edge.language.semantics.inheritsBuiltIn?.(symbol, member.name, edge.after)) return undefined;
    const { before = [], after = [] } = nested
      ? (nested.siblings ?? {})
      : { before: old.symbol.members, after: symbol.members };
    const found = memberSuccessor(member, before, after);
    const successor = found && {
      name: found.next.name,
      target: buildTarget({
        ...delta.place,
        member: found.next,
        nested: nested && { ...nested, path: [...nested.path.slice(0, -1), found.next.name] },
      }),
      renamed: found.renamed,
    };
    const isReplaced = found ?? (member.deprecated && givesAdvice(member.deprecated));
    if (!isReplaced && member.kind !== "enum-value" && gainedOutsideBase(old.symbol, symbol, edge)) {
      return {
        severity: "caution",
        title: (subject) =>
          say`${subject.all} ${subject.verb("is", "are")} removed, unless a new base class provides ${subject.verb("it", "them")}`,
        advice: say`The base class is outside this package. Check that it has what you use.`,
      };
    }
    return { ...removalVerdict(successor), before: declaration(member, edge) };
  },
};
