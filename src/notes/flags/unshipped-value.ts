import { code, formatList, say } from "../../model/sentence.ts";
import type { FlagRule } from "./flag.ts";

export const unshippedValue: FlagRule = {
  id: "unshipped-value",
  label: "declared but missing",
  raise(_, { before, after }) {
    const names = (after.packaging.unshipped ?? []).filter((name) => !before.packaging.unshipped?.includes(name));
    return names.length > 0
      ? say`Its types declare ${formatList(names.map(code))}, which its code does not export.`
      : undefined;
  },
};
