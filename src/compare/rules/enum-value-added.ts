import { say } from "../../model/sentence.ts";
import { gained } from "../delta.ts";
import type { Rule } from "../rule.ts";
import { declaration } from "../wording.ts";

export const enumValueAdded: Rule<"member"> = {
  id: "enum-value-added",
  facet: "member",
  kind: "added",
  topic: "added",
  verdict: "Compatible in an input; a caution in an output",
  explanation: "An enum has a new value. Code that handles each value that it may receive does not know this one.",
  judge(delta, edge) {
    const member = gained(delta);
    if (member?.kind !== "enum-value") return undefined;
    const received = delta.place.direction !== "input";
    return {
      severity: received ? "caution" : "compatible",
      title: (subject) =>
        say`${subject.owners} ${subject.ownersVerb("has", "have")} ${subject.verb("a new value,", "new values:")} ${subject.names}`,
      after: declaration(member, edge),
      docs: member.docs,
      advice: received ? say`If you handle each value in turn, handle this one too.` : undefined,
    };
  },
};
