import { code, say } from "../../model/sentence.ts";
import { gained, lost } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const commandChanged: Rule<"command"> = {
  id: "command-changed",
  facet: "command",
  kind: "packaging",
  verdict: "Breaking where a command is removed; else compatible",
  explanation: "The package installs a new command, or no longer installs one.",
  judge(delta) {
    const added = gained(delta);
    if (added !== undefined)
      return { severity: "compatible", title: () => say`The package installs a new command, ${code(added)}` };
    return {
      severity: "breaking",
      title: () => say`The command ${code(lost(delta) ?? "")} is removed`,
      advice: say`Update the scripts that run it.`,
    };
  },
};
