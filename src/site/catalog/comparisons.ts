import { compareReleases, type Edition } from "../../changelog/comparison.ts";
import type { Comparison } from "../../model/change.ts";
import { previousVersion } from "../../model/version.ts";
import type { StoredPackage } from "../../store/read.ts";
import { memoized } from "../text/memoized.ts";

/** A release's comparison with the one before it, worked out once. */
export type Comparisons = (version: string) => Comparison;

export function comparisonsOf(stored: StoredPackage): Comparisons {
  const versions = stored.releases.map((release) => release.version);
  const edition = (version: string): Edition => ({
    version,
    snapshot: stored.snapshot(version),
    manifest: stored.manifest(version),
  });
  return memoized((version) => {
    const previous = previousVersion(versions, version);
    return compareReleases(stored.name, previous === undefined ? null : edition(previous), edition(version));
  });
}
