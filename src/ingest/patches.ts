// Patches in the store. All that is derived from one depends only on it and on its old release, and is derived again
// when that release arrives or changes, so the order of ingests does not show.

import { type Fragments, numbered, type Patch, type PatchFile, pathOn } from "../model/patch.ts";
import { Problem } from "../model/problem.ts";
import { extentOf, type Files, type PatchRecord, type Release } from "../model/release.ts";
import { emptySnapshot, type Language, type Snapshot } from "../model/snapshot.ts";
import { compareVersions } from "../model/version.ts";
import { applyHunks } from "../patches/apply.ts";
import type { PatchOffer } from "../sources/patch.ts";
import { canonicalJson } from "../store/canonical.ts";
import { digestOf, manifestOf } from "../store/manifest.ts";
import type { Draft } from "../store/write.ts";
import { sha256 } from "../system/hash.ts";
import { decodeText } from "../system/text.ts";
import { fragmentsOf, languageOfPatch } from "./fragments.ts";
import { packageName, releaseVersion } from "./plan.ts";
import { readerOf } from "./read.ts";

export interface PatchPlan {
  offer: PatchOffer;
  name: string;
  /** Missing for a first release. */
  from?: string;
  version: string;
  language?: Language;
}

export function patchPlanOf(offer: PatchOffer, given: { name?: string; from?: string; version?: string }): PatchPlan {
  const [name, from, version] = [given.name ?? offer.name, given.from ?? offer.from, given.version ?? offer.to];
  const missing = [
    ...(name === undefined ? [["its package's name", "--package NAME"]] : []),
    ...(from === undefined && !offer.first ? [["the old version", "--from VERSION"]] : []),
    ...(version === undefined ? [["the new version", "--release VERSION"]] : []),
  ];
  if (name === undefined || version === undefined || missing.length > 0) {
    throw new Problem(
      `${offer.origin} does not state ${missing.map(([what]) => what).join(" or ")}.`,
      `Give ${missing.map(([, option]) => option).join(" and ")}.`,
    );
  }
  const language = languageOfPatch(offer.patch);
  const plan = {
    offer,
    name: packageName(name, language),
    from: from && releaseVersion(from, offer.origin, language),
    version: releaseVersion(version, offer.origin, language),
  };
  if (plan.from && compareVersions(plan.from, plan.version) >= 0) {
    throw new Problem(
      `${offer.origin} goes from ${plan.from} to ${plan.version}, which is not later.`,
      "Give the diff from the older release to the newer, or set --from and --release.",
    );
  }
  return { ...plan, language };
}

/** Records a patch. `derivePatches` then reads it. */
export function addPatch(
  { offer, name, from, version }: PatchPlan,
  draft: Draft,
  language: Language,
  replace: boolean,
): void {
  const stored = releaseAt(draft, version);
  const hash = draft.keepPatch(offer.patch);
  const rival = stored?.patches?.find((record) => record.from === from);
  if (rival && !replace) {
    if (rival.patch === hash) return;
    const old = draft.patch(rival.patch);
    if (!agree(old, offer.patch)) {
      throw new Problem(
        `${offer.origin}: ${name} ${version} is already stored with another diff${from ? ` from ${from}` : ""}.`,
        "Ingest this one alone with --replace to store it instead, or with --release VERSION if it is another release.",
      );
    }
    // Of two views of one edge, the fuller stays.
    if ((sizeOf(old) - sizeOf(offer.patch) || (rival.patch < hash ? 1 : -1)) > 0) return;
  }
  const patches = [
    ...(stored?.patches ?? []).filter((record) => record !== rival),
    { from, patch: hash, fragments: "" },
  ];
  patches.sort((a, b) => (a.from && b.from ? compareVersions(b.from, a.from) : a.from ? -1 : 1));
  if (stored) draft.amend({ ...stored, patches });
  else
    draft.put({ version, form: "patch", digest: "", patches }, emptySnapshot(language), new Map(), {
      keepTexts: false,
    });
}

/** Whether the files that both show in full have the same changes, whatever a page did to their spacing. */
function agree(one: Patch, other: Patch): boolean {
  const changes = ({ hunks }: PatchFile): string =>
    hunks
      .flatMap(({ lines }) =>
        lines.flatMap(({ kind, text }) => (kind !== "context" && text.trim() ? kind + text.trim() : [])),
      )
      .sort()
      .join("\n");
  const whole = new Map(
    one.files.filter(({ unseen, cut }) => !unseen && !cut).map((file) => [file.path, changes(file)]),
  );
  return other.files.every(
    (file) => file.unseen || file.cut || (whole.get(file.path) ?? changes(file)) === changes(file),
  );
}

function sizeOf({ files }: Patch): number {
  return files.reduce(
    (sum, { hunks }) =>
      sum + hunks.reduce((all, { lines }) => all + lines.reduce((size, { text }) => size + text.length + 1, 0), 0),
    0,
  );
}

function releaseAt(draft: Draft, version: string | undefined): Release | undefined {
  return version === undefined
    ? undefined
    : draft.releases().find((release) => compareVersions(release.version, version) === 0);
}

/** Reads the patches that are new or whose old release is. Oldest first, so that one patch can build on another. */
export async function derivePatches(draft: Draft, language: Language, keepTexts: boolean): Promise<void> {
  for (const release of draft.releases()) {
    const baseOf = ({ from }: PatchRecord): Release | undefined =>
      [releaseAt(draft, from)].find((old) => old && extentOf(old) === "whole");
    if (!release.patches?.some((record) => !record.fragments || record.base !== baseOf(record)?.digest)) continue;
    const patches: PatchRecord[] = [];
    let [whole, partial]: [Applied?, Snapshot?] = [];
    for (const record of release.patches) {
      const [patch, base] = [draft.patch(record.patch), baseOf(record)];
      const { fragments, applied } = base
        ? await withBase(patch, base, draft)
        : { fragments: await fragmentsOf(patch, !record.from), applied: undefined };
      patches.push({ ...record, fragments: draft.keepFragments(fragments), base: base?.digest });
      whole ??= applied;
      if (!record.from) partial = fragments.after;
    }
    if (release.form !== "patch") draft.amend({ ...release, patches });
    else {
      const digest = whole ? digestOf(whole.manifest) : sha256(patches.map(({ patch }) => patch).join());
      const api = whole ? "whole" : partial?.symbols.size ? "partial" : undefined;
      const snapshot = whole?.snapshot ?? (api && partial) ?? emptySnapshot(language);
      draft.put({ ...release, digest, api, patches }, snapshot, whole?.files ?? new Map(), {
        keepTexts,
        manifest: whole?.manifest,
      });
    }
  }
}

interface Applied {
  snapshot: Snapshot;
  files: Files;
  manifest: Map<string, string>;
}

/** Applies a patch to its stored old release: all of it if it can, and else file by file. */
async function withBase(
  patch: Patch,
  base: Release,
  draft: Draft,
): Promise<{ fragments: Fragments; applied?: Applied }> {
  const manifest = new Map(draft.manifest(base.version));
  const files = new Map<string, Uint8Array>();
  const textAt = (path: string): string | undefined => {
    const bytes = draft.text(manifest.get(path) ?? "");
    return bytes && decodeText(bytes);
  };
  const results = patch.files.map((file) => {
    const old = file.status === "added" ? "" : textAt(pathOn("before", file) ?? "");
    return { file, old, next: old === undefined ? undefined : applyHunks(file, old) };
  });
  const isCode = (path: string): boolean => /\.(pyi?|json|ya?ml|toml)$|(METADATA|PKG-INFO)$/.test(path);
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
    for (const [path, hash] of manifestOf(files)) manifest.set(path, hash);
  }
  if (fits && [...manifest.keys()].every((path) => files.has(path) || !isCode(path))) {
    // A reader needs no more of a binary file than its name.
    const all = new Map([...manifest.keys()].map((path) => [path, files.get(path) ?? new Uint8Array()]));
    const { snapshot } = await readerOf(all, "the patch").read(all, "the patch");
    return {
      fragments: { ...differing(draft.snapshot(base.version), snapshot), doubts: [] },
      applied: { snapshot, files, manifest },
    };
  }
  const widened = results.map(({ file, old, next }) =>
    old && next && file.hunks.length > 0 ? wholeFile(file, old, next) : file,
  );
  const touched = new Set(patch.files.map(({ path }) => path));
  const exporters = [...manifest.keys()].filter(
    (path) =>
      path.endsWith("/__init__.py") &&
      !touched.has(path) &&
      patch.files.some((file) => file.path.startsWith(path.slice(0, -"__init__.py".length))),
  );
  const around = exporters.flatMap((path) => {
    const text = textAt(path);
    return text ? wholeFile({ path, status: "modified", added: 0, removed: 0, hunks: [] }, text, text) : [];
  });
  return { fragments: await fragmentsOf({ ...patch, files: [...widened, ...around] }, false) };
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
  const same = new Set(
    [...before.symbols]
      .filter(([id, symbol]) => canonicalJson(symbol) === canonicalJson(after.symbols.get(id) ?? null))
      .map(([id]) => id),
  );
  const slim = (snapshot: Snapshot): Snapshot => ({
    ...snapshot,
    namespaces: new Map([...snapshot.namespaces].sort(([a], [b]) => (a < b ? -1 : 1))),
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
