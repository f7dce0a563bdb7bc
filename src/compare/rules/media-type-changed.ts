import { code, say } from "../../model/sentence.ts";
import { gained } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const mediaTypeChanged: Rule<"member"> = {
  id: "media-type-changed",
  facet: "member",
  kind: "changed",
  topic: "media type",
  verdict: "Breaking where one is gone or a required body is new; else compatible",
  explanation: "A request or a response has a body in a further media type, or no longer has one in some type.",
  judge(delta) {
    const { member, direction } = delta.place;
    if (!member?.http?.mediaType) return undefined;
    const [added, type] = [gained(delta), code(member.http.mediaType)];
    const [one, many] =
      direction === "output"
        ? ["returns", "return"]
        : added?.required
          ? ["requires", "require"]
          : ["accepts", "accept"];
    const breaks = !added || (added.required && direction === "input");
    return {
      severity: breaks ? "breaking" : "compatible",
      edit: `${Boolean(added)} ${one} ${member.http.mediaType}`,
      title: (subject) =>
        say`${subject.owners} ${added ? "now" : "no longer"} ${subject.ownersVerb(one, many)} a body of type ${type}`,
      advice: breaks
        ? added
          ? say`Send one in every request.`
          : say`Move to a media type that remains, if one does.`
        : undefined,
    };
  },
};
