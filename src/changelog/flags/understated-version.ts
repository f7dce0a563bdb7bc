import { counted, say } from "../../model/sentence.ts";
import { admitsBreaks, bumpBetween } from "../../model/version.ts";
import type { FlagRule } from "./flag.ts";

export const understatedVersion: FlagRule = {
  id: "understated-version",
  label: "understated version",
  raise({ from, to, entries }) {
    const breaks = entries.filter(({ severity }) => severity === "breaking").length;
    if (breaks === 0 || from === null || to === null || admitsBreaks(from, to)) return undefined;
    return say`${from} → ${to} is a ${bumpBetween(from, to) ?? ""} step, yet it has ${counted(breaks, "breaking change")}.`;
  },
};
