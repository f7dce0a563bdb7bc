import { say } from "../../model/sentence.ts";
import { gained } from "../delta.ts";
import type { Rule } from "../rule.ts";
import { declaration } from "../wording.ts";

export const memberAdded: Rule<"member"> = {
  id: "member-added",
  facet: "member",
  kind: "added",
  topic: "added",
  verdict: "Compatible",
  explanation: "A new method, output or optional field.",
  judge(delta, edge) {
    const member = gained(delta);
    if (!member) return undefined;
    const input = (member.kind === "field" || member.kind === "parameter") && delta.place.direction === "input";
    return {
      severity: "compatible",
      edit: String(input),
      title: (subject) =>
        say`${subject.owners} ${input ? subject.ownersVerb("accepts", "accept") : subject.ownersVerb("gains", "gain")} ${subject.names}`,
      after: declaration(member, edge),
      docs: member.docs,
    };
  },

  summary: (subject) => say`${subject.owners} ${subject.ownersVerb("gains", "gain")} ${subject.count}`,
};
