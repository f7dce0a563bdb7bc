import { say } from "../../model/sentence.ts";
import { arrivals } from "./arrivals.ts";
import type { FlagRule } from "./flag.ts";

/** Python reads only those that land in site-packages itself. Deeper ones are data, often a model's weights. */
const AT_THE_TOP = /^([^/]+\.data\/(purelib|platlib|data\/.*site-packages)\/|src\/)?[^/]+\.pth$/;

export const pthFile: FlagRule = {
  id: "pth-file",
  label: "new .pth file",
  raise(comparison, evidence) {
    const files = arrivals(comparison, evidence, (path) => AT_THE_TOP.test(path));
    return files && say`New: ${files}. Once installed, a .pth file can run code whenever Python starts.`;
  },
};
