// The files that a release changed, with their hunks.

import type { StoredPackage } from "../../content/store/read.ts";
import { byText, distinct } from "../../model/order.ts";
import type { PatchFile } from "../../model/patch.ts";
import { type Manifest, versionlessPath } from "../../model/release.ts";
import type { Basis } from "../../notes/entries/stored.ts";
import { hunksBetween, hunksOfPatch } from "./hunks.ts";
import { isBookkeeping, isVersionBump } from "./noise.ts";
import { differingFiles, type Pair, withRenames } from "./pairs.ts";
import type { Fold, ScopedHunk } from "./shown.ts";
import { readSyntax } from "./syntax.ts";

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
    : differingFiles(...listManifests(stored, version, basis.from)).length;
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

/** Which of the two releases' texts the store lacks. */
export function listMissingTexts(stored: StoredPackage, version: string, from: string | undefined): string[] {
  const hashes = distinct(listManifests(stored, version, from).flatMap((manifest) => [...manifest.values()]));
  return hashes.filter((hash) => !stored.hasText(hash));
}

function listManifests(stored: StoredPackage, version: string, from: string | undefined): [Manifest, Manifest] {
  return [from === undefined ? new Map() : stored.manifest(from), stored.manifest(version)];
}

function ofReleases(stored: StoredPackage, version: string, from: string | undefined): ChangedFile[] {
  const manifests = listManifests(stored, version, from);
  // The store keeps every text of a release or none, so where one is missing beside others, it is binary.
  const keepsTexts = (manifest: Manifest): boolean =>
    [...manifest].every(([path, hash]) => !(readSyntax(path) || isBookkeeping(path)) || stored.hasText(hash)) &&
    (manifest.size === 0 || [...manifest.values()].some(stored.hasText));
  const missing = manifests.every(keepsTexts) ? "binary" : "unkept";
  return withRenames(differingFiles(...manifests), stored.text).map((pair) => ofPair(stored, pair, missing));
}

/** `missing`: what it means that the store lacks a text. */
function ofPair(stored: StoredPackage, { old, next }: Pair, missing: Blank): ChangedFile {
  const path = next?.path ?? old?.path ?? "";
  const oldPath = old && old.path !== path ? old.path : undefined;
  const status = !old ? "added" : !next ? "removed" : oldPath ? "renamed" : "modified";
  const file: ChangedFile = { path, oldPath, status, added: 0, removed: 0, hunks: [] };
  if (old?.hash === next?.hash) return file;
  if ([old, next].some((side) => side && !stored.hasText(side.hash))) {
    return { ...file, blank: BINARY_NAME.test(path) ? "binary" : missing };
  }
  const [before = "", after = ""] = [old, next].map((side) => side && stored.text(side.hash));
  if (Math.max(before.length, after.length) > LARGEST_TEXT) return { ...file, blank: "large" };
  // The edit may lie in bytes that are no text, which all decode alike.
  if (before === after && before.includes("\ufffd")) return { ...file, blank: "binary" };
  const found = hunksBetween(before, after, readSyntax(path));
  // Lines that were split from a text keep all of it in memory. Their copies do not.
  const hunks = old && next ? structuredClone(found) : found;
  if (hunks.length === 0) return status === "modified" ? { ...file, fold: "restyled" } : file;
  const count = (mark: string): number =>
    hunks.reduce((sum, { marks }) => sum + marks.length - marks.replaceAll(mark, "").length, 0);
  return { ...file, added: count("+"), removed: count("-"), hunks };
}

function ofPatch({ binary, unseen, hunks, ...file }: PatchFile): ChangedFile {
  const blank = binary ? "binary" : unseen ? "unseen" : undefined;
  return { ...file, blank, hunks: hunksOfPatch(hunks, readSyntax(file.path)) };
}

function withNoiseFolded(file: ChangedFile, from: string, to: string): ChangedFile {
  const isRootRenamed = file.oldPath !== undefined && versionlessPath(file.oldPath) === versionlessPath(file.path);
  if (isRootRenamed && !file.blank && file.hunks.length === 0) return { ...file, fold: "packaging" };
  const status = isRootRenamed ? "modified" : file.status;
  if (isBookkeeping(file.path)) return { ...file, status, fold: "packaging" };
  const hunks = file.hunks.map(
    (hunk): ScopedHunk => (isVersionBump(hunk, from, to) ? { ...hunk, fold: "packaging" } : hunk),
  );
  return { ...file, status, hunks };
}
