import { code, say } from "../../model/sentence.ts";
import { both } from "../delta.ts";
import type { Rule } from "../rule.ts";
import { shortPath } from "../wording.ts";

export const pathRedirected: Rule<"target"> = {
  id: "path-redirected",
  facet: "target",
  kind: "changed",
  verdict: "Caution",
  explanation:
    "A name now leads to another class or function, and both are in both releases. What differs between the two is listed under that name, with its own severity.",
  judge(delta, edge) {
    const paths = both(delta);
    if (!paths) return undefined;
    const [was = "", now = ""] = paths.map((path) => shortPath(path, edge));
    return {
      severity: "caution",
      edit: paths.join(),
      title: (subject) => say`${subject.all} now ${subject.verb("names", "name")} ${code(now)}, not ${code(was)}`,
      before: paths[0],
      after: paths[1],
      advice: say`To keep what you had, use ${code(was)}.`,
    };
  },
};
