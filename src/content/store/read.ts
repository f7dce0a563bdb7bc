import { statSync } from "node:fs";
import { join } from "node:path";
import type { CommitList } from "../../model/commit.ts";
import { LONGEST } from "../../model/limits.ts";
import { memoized } from "../../model/memoized.ts";
import type { PatchEdge } from "../../model/patch.ts";
import { computeExtent, type Extent, type Manifest, type Release } from "../../model/release.ts";
import type { LanguageId, Packaging, Snapshot } from "../../model/snapshot.ts";
import type { ApiSymbol } from "../../model/symbol.ts";
import { skimText } from "../../system/text.ts";
import { canonicalJson } from "./canonical.ts";
import { loadCommits } from "./commits.ts";
import { type Fact, type Facts, manifestAt, packagingAt, snapshotAt, symbolAt } from "./facts.ts";
import { changedMeanwhile, committedPath, computeStamp } from "./journal.ts";
import { loadIndex, loadState, orDamaged, type StoredState, slugsIn } from "./load.ts";
import { loadEdge, type Unsaved } from "./patches.ts";
import { hasText, loadText } from "./texts.ts";

export interface StoredPackage {
  name: string;
  /** Its folder's name, and its URL's. */
  slug: string;
  language: LanguageId;
  /** Oldest first. */
  releases: Release[];
  /** The same object each time. A symbol that did not change from one release to the next is the same object in both. */
  snapshot(version: string): Snapshot;
  /** Empty unless the release's extent is `whole`. */
  packaging(version: string): Packaging;
  manifest(version: string): Manifest;
  /** How much of the release's API `snapshot` holds. */
  extent(version: string): Extent;
  /** The patches that end in the release, latest start first. */
  patches(version: string): PatchEdge[];
  /** The file with a manifest's hash, unless it is binary or the config keeps no texts. */
  text(hash: string): string | undefined;
  hasText(hash: string): boolean;
  /** The day of the last ingest that changed it, as far as its files tell. */
  storedOn(): string;
  commits(version: string): CommitList | undefined;
}

export function listPackages(content: string): StoredPackage[] {
  return slugsIn(content).flatMap((slug) => openPackage(content, slug) ?? []);
}

/** The package as it is stored now. An ingest that ends later does not show in it. To compare releases, see `loadPackage`. */
export function openPackage(content: string, slug: string): StoredPackage | undefined {
  const commit = loadState(join(content, slug));
  return commit && buildPackage(content, slug, commit);
}

/** `revised` holds what was read anew, and is not stored. */
export function buildPackage(
  content: string,
  slug: string,
  commit: StoredState,
  revised?: { releases: Release[]; facts(): Facts; fragments: Unsaved },
): StoredPackage {
  const folder = join(content, slug);
  const { index, bits } = commit;
  const { name, language } = index;
  const { releases, facts } = revised ?? { releases: index.releases, facts: commit.facts };
  const sharedSymbolAt = sharing();
  const refuseReplaced = guard(folder, index.releases);
  const bitOf = (version: string): bigint => bits.get(releaseOf(version).version) ?? 0n;
  const releaseOf = (version: string): Release => {
    const release = releases.find((each) => each.version === version);
    if (!release) throw new RangeError(`${name} ${version} is not stored`);
    return release;
  };
  return {
    name,
    slug,
    language,
    releases,
    snapshot: memoized((version) => {
      const [all, bit] = [facts(), bitOf(version)];
      return orDamaged(join(folder, "api"), () => snapshotAt(all, language, bit, sharedSymbolAt));
    }),
    storedOn: () => statSync(committedPath(folder, "package.json")).mtime.toISOString().slice(0, 10),
    commits: (version) => loadCommits(folder, version),
    packaging: (version) => packagingAt(facts(), bitOf(version)),
    manifest: memoized((version) => manifestAt(facts(), bitOf(version))),
    extent: (version) => computeExtent(releaseOf(version)),
    patches: (version) =>
      (releaseOf(version).patches ?? []).map((record) => loadEdge(folder, record, refuseReplaced, revised?.fragments)),
    hasText(hash) {
      if (hasText(folder, hash)) return true;
      refuseReplaced();
      return false;
    },
    text(hash) {
      const bytes = loadText(folder, hash);
      if (!bytes) refuseReplaced();
      return bytes && bytes.length <= LONGEST.textBytes ? skimText(bytes) : undefined;
    },
  };
}

/**
 * Texts and patches are read late, and an ingest drops those of a release that it replaces. The result is called
 * where one is missing, and throws if that is why.
 */
function guard(folder: string, releases: Release[]): () => void {
  const filesOf = ({ digest, patches }: Release): string => canonicalJson([digest, patches ?? []]);
  let checked: string | undefined;
  return () => {
    const stamp = computeStamp(folder);
    if (stamp === checked) return;
    const now = new Set(loadIndex(folder)?.releases.map(filesOf));
    if (!releases.every((release) => now.has(filesOf(release)))) throw changedMeanwhile(folder);
    checked = stamp;
  };
}

/** `symbolAt`, making one object for each run of releases in which no part of a symbol changed. */
function sharing(): typeof symbolAt {
  const made = new Map<string, { edges: bigint; runs: Map<bigint, ApiSymbol | undefined> }>();
  return (id: string, parts: Map<string, Fact[]>, bit: bigint) => {
    let known = made.get(id);
    if (!known) {
      let edges = 0n;
      for (const values of parts.values()) for (const { held } of values) edges |= held ^ (held << 1n);
      known = { edges, runs: new Map() };
      made.set(id, known);
    }
    const run = known.edges & ((bit << 1n) - 1n);
    if (!known.runs.has(run)) known.runs.set(run, symbolAt(id, parts, bit));
    return known.runs.get(run);
  };
}
