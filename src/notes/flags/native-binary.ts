import { isNativeName, versionlessPath } from "../../model/release.ts";
import { say } from "../../model/sentence.ts";
import { arrivals } from "./arrivals.ts";
import type { FlagRule } from "./flag.ts";

export const nativeBinary: FlagRule = {
  id: "native-binary",
  label: "new native binary",
  raise(comparison, evidence) {
    const unmarked = new Set([evidence.before, evidence.after].flatMap(({ packaging }) => packaging.binaries ?? []));
    const isNative = (path: string): boolean => isNativeName(path) || unmarked.has(path);
    const known = new Set(evidence.oldPaths.filter(isNative).map(stemOf));
    const files = arrivals(comparison, evidence, (path) => isNative(path) && !known.has(stemOf(path)));
    return files && say`New compiled code, which a diff cannot show: ${files}.`;
  },
};

/** Without what each build changes: the platform's tag, the library's version, and the hash that auditwheel adds. */
function stemOf(path: string): string {
  return versionlessPath(path).replace(/(-[0-9a-f]{8,})*\.[^/]*$/, "");
}
