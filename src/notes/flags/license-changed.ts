import { code, say } from "../../model/sentence.ts";
import type { FlagRule } from "./flag.ts";

export const licenseChanged: FlagRule = {
  id: "license-changed",
  label: "licence changed",
  raise(_, { before, after }) {
    const [old, next] = [before.packaging.license, after.packaging.license];
    if (old === undefined || next === undefined || old === next) return undefined;
    return say`The licence changed from ${code(old)} to ${code(next)}.`;
  },
};
