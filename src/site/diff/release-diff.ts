// A release's file diff, joined with its notes and packed for the browser.

import type { StoredPackage } from "../../content/store/read.ts";
import { LANGUAGES } from "../../languages/index.ts";
import type { Comparison, Entry, Item } from "../../model/change.ts";
import { memoized } from "../../model/memoized.ts";
import { groupBy } from "../../model/order.ts";
import type { Snapshot } from "../../model/snapshot.ts";
import { type Basis, chooseBasis } from "../../notes/entries/stored.ts";
import { cachedOnDiskSync } from "../../system/cache.ts";
import { sha256 } from "../../system/hash.ts";
import { hashData, stampNotes, stampRelease } from "../cache/stamps.ts";
import type { Comparisons } from "../catalog/comparisons.ts";
import { type ChangedFile, changedFiles, countFiles, listMissingTexts } from "./changed-files.ts";
import { type Proof, prover } from "./proofs.ts";
import type { Bundle, Fold } from "./shown.ts";

/** A changed file without its lines, which are in a bundle. */
export interface ListedFile extends Omit<ChangedFile, "hunks"> {
  anchor: string;
  /** Changes with its lines, so that a tick does not outlast what was viewed. */
  stamp: string;
  bundle?: number;
  /** How many lines it shows at first. */
  rows: number;
  /** Each entry that it proves, and the anchor of the first line that does. */
  entries: Map<Entry, string>;
}

/** Where an item can be seen. `place` is as `listPlaces` gives it. */
export interface Citation {
  path: string;
  place?: string;
  anchor: string;
}

export interface ReleaseDiff {
  files: ListedFile[];
  /** One for each hunk that shows the item. */
  citations: Map<Item, Citation[]>;
  /** JSON, as bytes, because a site holds those of all its releases. */
  bundles: Uint8Array<ArrayBuffer>[];
}

export interface Diffs {
  of(version: string): ReleaseDiff;
  /** How many bundles a release has. This diffs nothing. */
  bundleCount(version: string): number;
}

const FILES_A_BUNDLE = 25;
const MOST_BUNDLES = 16;

export function buildDiffs(stored: StoredPackage, comparisons: Comparisons): Diffs {
  const bundleCount = memoized((version) =>
    Math.min(Math.ceil(countFiles(stored, version, chooseBasis(stored, version)) / FILES_A_BUNDLE), MOST_BUNDLES),
  );
  return {
    bundleCount,
    of: memoized((version) => loadDiff(stored, version, comparisons(version), bundleCount(version))),
  };
}

/** As the cache holds it: an entry or an item is its place in the notes. */
interface PlainDiff extends Pick<ReleaseDiff, "bundles"> {
  files: PlainFile[];
  citations: Citation[][];
}

type PlainFile = Omit<ListedFile, "entries"> & { entries: Map<number, string> };

function loadDiff(stored: StoredPackage, version: string, comparison: Comparison, count: number): ReleaseDiff {
  const basis = chooseBasis(stored, version);
  const from = basis.kind === "releases" ? basis.from : undefined;
  const entries = comparison.first ? [] : comparison.entries;
  const key = hashData([
    [version, from].map((one) => one && stampRelease(stored, one)),
    listMissingTexts(stored, version, from),
    !comparison.first && stampNotes(comparison),
  ]);
  const plain = cachedOnDiskSync("diffs", key, () => computeDiff(stored, version, basis, entries, count));
  const attach = ([index, anchor]: [number, string]): [Entry, string] => [entries[index] as Entry, anchor];
  return {
    files: plain.files.map((file) => ({ ...file, entries: new Map([...file.entries].map(attach)) })),
    citations: new Map(entries.flatMap(({ items }) => items).map((item, at) => [item, plain.citations[at] ?? []])),
    bundles: plain.bundles,
  };
}

function computeDiff(stored: StoredPackage, version: string, basis: Basis, entries: Entry[], count: number): PlainDiff {
  const changed = changedFiles(stored, version, basis);
  const listed = new Map(changed.map((file) => [file, listing(file)]));
  const prove = prover(changed, listSnapshots(stored, version, basis), LANGUAGES[stored.language]);
  const cite = (entry: number, { file, line }: Proof): Citation[] => {
    const own = listed.get(file);
    if (!own) return [];
    const anchor = line ? `${own.anchor}-${line.place}` : own.anchor;
    if (!own.entries.has(entry)) own.entries.set(entry, anchor);
    // Whatever it looks like, it changes the API.
    if (line) line.hunk.fold = undefined;
    return [{ path: file.path, place: line?.place, anchor }];
  };
  const citations = entries.flatMap(({ items }, entry) =>
    items.map(({ changes }) => {
      const proofs = changes.flatMap((change) => prove(change) ?? []);
      const places = groupBy(proofs, ({ file, line }) => line?.hunk ?? file);
      return [...places.values()].flatMap(([first]) => cite(entry, first));
    }),
  );
  for (const [file, own] of listed) {
    own.fold ??= foldOf(file);
    own.rows = file.hunks.reduce((sum, hunk) => sum + (hunk.fold && !own.fold ? 0 : hunk.lines.length + 1), 0);
  }
  return { files: [...listed.values()], citations, bundles: packed([...listed], count) };
}

function listing({ hunks, ...file }: ChangedFile): PlainFile {
  const anchor = `f-${sha256(file.path).slice(0, 10)}`;
  const stamp = sha256(JSON.stringify([file.path, hunks.map(({ marks, lines }) => [marks, lines])])).slice(0, 8);
  return { ...file, anchor, stamp, rows: 0, entries: new Map() };
}

function listSnapshots(stored: StoredPackage, version: string, basis: Basis): Snapshot[] {
  if (basis.kind === "releases") return [version, basis.from].flatMap((one) => (one ? stored.snapshot(one) : []));
  const { before, after } = basis.patch.fragments();
  return [after, before];
}

function foldOf({ hunks, cut, modes, status }: ChangedFile): Fold | undefined {
  if (cut || modes || status !== "modified" || hunks.length === 0 || hunks.some(({ fold }) => !fold)) return undefined;
  return hunks.some(({ fold }) => fold === "restyled") ? "restyled" : "packaging";
}

/** Bundles of about one size, in reading order. Folded files go last, since few readers will fetch them. */
function packed(files: [ChangedFile, PlainFile][], count: number): ReleaseDiff["bundles"] {
  const ordered = files
    .filter(([{ hunks }]) => hunks.length > 0)
    .sort(([, a], [, b]) => Number(!!a.fold) - Number(!!b.fold));
  const sizeOf = ({ hunks }: ChangedFile): number => hunks.reduce((sum, { lines }) => sum + lines.length, 0);
  const total = ordered.reduce((sum, [file]) => sum + sizeOf(file), 0);
  let passed = 0;
  for (const [file, own] of ordered) {
    own.bundle = Math.min(Math.floor((passed / (total || 1)) * count), count - 1);
    passed += sizeOf(file);
  }
  return Array.from({ length: count }, (_, index) => {
    const ids = new Map<string, number>();
    const idOf = (line: string): number => ids.get(line) ?? ids.set(line, ids.size).size - 1;
    const held = ordered
      .filter(([, own]) => own.bundle === index)
      .map(([{ hunks }, { anchor }]) => [
        anchor,
        hunks.map(({ scopes: _, ...hunk }) => ({ ...hunk, lines: hunk.lines.map(idOf) })),
      ]);
    const bundle: Bundle = { files: Object.fromEntries(held), lines: [...ids.keys()] };
    return new TextEncoder().encode(JSON.stringify(bundle));
  });
}
