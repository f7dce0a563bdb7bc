import type { Comparison, Flag } from "../../model/change.ts";
import { type PatchFile, type PatchSide, pathOn } from "../../model/patch.ts";
import { sentenceText } from "../../model/sentence.ts";
import { deprecated } from "./deprecated.ts";
import type { FlagRule, ReleaseFacts } from "./flag.ts";
import { installScript } from "./install-script.ts";
import { licenseChanged } from "./license-changed.ts";
import { nativeBinary } from "./native-binary.ts";
import { newDependency } from "./new-dependency.ts";
import { preRelease } from "./pre-release.ts";
import { pthFile } from "./pth-file.ts";
import { recordMismatch } from "./record-mismatch.ts";
import { understatedVersion } from "./understated-version.ts";
import { unshippedValue } from "./unshipped-value.ts";
import { yanked } from "./yanked.ts";

/** In reading order. */
export const FLAGS: readonly FlagRule[] = [
  yanked,
  deprecated,
  recordMismatch,
  understatedVersion,
  installScript,
  pthFile,
  nativeBinary,
  newDependency,
  licenseChanged,
  unshippedValue,
  preRelease,
];

/** A comparison with the flags that its evidence raises, before those that it already has. */
export function flagged(comparison: Comparison, evidence: ReleaseFacts): Comparison {
  const raised = FLAGS.flatMap((rule): Flag[] => {
    const reason = rule.raise(comparison, evidence);
    return reason ? [{ id: rule.id, message: sentenceText(reason) }] : [];
  });
  return { ...comparison, flags: [...raised, ...comparison.flags] };
}

/** The paths that a patch names on each side. */
export function pathsIn(files: PatchFile[]): Pick<ReleaseFacts, "oldPaths" | "newPaths"> {
  const on = (side: PatchSide): string[] => files.flatMap((file) => pathOn(side, file) ?? []);
  return { oldPaths: on("before"), newPaths: on("after") };
}
