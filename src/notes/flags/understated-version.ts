import { listCountedBreaks } from "../../model/change.ts";
import { counted, say } from "../../model/sentence.ts";
import { admits, bumpBetween } from "../../model/version.ts";
import type { FlagRule } from "./flag.ts";

export const understatedVersion: FlagRule = {
  id: "understated-version",
  label: "understated version",
  raise(comparison) {
    const { from, to } = comparison;
    const breaks = listCountedBreaks(comparison).length;
    if (breaks === 0 || from === null || to === null || admits(from, to, "break")) return undefined;
    // The same version on both sides is work in progress, or a schema that never changes its own.
    if (from === to) return undefined;
    const bump = bumpBetween(from, to);
    return say`${from} → ${to} ${bump ? `is a ${bump} step` : "raises no number"}, yet it has ${counted(breaks, "breaking change")}.`;
  },
};
