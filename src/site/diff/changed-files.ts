// The files that a release changed, with their hunks.
import type { Basis } from "../../changelog/stored.ts";
import { byText } from "../../model/order.ts";
import type { PatchFile } from "../../model/patch.ts";
import { type Manifest, versionlessPath } from "../../model/release.ts";
import type { StoredPackage } from "../../store/read.ts";
import { cachedDiff } from "./cached.ts";
import { hunksBetween, hunksOfPatch } from "./hunks.ts";
import { isBookkeeping, isVersionBump } from "./noise.ts";
import { differingFiles, type Pair, withRenames } from "./pairs.ts";
import type { Fold, ScopedHunk } from "./shown.ts";
import { syntaxOf } from "./syntax.ts";

/** Why a file's lines are not shown. `unkept`: the content folder lacks its text. `unseen`: a page only names it. */
export type Blank = "binary" | "unkept" | "large" | "unseen";

export interface ChangedFile extends Pick<PatchFile, "path" | "oldPath" | "status" | "modes" | "cut"> {
  added: number;
  removed: number;
  blank?: Blank;
  /** Set where it has nothing but folded hunks, or none. */
  fold?: Fold;
  hunks: ScopedHunk[];
}

/** In characters. */
const LARGEST_TEXT = 8_000_000;
const BINARY_NAME = /\.(so|pyd|dll|dylib|exe|node|wasm|png|jpe?g|gif|ico|webp|pdf|zip|gz|whl|woff2?|ttf|mo|pyc)$/i;

/** How many files `changedFiles` gives at most. This reads no text. */
export function countFiles(stored: StoredPackage, version: string, basis: Basis): number {
  return basis.kind === "patch"
    ? basis.patch.files.length
    : differingFiles(...manifestsOf(stored, version, basis.from)).length;
}

/** In the order of a tree: a folder's files, then its folders. */
export function changedFiles(stored: StoredPackage, version: string, basis: Basis): ChangedFile[] {
  const from = basis.kind === "patch" ? basis.patch.from : basis.from;
  const files = basis.kind === "patch" ? basis.patch.files.map(ofPatch) : ofReleases(stored, version, basis.from);
  const treeKey = (path: string): string => path.replace(/[^/]*$/, "\u0001$&").replaceAll("/", "\u0000");
  return files
    .map((file) => withNoiseFolded(file, from ?? "", version))
    .sort((a, b) => byText(treeKey(a.path), treeKey(b.path)));
}

function manifestsOf(stored: StoredPackage, version: string, from: string | undefined): [Manifest, Manifest] {
  return [from === undefined ? new Map() : stored.manifest(from), stored.manifest(version)];
}

function ofReleases(stored: StoredPackage, version: string, from: string | undefined): ChangedFile[] {
  const manifests = manifestsOf(stored, version, from);
  // The store keeps every text of a release or none, so where one is missing beside others, it is binary.
  const keepsTexts = (manifest: Manifest): boolean =>
    [...manifest].every(([path, hash]) => !(syntaxOf(path) || isBookkeeping(path)) || stored.hasText(hash)) &&
    (manifest.size === 0 || [...manifest.values()].some(stored.hasText));
  const isKept = manifests.every(keepsTexts);
  return withRenames(differingFiles(...manifests), stored.text).map((pair) => {
    const { old, next } = pair;
    const path = next?.path ?? old?.path ?? "";
    const oldPath = old && old.path !== path ? old.path : undefined;
    const status = !old ? "added" : !next ? "removed" : oldPath ? "renamed" : "modified";
    const isAtHand = [old, next].every((side) => !side || stored.hasText(side.hash));
    const missing = isKept || BINARY_NAME.test(path) ? "binary" : "unkept";
    const found = old?.hash === next?.hash ? [] : isAtHand ? hunksOf(stored, pair, path) : missing;
    const hunks = typeof found === "string" ? [] : found;
    const count = (mark: string): number => hunks.reduce((sum, { marks }) => sum + marks.split(mark).length - 1, 0);
    const blank = typeof found === "string" ? found : undefined;
    const fold =
      old && next && old.hash !== next.hash && !oldPath && !blank && hunks.length === 0 ? "restyled" : undefined;
    return { path, oldPath, status, added: count("+"), removed: count("-"), blank, fold, hunks };
  });
}

function hunksOf(stored: StoredPackage, { old, next }: Pair, path: string): ScopedHunk[] | "large" {
  return cachedDiff([old?.hash, next?.hash, syntaxOf(path)], () => {
    const [before = "", after = ""] = [old, next].map((side) => side && stored.text(side.hash));
    return Math.max(before.length, after.length) > LARGEST_TEXT ? "large" : hunksBetween(before, after, syntaxOf(path));
  });
}

function ofPatch({ binary, unseen, hunks, ...file }: PatchFile): ChangedFile {
  const blank = binary ? "binary" : unseen ? "unseen" : undefined;
  return { ...file, blank, hunks: hunksOfPatch(hunks, syntaxOf(file.path)) };
}

function withNoiseFolded(file: ChangedFile, from: string, to: string): ChangedFile {
  const isRootRenamed = file.oldPath !== undefined && versionlessPath(file.oldPath) === versionlessPath(file.path);
  if (isBookkeeping(file.path) || (isRootRenamed && !file.blank && file.hunks.length === 0)) {
    return { ...file, status: isRootRenamed && file.hunks.length > 0 ? "modified" : file.status, fold: "packaging" };
  }
  const hunks = file.hunks.map(
    (hunk): ScopedHunk => (isVersionBump(hunk, from, to) ? { ...hunk, fold: "packaging" } : hunk),
  );
  return { ...file, status: isRootRenamed ? "modified" : file.status, hunks };
}
