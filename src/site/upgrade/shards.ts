// Cuts a package's history into the files of `format.ts`.

import { posix } from "node:path";
import { gzipSync, strToU8 } from "fflate";
import type { Writing } from "../../model/change.ts";
import { byText, distinct, groupBy } from "../../model/order.ts";
import { type ApiSymbol, familyOf, type Member } from "../../model/symbol.ts";
import { compareVersions } from "../../model/version.ts";
import { sha256 } from "../../system/hash.ts";
import type { Comparisons } from "../catalog/comparisons.ts";
import { familyWith, type Scope } from "../catalog/links.ts";
import {
  type Body,
  type Head,
  type Index,
  type IndexedSymbol,
  mapDocs,
  type Note,
  type Runs,
  type Shard,
  tokenOf,
} from "./format.ts";
import { wholeReleases } from "./releases.ts";
import { type TextTable, textTable } from "./texts.ts";

/** In characters of JSON, before gzip takes nine tenths of it. */
const SHARD_SIZE = 200_000;

export interface GuideFiles {
  index: string;
  files: ReadonlyMap<string, () => Uint8Array>;
}

export function buildUpgradeFiles(scope: Scope, comparisons: Comparisons): GuideFiles {
  const { stored } = scope;
  const versions = wholeReleases(stored).map(({ version }) => version);
  const files = new Map<string, () => Uint8Array>();
  const write = (data: Index | Shard | [number, string | Writing][]): string => {
    const json = JSON.stringify(data);
    // Not `.gz`, which some hosts would unpack on the way and others not.
    const name = `${sha256(json).slice(0, 16)}.bin`;
    files.set(name, () => gzipSync(strToU8(json), { mtime: 0 }));
    return name;
  };
  const snapshots = versions.map((version) => stored.snapshot(version));
  const histories = runsById(snapshots.map(({ symbols }) => symbols));
  const texts = textTable(histories.map(([, runs]) => runs));
  const notes = groupBy(collectNotes(versions, comparisons), ({ symbol }) => symbol);
  const notesOn = (symbol: string | undefined): Note[] => (notes.get(symbol) ?? []).map(({ note }) => note);

  const symbols: IndexedSymbol[] = [];
  const shards: string[] = [];
  let shard = openShard(texts);
  // Siblings have the same members and change together, so they share a shard.
  for (const siblings of groupBy(histories, ([id]) => familyWith(scope, id)?.id ?? id).values()) {
    if (shard.size() > SHARD_SIZE) {
      shards.push(write(shard.close()));
      shard = openShard(texts);
    }
    for (const [id, history] of siblings) {
      const family = familyWith(scope, id);
      const { heads, runs } = shard.add(id, history, [...(family?.anchors ?? [])], notesOn(id));
      const page = posix.basename(family?.path ?? "");
      const plain = history.every(([, symbol]) => !symbol || familyOf(symbol) === page);
      symbols.push({ id, shard: shards.length, page: plain ? undefined : page, heads, runs });
    }
  }
  shards.push(write(shard.close()));

  const contents = numbering();
  const written = stored.releases.flatMap(({ version }) => {
    // Those of a release that cannot be compared go with the next that can.
    const release = versions.findIndex((other) => compareVersions(other, version) >= 0);
    return release > 0
      ? (comparisons(version).written ?? []).map((writing): [number, Writing] => [release, { ...writing, file: "" }])
      : [];
  });
  const index = write({
    name: stored.name,
    language: stored.language,
    versions,
    yanked: wholeReleases(stored).map(({ yanked }) => yanked ?? null),
    symbols,
    namespaces: runsById(
      snapshots.map(({ namespaces }) => new Map([...namespaces].map(([id, one]) => [id, { ...one, docs: undefined }]))),
    ),
    namespacePages: [...scope.areas].map(([id, { path }]) => [id, posix.basename(path)]),
    packaging: runsOf(snapshots.map(({ packaging }) => ({ ...packaging, readme: undefined }))),
    gaps: runsOf(snapshots.map(({ gaps }) => gaps)),
    files: runsById(versions.map((version) => stored.manifest(version))).map(([path, runs]) => [
      path,
      runs.map(([since, hash]) => [since, hash === null ? null : contents.numberOf(hash)]),
    ]),
    notes: notesOn(undefined),
    written: written.length > 0 ? write(written) : undefined,
    shards,
    texts: texts.files.map(write),
  });
  return { index, files };
}

interface OpenShard {
  add(id: string, history: Runs<ApiSymbol>, anchors: string[], notes: Note[]): Pick<IndexedSymbol, "heads" | "runs">;
  size(): number;
  close(): Shard;
}

function openShard(table: TextTable): OpenShard {
  const members = numbering<Member>();
  const symbols: Shard["symbols"] = [];
  const notes: Note[] = [];
  const texts = new Map<number, number>();
  let size = 0;
  const tokenised = <T>(value: T): T =>
    mapDocs(value, (docs) => {
      const [text, file] = table.placeOf(docs);
      texts.set(text, file);
      return tokenOf(text);
    });
  const numbered = (list: Member[]): number[] => list.map(members.numberOf);
  return {
    add(id, history, anchors, own) {
      const [heads, bodies] = [numbering<Head>(), numbering<Body>()];
      const runs = history.map(([since, symbol]): IndexedSymbol["runs"][number] => {
        if (!symbol) return [since, null];
        const { id: _, docs, members: list, signatures, examples, ...head } = symbol;
        const heavy = tokenised({ docs, members: list, signatures, examples });
        const body = {
          ...heavy,
          members: heavy.members && numbered(heavy.members),
          signatures: heavy.signatures?.map((one) => ({ ...one, parameters: numbered(one.parameters) })),
        };
        return [since, [heads.numberOf(head), bodies.numberOf(body)]];
      });
      symbols.push({ id, bodies: bodies.values, anchors });
      for (const note of own) notes.push(note);
      size += bodies.size() + JSON.stringify([anchors, own]).length;
      return { heads: heads.values, runs };
    },
    size: () => size + members.size(),
    close: () => ({ members: members.values, symbols, notes, texts: [...texts] }),
  };
}

/** Keeps each distinct value once, and gives its place. */
function numbering<T>(): { values: T[]; numberOf(value: T): number; size(): number } {
  const values: T[] = [];
  const places = new Map<string, number>();
  let size = 0;
  const numberOf = (value: T): number => {
    const json = JSON.stringify(value);
    const known = places.get(json);
    if (known !== undefined) return known;
    size += json.length;
    places.set(json, values.length);
    return values.push(value) - 1;
  };
  return { values, numberOf, size: () => size };
}

function runsOf<T>(values: (T | undefined)[]): Runs<T> {
  return values.flatMap((value, release): Runs<T> => {
    const last = values[release - 1];
    return value === last || JSON.stringify(value) === JSON.stringify(last) ? [] : [[release, value ?? null]];
  });
}

function runsById<T>(releases: ReadonlyMap<string, T>[]): [string, Runs<T>][] {
  const ids = distinct(releases.flatMap((release) => [...release.keys()])).sort(byText);
  return ids.map((id) => [id, runsOf(releases.map((release) => release.get(id)))]);
}

function collectNotes(versions: string[], comparisons: Comparisons): { symbol?: string; note: Note }[] {
  return versions.flatMap((version, release) =>
    (release === 0 ? [] : comparisons(version).entries)
      .flatMap(({ items }) => items.flatMap(({ changes }) => changes))
      .map(({ rule, subject, target, successor, certain, notice }) => ({
        symbol: target?.symbol,
        note: [release, rule, subject, ...((successor ?? notice) ? [{ successor, certain, notice }] : [])] as Note,
      })),
  );
}
