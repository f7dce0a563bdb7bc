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
    if (!member || (member.static && !member.abstract && edge.after.language === "typescript")) return undefined;
    const supplied =
      direction !== "output" &&
      !(symbol.partial && !delta.place.nested) &&
      (member.required ||
        (edge.after.language === "python" && symbol.kind === "interface" && member.kind === "method"));
    if (!supplied && !member.abstract) return undefined;
    const implemented = !delta.place.nested && symbol.kind !== "object";
    return {
      severity: "breaking",
      edit: String(implemented),
      title: (who) =>
        implemented
          ? say`Implementations of ${who.owners} must now provide ${who.names}`
          : say`${who.owners} now ${who.ownersVerb("requires", "require")} ${who.names}`,
      after: declaration(member, edge),
      docs: member.docs,
      advice: implemented
        ? say`Add it to your own implementations.`
        : symbol.operation
          ? say`Send it in every request.`
          : say`Set it wherever you make such a value.`,
    };
  },
};
