import { join } from "node:path";
import { packageSlug } from "../model/package-name.ts";
import type { Fragments, Patch } from "../model/patch.ts";
import { Problem } from "../model/problem.ts";
import type { Files, Manifest, Release } from "../model/release.ts";
import { extentOf } from "../model/release.ts";
import type { Language, Snapshot } from "../model/snapshot.ts";
import { compareVersions } from "../model/version.ts";
import { lock, removeIfEmpty } from "../system/lock.ts";
import { canonicalJson } from "./canonical.ts";
import { type Added, addRelease, dataOf, type Facts, manifestAt, removeRelease, snapshotAt } from "./facts.ts";
import { commit, settle } from "./journal.ts";
import { shardTexts } from "./lines.ts";
import { FORMAT, type Index, loadFacts, loadIndex } from "./load.ts";
import { manifestOf } from "./manifest.ts";
import { dropPatchesExcept, keepFragments, keepPatch, loadPatch } from "./patches.ts";
import { bitsOf } from "./spans.ts";
import { dropTextsExcept, keepTexts, loadText } from "./texts.ts";

/** A package's stored releases, open for change. Equal versions, such as 1.0 and 1.0.0, are one release. */
export interface Draft {
  language: Language;
  /** Oldest first. */
  releases(): Release[];
  snapshot(version: string): Snapshot;
  /** Adds a release, or replaces the one with its version. */
  put(release: Release, snapshot: Snapshot, files: Files, options: { keepTexts: boolean; manifest?: Manifest }): void;
  manifest(version: string): Manifest;
  text(hash: string): Uint8Array | undefined;
  /** These two give the hash for a `PatchRecord`. What no release's record names is dropped at the end. */
  keepPatch(patch: Patch): string;
  keepFragments(fragments: Fragments): string;
  patch(hash: string): Patch;
  /** Changes what is known of a stored release besides its API and files. */
  amend(release: Release): void;
}

/** Commits all that `edit` did at once, or nothing if it throws. Other updates of the package wait their turn. */
export async function updatePackage<T>(
  content: string,
  identity: { name: string; language?: Language },
  edit: (draft: Draft) => Promise<T>,
): Promise<T> {
  const slug = packageSlug(identity.name);
  if (!slug)
    throw new Problem(`"${identity.name}" cannot name a package`, "Give a name with letters or digits in --package.");
  const folder = join(content, slug);
  const unlock = await lock(folder);
  try {
    settle(folder);
    const index = loadIndex(folder) ?? { format: FORMAT, name: identity.name, language: "python", releases: [] };
    // Patches may not tell a language, so it is open until a release has an API.
    if (index.releases.every((release) => extentOf(release) === "none"))
      index.language = identity.language ?? index.language;
    // Names on npm that differ only in punctuation are different packages.
    if (index.language === "typescript" && identity.language === "typescript" && index.name !== identity.name) {
      throw new Problem(
        `${identity.name} would be stored in the folder ${slug}, which holds ${index.name}.`,
        `Give it a name of its own with --package NAME, or --package ${index.name} if they are one package.`,
      );
    }
    const { draft, save } = openDraft(folder, index);
    const result = await edit(draft);
    save();
    dropPatchesExcept(folder, draft.releases());
    return result;
  } finally {
    unlock();
    removeIfEmpty(folder);
  }
}

function openDraft(folder: string, index: Index): { draft: Draft; save: () => void } {
  const storedBits = bitsOf(index.releases.map((release) => release.version));
  const slots = index.releases.map((release, position) => ({ release, bit: 1n << BigInt(position) }));
  const slotOf = (version: string): (typeof slots)[number] | undefined =>
    slots.find((slot) => compareVersions(slot.release.version, version) === 0);
  const inOrder = (): typeof slots => slots.toSorted((a, b) => compareVersions(a.release.version, b.release.version));
  let loaded: Facts | undefined;
  let added: Added | undefined;
  let changed = false;
  const facts = (): Facts => {
    loaded ??= loadFacts(folder, storedBits);
    return loaded;
  };

  const draft: Draft = {
    language: index.language,
    releases: () => inOrder().map((slot) => slot.release),
    snapshot: (version) => snapshotAt(facts(), index.language, slotOf(version)?.bit ?? 0n),
    put(release, snapshot, files, options) {
      const all = facts();
      if (options.keepTexts) keepTexts(folder, files);
      let slot = slotOf(release.version);
      if (slot) removeRelease(all, slot.bit);
      else {
        slot = { release, bit: 1n << BigInt(slots.length) };
        slots.push(slot);
      }
      slot.release = release;
      added = addRelease(all, slot.bit, snapshot, options.manifest ?? manifestOf(files), added);
      changed = true;
    },
    manifest: (version) => manifestAt(facts(), slotOf(version)?.bit ?? 0n),
    text: (hash) => loadText(folder, hash),
    keepPatch: (patch) => keepPatch(folder, patch),
    keepFragments: (fragments) => keepFragments(folder, fragments),
    patch: (hash) => loadPatch(folder, hash),
    amend(release) {
      const slot = slotOf(release.version);
      if (!slot || canonicalJson(slot.release) === canonicalJson(release)) return;
      slot.release = release;
      changed = true;
    },
  };

  function save(): void {
    if (!changed) return;
    const bits = new Map(inOrder().map((slot) => [slot.release.version, slot.bit]));
    commit(folder, indexText({ ...index, releases: draft.releases() }), shardTexts(facts(), bits));
    const inUse = [...facts().file.values()].flatMap((parts) => parts.get("") ?? []).filter((fact) => fact.held);
    dropTextsExcept(folder, new Set(inUse.map((fact) => String(dataOf(fact)))));
  }

  return { draft, save };
}

function indexText({ format, name, language, releases }: Index): string {
  const ordered = releases.map(({ version, ...rest }) => ({ version, ...JSON.parse(canonicalJson(rest)) }));
  return `${JSON.stringify({ format, name, language, releases: ordered }, null, 2)}\n`;
}
