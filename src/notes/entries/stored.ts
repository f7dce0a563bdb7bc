import type { Evidence } from "../../compare/evidence.ts";
import type { Comparison } from "../../model/change.ts";
import type { PatchEdge } from "../../model/patch.ts";
import { computeExtent, type Manifest, type Release, revisionOf } from "../../model/release.ts";
import type { Snapshot } from "../../model/snapshot.ts";
import { compareVersions, previousVersion } from "../../model/version.ts";
import { compareReleases, type Edition } from "./comparison.ts";
import { comparePatch } from "./patch.ts";

/** What release notes need of a stored package. */
export interface Stored {
  name: string;
  releases: Release[];
  snapshot(version: string): Snapshot;
  manifest(version: string): Manifest;
  patches(version: string): PatchEdge[];
}

/** What a release's notes and its file diff rest on. `from` is missing for the oldest release. */
export type Basis = { kind: "patch"; patch: PatchEdge } | { kind: "releases"; from?: string };

/** Two whole releases go before a patch, and of several patches, the one with the latest start. */
export function chooseBasis(stored: Stored, version: string): Basis {
  const whole = stored.releases
    .filter((release) => computeExtent(release) === "whole")
    .map((release) => release.version);
  const from = previousVersion(whole, version);
  const isPatch = stored.releases.some((release) => release.version === version && release.form === "patch");
  if (!isPatch && from !== undefined) return { kind: "releases", from };
  const patch = stored.patches(version).find(({ first }) => isPatch || !first);
  return patch ? { kind: "patch", patch } : { kind: "releases" };
}

/** A stored release's notes, whatever its form. */
export function loadComparison(stored: Stored, version: string, evidence?: Evidence): Comparison {
  const basis = chooseBasis(stored, version);
  const comparison =
    basis.kind === "patch"
      ? comparePatch(stored.name, version, basis.patch)
      : compareReleases(
          stored.name,
          basis.from ? loadEdition(stored, basis.from) : null,
          loadEdition(stored, version),
          evidence,
        );
  // A page's banner is about the release, so it outlives the page's notes.
  const flags = [...comparison.flags, ...stored.patches(version).flatMap((patch) => patch.flags)];
  const restsOnPatch = stored.releases.some(
    (release) => release.form === "patch" && compareVersions(release.version, comparison.from ?? "") === 0,
  );
  return {
    ...comparison,
    coverage: { ...comparison.coverage, complete: comparison.coverage.complete && !restsOnPatch },
    flags: [...new Map(flags.map((flag) => [`${flag.id} ${flag.message}`, flag])).values()],
  };
}

function loadEdition(stored: Stored, version: string): Edition {
  const { yanked, deprecated, reader } = stored.releases.find((release) => release.version === version) ?? {};
  return {
    version,
    snapshot: stored.snapshot(version),
    manifest: stored.manifest(version),
    yanked,
    deprecated,
    revision: revisionOf({ reader }),
  };
}
