import { LANGUAGES } from "../../languages/index.ts";
import { isSameData } from "../../model/facts.ts";
import type { Fragments, Patch } from "../../model/patch.ts";
import type { Files, Manifest, Release, UsedDependency } from "../../model/release.ts";
import type { LanguageId, Packaging, Snapshot } from "../../model/snapshot.ts";
import { compareVersions } from "../../model/version.ts";
import { joinDependencies, splitDependencies } from "./dependencies.ts";
import {
  type Added,
  addRelease,
  copyReleases,
  dependencyAt,
  type Facts,
  hashesIn,
  manifestAt,
  packagingAt,
  removeRelease,
  snapshotAt,
} from "./facts.ts";
import { changedMeanwhile } from "./journal.ts";
import { shardTexts } from "./lines.ts";
import { type Index, loadState } from "./load.ts";
import { buildManifest } from "./manifest.ts";
import { keepFragments, keepPatch, loadPatch, type Unsaved } from "./patches.ts";
import { copyText, hasText, keepTexts, loadText } from "./texts.ts";

/** A package's stored releases, open for change. Equal versions, such as 1.0 and 1.0.0, are one release. */
export interface Draft {
  language: LanguageId;
  /** Oldest first. */
  releases(): Release[];
  snapshot(version: string): Snapshot;
  /** Adds a release as today's reader read it, or replaces the one with its version. */
  put(
    release: Release,
    snapshot: Snapshot,
    files: Files,
    options: { keepTexts: boolean; manifest?: Manifest; dependencies?: UsedDependency[] },
  ): void;
  remove(version: string): void;
  /** The same for releases that another package folder holds. Their texts do not come along. */
  copy(other: string, releases: Release[]): void;
  /** Takes the texts that it lacks from other package folders. */
  copyTexts(others: string[]): void;
  packaging(version: string): Packaging;
  manifest(version: string): Manifest;
  dependencies(version: string): UsedDependency[];
  text(hash: string): Uint8Array | undefined;
  hasText(hash: string): boolean;
  /** These two give the hash for a `PatchRecord`. What no release's record names is dropped at the end. */
  keepPatch(patch: Patch): string;
  keepFragments(fragments: Fragments): string;
  patch(hash: string): Patch;
  /** Changes what is known of a stored release besides its API, its files and how they were read. */
  amend(release: Release): void;
}

/** `changedShards` gives the new `api/`, unless there is nothing to commit. Fragments go to `unsaved`, if it is given. */
export function openDraft(
  folder: string,
  index: Index,
  facts: () => Facts,
  unsaved?: Unsaved,
): { draft: Draft; changedShards(): Map<string, string> | undefined } {
  const slots = index.releases.map((release, position) => ({ release, bit: 1n << BigInt(position) }));
  const slotOf = (version: string): (typeof slots)[number] | undefined =>
    slots.find((slot) => compareVersions(slot.release.version, version) === 0);
  const inOrder = (): typeof slots => slots.toSorted((a, b) => compareVersions(a.release.version, b.release.version));
  let added: Added | undefined;
  let changed = false;
  let bitsUsed = slots.length;
  /** Gives a release a bit that no fact has. */
  const place = (release: Release): bigint => {
    const slot = slotOf(release.version) ?? { release, bit: 1n << BigInt(bitsUsed++) };
    if (slots.includes(slot)) removeRelease(facts(), slot.bit);
    else slots.push(slot);
    slot.release = release;
    changed = true;
    return slot.bit;
  };

  const draft: Draft = {
    language: index.language,
    releases: () => inOrder().map((slot) => slot.release),
    snapshot: (version) => snapshotAt(facts(), index.language, slotOf(version)?.bit ?? 0n),
    put(release, snapshot, files, options) {
      const { records, listings, texts } = splitDependencies(options.dependencies ?? []);
      if (options.keepTexts) for (const each of [files, ...texts]) keepTexts(folder, each);
      const bit = place({ ...release, reader: LANGUAGES[index.language].revision, dependencies: records });
      const manifest = options.manifest ?? buildManifest(files);
      added = addRelease(facts(), bit, { snapshot, manifest, dependencies: listings }, added);
    },
    remove(version) {
      const slot = slotOf(version);
      if (!slot) return;
      removeRelease(facts(), slot.bit);
      slots.splice(slots.indexOf(slot), 1);
      changed = true;
    },
    copy(other, releases) {
      const source = loadState(other);
      if (!source) throw changedMeanwhile(other);
      const pairs = releases.map((release) => {
        const there = source.index.releases.find(({ version }) => version === release.version);
        if (there?.digest !== release.digest) throw changedMeanwhile(other);
        return [source.bits.get(release.version) ?? 0n, place(release)] as const;
      });
      copyReleases(facts(), source.facts(), pairs);
    },
    copyTexts(others) {
      for (const hash of hashesIn(facts())) copyText(folder, hash, others);
    },
    packaging: (version) => packagingAt(facts(), slotOf(version)?.bit ?? 0n),
    manifest: (version) => manifestAt(facts(), slotOf(version)?.bit ?? 0n),
    dependencies(version) {
      const { release, bit = 0n } = slotOf(version) ?? {};
      return joinDependencies(release?.dependencies ?? [], (id) => dependencyAt(facts(), bit, id), draft.text);
    },
    text: (hash) => loadText(folder, hash),
    hasText: (hash) => hasText(folder, hash),
    keepPatch: (patch) => keepPatch(folder, patch),
    keepFragments: (fragments) => keepFragments(folder, fragments, unsaved),
    patch: (hash) => loadPatch(folder, hash),
    amend(amended) {
      const slot = slotOf(amended.version);
      const release = { ...amended, reader: slot?.release.reader, dependencies: slot?.release.dependencies };
      if (!slot || isSameData(slot.release, release)) return;
      slot.release = release;
      changed = true;
    },
  };

  const bits = (): Map<string, bigint> => new Map(inOrder().map((slot) => [slot.release.version, slot.bit]));
  return { draft, changedShards: () => (changed ? shardTexts(facts(), bits()) : undefined) };
}
