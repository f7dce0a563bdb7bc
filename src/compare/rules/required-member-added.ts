import { say } from "../../model/sentence.ts";
import { gained } from "../delta.ts";
import type { Rule } from "../rule.ts";
import { declaration } from "../wording.ts";

export const requiredMemberAdded: Rule<"member"> = {
  id: "required-member-added",
  facet: "member",
  kind: "added",
  topic: "added",
  verdict: "Breaking",
  explanation:
    "Users must now supply something more: a required field of an input, a member of a protocol that they implement, or an abstract method.",
  judge(delta, edge) {
    const member = gained(delta);
    const { symbol, direction } = delta.place;
    const { semantics } = edge.language;
    if (!member || (member.static && !member.abstract && semantics.staticsAreSeparate)) return undefined;
    const supplied =
      direction !== "output" &&
      !(semantics.isPartial?.(symbol) && !delta.place.nested) &&
      (member.required ||
        (semantics.interfaceMethodsAreRequired && symbol.kind === "interface" && member.kind === "method"));
    if (!supplied && !member.abstract) return undefined;
    const implemented = !delta.place.nested && symbol.kind !== "object";
    return {
      severity: "breaking",
      edit: String(implemented),
      title: (subject) =>
        implemented
          ? say`Implementations of ${subject.owners} must now provide ${subject.names}`
          : say`${subject.owners} now ${subject.ownersVerb("requires", "require")} ${subject.names}`,
      after: declaration(member, edge),
      docs: member.docs,
      advice: implemented
        ? say`Add it to your own implementations.`
        : symbol.kind === "operation"
          ? say`Send it in every request.`
          : say`Set it wherever you make such a value.`,
    };
  },
};
