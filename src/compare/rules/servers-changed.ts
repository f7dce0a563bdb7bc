import { code, formatList, say } from "../../model/sentence.ts";
import { known } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const serversChanged: Rule<"servers"> = {
  id: "servers-changed",
  facet: "servers",
  kind: "changed",
  verdict: "Breaking where no old address remains; a caution where some are gone; else compatible",
  explanation:
    "The base URLs of an operation changed. Where the description now names none, the old ones may well still work, so that is a caution.",
  judge(delta) {
    const [before = [], after = []] = [known(delta.before), known(delta.after)];
    const gone = before.filter((url) => !after.includes(url));
    const moved = gone.length > 0 && gone.length === before.length && after.length > 0;
    const urls = formatList((gone.length > 0 ? gone : after.filter((url) => !before.includes(url))).map(code));
    return {
      severity: moved ? "breaking" : gone.length > 0 ? "caution" : "compatible",
      edit: JSON.stringify([before, after]),
      sweep: true,
      title: (subject) =>
        say`${subject.all} ${subject.verb("is", "are")} ${gone.length > 0 ? "no longer" : "now"} served at ${urls}`,
      before: before.join("\n") || undefined,
      after: after.join("\n") || undefined,
      advice: gone.length > 0 ? say`Check the base URL that your client uses.` : undefined,
    };
  },
};
