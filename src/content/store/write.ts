import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES, UNKNOWN_LANGUAGE } from "../../languages/index.ts";
import { isSameData } from "../../model/facts.ts";
import { once } from "../../model/memoized.ts";
import { packageSlug } from "../../model/package-name.ts";
import type { Fragments, Patch } from "../../model/patch.ts";
import { Problem } from "../../model/problem.ts";
import { computeExtent, type Files, type Manifest, type Release } from "../../model/release.ts";
import type { LanguageId, Snapshot } from "../../model/snapshot.ts";
import { compareVersions } from "../../model/version.ts";
import { lock, removeIfEmpty } from "../../system/lock.ts";
import { canonicalJson } from "./canonical.ts";
import {
  type Added,
  addRelease,
  copyReleases,
  type Facts,
  hashesIn,
  manifestAt,
  noFacts,
  removeRelease,
  snapshotAt,
} from "./facts.ts";
import { changedMeanwhile, commit, settle } from "./journal.ts";
import { shardTexts } from "./lines.ts";
import { FORMAT, type Index, loadCommit, loadFacts, loadIndex } from "./load.ts";
import { buildManifest } from "./manifest.ts";
import { dropPatchesExcept, keepFragments, keepPatch, loadPatch } from "./patches.ts";
import { computeBits } from "./spans.ts";
import { copyText, dropTextsExcept, keepTexts, loadText } from "./texts.ts";

/** A package's stored releases, open for change. Equal versions, such as 1.0 and 1.0.0, are one release. */
export interface Draft {
  language: LanguageId;
  /** Oldest first. */
  releases(): Release[];
  snapshot(version: string): Snapshot;
  /** Adds a release, or replaces the one with its version. */
  put(release: Release, snapshot: Snapshot, files: Files, options: { keepTexts: boolean; manifest?: Manifest }): void;
  /** The same for releases that another package folder holds. Their texts do not come along. */
  copy(other: string, releases: Release[]): void;
  /** Takes the texts that it lacks from other package folders. */
  copyTexts(others: string[]): void;
  manifest(version: string): Manifest;
  text(hash: string): Uint8Array | undefined;
  /** These two give the hash for a `PatchRecord`. What no release's record names is dropped at the end. */
  keepPatch(patch: Patch): string;
  keepFragments(fragments: Fragments): string;
  patch(hash: string): Patch;
  /** Changes what is known of a stored release besides its API and files. */
  amend(release: Release): void;
}

/** An empty folder that stands while texts and patches may lie about that no commit refers to. */
const UNSWEPT = ".unswept";

/** Commits all that `edit` did at once, or nothing if it throws. Other updates of the package wait their turn. */
export async function updatePackage<T>(
  content: string,
  identity: { name: string; language?: LanguageId },
  edit: (draft: Draft) => Promise<T>,
  log?: (line: string) => void,
): Promise<T> {
  const slug = packageSlug(identity.name);
  if (!slug)
    throw new Problem(`"${identity.name}" cannot name a package`, "Give a name with letters or digits in --package.");
  const folder = join(content, slug);
  const unlock = await lock(folder, log);
  try {
    const index = loadIndex(folder) ?? {
      format: FORMAT,
      name: identity.name,
      language: UNKNOWN_LANGUAGE,
      releases: [],
    };
    settle(folder);
    // Patches may not tell a language, so it is open until a release has an API.
    if (index.releases.every((release) => computeExtent(release) === "none"))
      index.language = identity.language ?? index.language;
    const hasExactName = index.language === identity.language && LANGUAGES[index.language].ecosystem?.exactNames;
    if (hasExactName && index.name !== identity.name) {
      throw new Problem(
        `${identity.name} would be stored in the folder ${slug}, which holds ${index.name}.`,
        `Give it a name of its own with --package NAME, or --package ${index.name} if they are one package.`,
      );
    }
    return await transact(folder, index, edit);
  } finally {
    unlock();
    removeIfEmpty(folder);
  }
}

async function transact<T>(folder: string, index: Index, edit: (draft: Draft) => Promise<T>): Promise<T> {
  const mark = join(folder, UNSWEPT);
  const wasCut = existsSync(mark);
  const sweep = (releases: Release[], facts?: Facts): void => {
    if (facts) dropTextsExcept(folder, hashesIn(facts));
    dropPatchesExcept(folder, releases);
    removeIfEmpty(mark);
  };
  mkdirSync(mark, { recursive: true });
  try {
    const { draft, facts, save } = openDraft(folder, index);
    const result = await edit(draft);
    const changed = save();
    sweep(draft.releases(), changed || wasCut ? facts() : undefined);
    return result;
  } catch (error) {
    try {
      // On a full disk, this gives the space back.
      const left = loadCommit(folder);
      sweep(left?.index.releases ?? [], left?.facts() ?? noFacts());
    } catch {
      // The mark stays, so the next update sweeps.
    }
    throw error;
  }
}

/** `save` tells whether there was anything to commit. */
function openDraft(folder: string, index: Index): { draft: Draft; facts(): Facts; save(): boolean } {
  const storedBits = computeBits(index.releases.map((release) => release.version));
  const slots = index.releases.map((release, position) => ({ release, bit: 1n << BigInt(position) }));
  const slotOf = (version: string): (typeof slots)[number] | undefined =>
    slots.find((slot) => compareVersions(slot.release.version, version) === 0);
  const inOrder = (): typeof slots => slots.toSorted((a, b) => compareVersions(a.release.version, b.release.version));
  let added: Added | undefined;
  let changed = false;
  const facts = once(() => loadFacts(folder, storedBits));
  /** Gives a release a bit that no fact has. */
  const place = (release: Release): bigint => {
    const slot = slotOf(release.version) ?? { release, bit: 1n << BigInt(slots.length) };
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
      if (options.keepTexts) keepTexts(folder, files);
      added = addRelease(facts(), place(release), snapshot, options.manifest ?? buildManifest(files), added);
    },
    copy(other, releases) {
      const source = loadCommit(other);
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
    manifest: (version) => manifestAt(facts(), slotOf(version)?.bit ?? 0n),
    text: (hash) => loadText(folder, hash),
    keepPatch: (patch) => keepPatch(folder, patch),
    keepFragments: (fragments) => keepFragments(folder, fragments),
    patch: (hash) => loadPatch(folder, hash),
    amend(release) {
      const slot = slotOf(release.version);
      if (!slot || isSameData(slot.release, release)) return;
      slot.release = release;
      changed = true;
    },
  };

  function save(): boolean {
    if (!changed) return false;
    const bits = new Map(inOrder().map((slot) => [slot.release.version, slot.bit]));
    commit(folder, indexText({ ...index, releases: draft.releases() }), shardTexts(facts(), bits));
    return true;
  }

  return { draft, facts, save };
}

function indexText({ format, name, language, releases }: Index): string {
  const ordered = releases.map(({ version, ...rest }) => ({ version, ...JSON.parse(canonicalJson(rest)) }));
  return `${JSON.stringify({ format, name, language, releases: ordered }, null, 2)}\n`;
}
