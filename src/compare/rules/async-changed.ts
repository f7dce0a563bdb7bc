import { code, say } from "../../model/sentence.ts";
import { gained } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const asyncChanged: Rule<"async"> = {
  id: "async-changed",
  facet: "async",
  kind: "changed",
  verdict: "Breaking; a caution in TypeScript",
  explanation:
    "A function became asynchronous, or stopped being so. Its callers get a coroutine in place of the result, or the reverse. A TypeScript function that declares no result may return a promise either way.",
  judge(delta, edge) {
    const now = gained(delta);
    const keyword = delta.place.call?.[now ? "after" : "before"].asyncGenerator ? "async for" : "await";
    return {
      severity: edge.language.semantics.awaitIsOptional ? "caution" : "breaking",
      edit: `${now} ${keyword}`,
      title: (subject) =>
        say`${subject.all} ${subject.verb("is", "are")} ${now ? "now" : "no longer"} ${code("async")}`,
      advice: say`${now ? "Add" : "Remove"} ${code(keyword)} at each call.`,
    };
  },
};
