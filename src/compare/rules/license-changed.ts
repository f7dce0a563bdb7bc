import { code, say } from "../../model/sentence.ts";
import { both } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const licenseChanged: Rule<"license"> = {
  id: "license-changed",
  facet: "license",
  kind: "packaging",
  verdict: "Caution",
  explanation: "The package states another licence.",
  judge(delta) {
    const licenses = both(delta);
    if (!licenses) return undefined;
    const [before, after] = licenses;
    return {
      severity: "caution",
      title: () => say`The licence is now ${code(after)}, not ${code(before)}`,
      before,
      after,
      advice: say`Check that its terms suit your use.`,
    };
  },
};
