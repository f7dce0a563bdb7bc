import { code, say } from "../../model/sentence.ts";
import type { FlagRule } from "./flag.ts";

export const licenseChanged: FlagRule = {
  id: "license-changed",
  label: "licence changed",
  raise({ entries }, { before, after }) {
    const [old, next] = [before.packaging.license, after.packaging.license];
    const isChanged = entries.some(({ items }) => items[0]?.changes[0]?.rule === "license-changed");
    if (old === undefined || next === undefined || !isChanged) return undefined;
    return say`The licence changed from ${code(old)} to ${code(next)}.`;
  },
};
