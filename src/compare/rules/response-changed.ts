import { say } from "../../model/sentence.ts";
import { gained } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const responseChanged: Rule<"member"> = {
  id: "response-changed",
  facet: "member",
  kind: "changed",
  topic: "response",
  verdict: "Breaking where a success is gone; a caution where one is new; else compatible",
  explanation:
    "An operation documents a further status, or one fewer. Clients are written for the successes that they know, and for any error.",
  judge(delta) {
    const [added, http] = [gained(delta), delta.place.member?.http];
    if (http?.in !== "status") return undefined;
    const succeeds = /^[23]/.test(http.status ?? "") && delta.place.direction === "output";
    return {
      severity: succeeds ? (added ? "caution" : "breaking") : "compatible",
      edit: String(Boolean(added)),
      title: (subject) =>
        say`${subject.owners} ${added ? "may now answer" : `no longer ${subject.ownersVerb("answers", "answer")}`} with ${subject.names}`,
      docs: added?.docs,
      advice: succeeds ? say`Check which statuses your client takes for success.` : undefined,
    };
  },
};
