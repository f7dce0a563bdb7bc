// Reads a patch with its old release at hand.

import { posix } from "node:path";
import { LANGUAGES } from "../../../languages/index.ts";
import { isSameData } from "../../../model/facts.ts";
import { byText, distinct, sortedByKey } from "../../../model/order.ts";
import { type Fragments, numbered, type Patch, type PatchFile, pathOn } from "../../../model/patch.ts";
import type { Files, Release } from "../../../model/release.ts";
import type { Snapshot } from "../../../model/snapshot.ts";
import { applyHunks } from "../../../sources/patches/apply.ts";
import { sha256 } from "../../../system/hash.ts";
import { skimText } from "../../../system/text.ts";
import type { Draft } from "../../store/draft.ts";
import { buildManifest } from "../../store/manifest.ts";
import type { ReadRelease } from "../dependencies.ts";
import { readFragments } from "../fragments.ts";
import { type Readers, readRelease } from "../read.ts";
import { isCode, isReadBy, type RereadOptions, readStored } from "../reread.ts";

export interface Applied extends ReadRelease {
  files: Files;
  manifest: Map<string, string>;
}

/** A file's text on each side, where it is stored and the hunks fit it. */
interface Result {
  file: PatchFile;
  old?: string;
  next?: string;
}

/** Applies a patch to its stored old release: all of it if it can, and else file by file. */
export async function withBase(
  patch: Patch,
  base: Release,
  draft: Draft,
  name: string,
  { readers, log }: RereadOptions,
): Promise<{ fragments: Fragments; applied?: Applied }> {
  const manifest = new Map(draft.manifest(base.version));
  const files = new Map<string, Uint8Array>();
  const textAt = (path: string): string | undefined => {
    const bytes = draft.text(manifest.get(path) ?? "");
    return bytes && skimText(bytes);
  };
  const results = patch.files.map((file): Result => {
    const old = file.status === "added" ? "" : textAt(pathOn("before", file) ?? "");
    return { file, old, next: old === undefined ? undefined : applyHunks(file, old) };
  });
  const fits =
    patch.coverage.filesSeen === patch.coverage.filesChanged &&
    results.every(({ file, next }) => next !== undefined || (file.binary && !isCode(file.path)));
  if (fits) {
    for (const { file } of results) manifest.delete(pathOn("before", file) ?? "");
    for (const [path, hash] of manifest) {
      const bytes = draft.text(hash);
      if (bytes) files.set(path, bytes);
    }
    for (const { file, next } of results.filter(({ file }) => file.status !== "removed")) {
      if (next === undefined) manifest.set(file.path, sha256(`${base.digest} ${file.path}`));
      else files.set(file.path, new TextEncoder().encode(next));
    }
    for (const [path, hash] of buildManifest(files)) manifest.set(path, hash);
  }
  if (fits && [...manifest.keys()].every((path) => files.has(path) || !isCode(path))) {
    const reading = await readStored(manifest, files, base.version, draft, "the patch", { readers, log() {} });
    return {
      fragments: { ...differing(draft.snapshot(base.version), reading.snapshot), doubts: [] },
      applied: { ...reading, files, manifest },
    };
  }
  const misfits = results.filter(
    ({ old, next, file }) => old !== undefined && next === undefined && !file.unseen && !file.cut && !file.binary,
  );
  for (const { file } of misfits) {
    log(
      `warning: the patch does not apply to ${file.path} of ${name} ${base.version} as it is stored, so only the patch's own lines are read. Check that the patch starts from that release.`,
    );
  }
  const typed = await withDeclarations(patch, results, base, draft, readers);
  if (typed) return { fragments: typed };
  const widened = results.map(({ file, old, next }) =>
    old && next && file.hunks.length > 0 ? wholeFile(file, old, next) : file,
  );
  const touched = new Set(patch.files.map(({ path }) => path));
  const exporters = [...manifest.keys()].filter(
    (path) =>
      isIndexFile(path) &&
      !touched.has(path) &&
      patch.files.some((file) => file.path.startsWith(`${posix.dirname(path)}/`)),
  );
  const around = exporters.flatMap((path) => {
    const text = textAt(path);
    return text ? wholeFile({ path, status: "modified", added: 0, removed: 0, hunks: [] }, text, text) : [];
  });
  return { fragments: await readFragments({ ...patch, files: [...widened, ...around] }, false, name) };
}

function isIndexFile(path: string): boolean {
  return Object.values(LANGUAGES).some(({ fragments }) => fragments?.indexFile === posix.basename(path));
}

/**
 * Reads the whole API from the files that declare it, in a language that needs no others.
 * Where the patch may have further declaration files, any break is in doubt.
 */
async function withDeclarations(
  patch: Patch,
  results: Result[],
  base: Release,
  draft: Draft,
  readers: Readers,
): Promise<Fragments | undefined> {
  const language = LANGUAGES[draft.language];
  if (!language.fragments?.needsNoOtherFiles) return undefined;
  const counts = (path: string): boolean => isReadBy(language, path);
  if (results.some(({ file, next }) => next === undefined && !file.unseen && counts(file.path))) return undefined;
  const files = new Map<string, Uint8Array>();
  for (const [path, hash] of draft.manifest(base.version)) {
    const bytes = draft.text(hash);
    if (!bytes && counts(path)) return undefined;
    files.set(path, bytes ?? new Uint8Array());
  }
  const applied = results.filter(({ next }) => next !== undefined);
  for (const { file } of applied) files.delete(pathOn("before", file) ?? "");
  for (const { file, next } of applied)
    if (file.status !== "removed") files.set(file.path, new TextEncoder().encode(next));
  const before = draft.snapshot(base.version);
  const { snapshot } = await readRelease(
    { files, language: language.id, warnings: [], known: draft.dependencies(base.version) },
    "the patch",
    () => {},
    readers,
  );
  const lacksFiles =
    patch.files.length < patch.coverage.filesChanged ||
    patch.files.some(({ path, unseen, cut }) => (unseen || cut) && counts(path));
  const ids = [before, snapshot].flatMap(({ symbols }) => [...symbols.keys()]);
  return { ...differing(before, snapshot), doubts: lacksFiles ? distinct(ids).sort(byText) : [] };
}

/** The file as one hunk that holds all of both texts. */
function wholeFile(file: PatchFile, old: string, next: string): PatchFile {
  const [before = [], after = []] = [old, next].map((text) => text.split("\n"));
  const head = { oldStart: 1, oldLines: before.length, newStart: 1, newLines: after.length, heading: "" };
  const marked =
    old === next
      ? before.map((line) => ` ${line}`)
      : [...before.map((line) => `-${line}`), ...after.map((line) => `+${line}`)];
  return { ...file, hunks: [{ ...head, lines: numbered(head, marked), newUnended: true }] };
}

/** Keeps the members of only those symbols that changed. The others are still there for types to refer to. */
function differing(before: Snapshot, after: Snapshot): Pick<Fragments, "before" | "after"> {
  const same = new Set([...before.symbols].flatMap(([id, old]) => (isSameData(old, after.symbols.get(id)) ? id : [])));
  const slim = (snapshot: Snapshot): Snapshot => ({
    ...snapshot,
    namespaces: sortedByKey(snapshot.namespaces),
    symbols: new Map(
      [...snapshot.symbols].map(([id, symbol]) => [
        id,
        same.has(id)
          ? {
              ...symbol,
              docs: undefined,
              signatures: undefined,
              members: symbol.kind === "enum" ? symbol.members : undefined,
            }
          : symbol,
      ]),
    ),
  });
  return { before: slim(before), after: slim(after) };
}
