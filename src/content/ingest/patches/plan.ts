// Which package and which edge a patch is of.

import { Problem } from "../../../model/problem.ts";
import type { LanguageId } from "../../../model/snapshot.ts";
import { compareVersions } from "../../../model/version.ts";
import type { ListedPatch } from "../../../sources/patch.ts";
import { languageOfPatch } from "../fragments.ts";
import { packageName, releaseVersion } from "../naming.ts";

export interface PatchPlan {
  listed: ListedPatch;
  name: string;
  /** Missing for a first release. */
  from?: string;
  version: string;
  language?: LanguageId;
}

export function buildPatchPlan(
  listed: ListedPatch,
  given: { name?: string; from?: string; version?: string },
): PatchPlan {
  const [name, from, version] = [given.name ?? listed.name, given.from ?? listed.from, given.version ?? listed.to];
  const missing = [
    ...(name === undefined ? [["its package's name", "--package NAME"]] : []),
    ...(from === undefined && !listed.first ? [["the old version", "--from VERSION"]] : []),
    ...(version === undefined ? [["the new version", "--release VERSION"]] : []),
  ];
  if (name === undefined || version === undefined || missing.length > 0) {
    throw new Problem(
      `${listed.origin} does not state ${missing.map(([what]) => what).join(" or ")}.`,
      `Give ${missing.map(([, option]) => option).join(" and ")}.`,
    );
  }
  const language = languageOfPatch(listed.patch);
  const plan = {
    listed,
    language,
    name: packageName(name, language),
    from: from && releaseVersion(from, listed.origin, language),
    version: releaseVersion(version, listed.origin, language),
  };
  if (plan.from && compareVersions(plan.from, plan.version) >= 0) {
    throw new Problem(
      `${listed.origin} goes from ${plan.from} to ${plan.version}, which is not later.`,
      "Give the diff from the older release to the newer, or set --from and --release.",
    );
  }
  return plan;
}
