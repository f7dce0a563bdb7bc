import { say } from "../../model/sentence.ts";
import type { FlagRule } from "./flag.ts";

export const yanked: FlagRule = {
  id: "yanked",
  label: "yanked",
  raise(_, { yanked: reason }) {
    if (reason === undefined) return undefined;
    return say`The publisher yanked this release${reason.trim() ? `: ${reason.trim()}` : ", and gave no reason."}`;
  },
};
