// Patches and their fragments, as JSON Lines under `patches/`. Each file is named by its hash, so it can be written
// before the commit that refers to it, and dropped after the one that no longer does.

import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isSameData } from "../../model/facts.ts";
import { byText } from "../../model/order.ts";
import {
  type Fragments,
  type Hunk,
  MARKERS,
  numbered,
  type Patch,
  type PatchEdge,
  type PatchFile,
} from "../../model/patch.ts";
import type { PatchRecord, Release } from "../../model/release.ts";
import type { Namespace, Snapshot } from "../../model/snapshot.ts";
import type { ApiSymbol } from "../../model/symbol.ts";
import { sha256 } from "../../system/hash.ts";
import { removeIfEmpty } from "../../system/lock.ts";
import { skimText } from "../../system/text.ts";
import { writeAtomically } from "../../system/write.ts";
import { canonicalJson } from "./canonical.ts";
import { orDamaged } from "./load.ts";

const NAME = /^([0-9a-f]{32})\.jsonl(\..+\.tmp)?$/;

type FileLine = Omit<PatchFile, "hunks"> & { hunks: (Omit<Hunk, "lines"> & { lines: string[] })[] };
type Rest = Omit<Snapshot, "symbols" | "namespaces"> & { namespaces: Namespace[] };
type FragmentsHead = { doubts: string[]; before: Rest; after: Rest };
/** A symbol that is the same on both sides is written once. */
type SymbolLine = Partial<Record<"before" | "after" | "both", ApiSymbol>>;

export function keepPatch(folder: string, { files, coverage, flags }: Patch): string {
  const lines = files.map(
    (file): FileLine => ({
      ...file,
      hunks: file.hunks.map((hunk) => ({ ...hunk, lines: hunk.lines.map(({ kind, text }) => MARKERS[kind] + text) })),
    }),
  );
  return keep(folder, [{ coverage, flags }, ...lines]);
}

export function loadPatch(folder: string, hash: string): Patch {
  return load(folder, hash, undefined, ([head, ...lines]) => ({
    ...(head as Omit<Patch, "files">),
    files: (lines as FileLine[]).map((file) => ({
      ...file,
      hunks: file.hunks.map((hunk) => ({ ...hunk, lines: numbered(hunk, hunk.lines) })),
    })),
  }));
}

/** Files by hash that stand in for the folder's, where that must not be written to. */
export type Unsaved = Map<string, string>;

export function keepFragments(folder: string, { before, after, doubts }: Fragments, unsaved?: Unsaved): string {
  const restOf = ({ symbols: _, namespaces, ...rest }: Snapshot): Rest => ({
    ...rest,
    namespaces: [...namespaces.values()],
  });
  const ids = [...new Set([...before.symbols.keys(), ...after.symbols.keys()])].sort(byText);
  const lines = ids.map((id): SymbolLine => {
    const [old, next] = [before.symbols.get(id), after.symbols.get(id)];
    return isSameData(old, next) ? { both: old } : { before: old, after: next };
  });
  return keep(folder, [{ doubts, before: restOf(before), after: restOf(after) }, ...lines], unsaved);
}

function loadFragments(folder: string, hash: string, unsaved?: Unsaved): Fragments {
  return load(folder, hash, unsaved?.get(hash), ([first, ...lines]) => {
    const head = first as FragmentsHead;
    const snapshotOf = (side: "before" | "after"): Snapshot => ({
      ...head[side],
      namespaces: new Map(head[side].namespaces.map((namespace) => [namespace.id, namespace])),
      symbols: new Map(
        (lines as SymbolLine[]).flatMap((line) => line.both ?? line[side] ?? []).map((symbol) => [symbol.id, symbol]),
      ),
    });
    return { doubts: head.doubts, before: snapshotOf("before"), after: snapshotOf("after") };
  });
}

/** `explain` may throw a better reason why a file could not be read. */
export function loadEdge(
  folder: string,
  { from, patch, fragments }: PatchRecord,
  explain: () => void,
  unsaved?: Unsaved,
): PatchEdge {
  const explained = <T>(read: () => T): T => {
    try {
      return read();
    } catch (error) {
      explain();
      throw error;
    }
  };
  return {
    ...explained(() => loadPatch(folder, patch)),
    from: from ?? null,
    first: from === undefined,
    fragments: () => explained(() => loadFragments(folder, fragments, unsaved)),
  };
}

export function isPatchName(name: string): boolean {
  return NAME.test(name);
}

/** Removes what was replaced, and what a failed ingest left. */
export function dropPatchesExcept(folder: string, releases: Release[]): void {
  const root = join(folder, "patches");
  if (!existsSync(root)) return;
  const inUse = new Set(releases.flatMap(({ patches = [] }) => patches.flatMap((one) => [one.patch, one.fragments])));
  for (const name of readdirSync(root)) {
    const [, hash, draft] = NAME.exec(name) ?? [];
    if (hash && (draft || !inUse.has(hash))) rmSync(join(root, name));
  }
  removeIfEmpty(root);
}

function keep(folder: string, lines: unknown[], unsaved?: Unsaved): string {
  const text = lines.map((line) => `${canonicalJson(line)}\n`).join("");
  const hash = sha256(text).slice(0, 32);
  const path = join(folder, "patches", `${hash}.jsonl`);
  if (unsaved) unsaved.set(hash, text);
  else if (!existsSync(path)) writeAtomically(path, text);
  return hash;
}

function load<T>(folder: string, hash: string, unsaved: string | undefined, read: (lines: unknown[]) => T): T {
  const name = `${hash}.jsonl`;
  const path = join(folder, "patches", name);
  return orDamaged(path, () => {
    if (!NAME.test(name)) throw new RangeError("package.json names it by something that is no hash");
    const lines = (unsaved ?? skimText(readFileSync(path))).split("\n");
    if (!lines[0]) throw new RangeError("it is empty");
    return read(lines.filter((line) => line.trim()).map((line) => JSON.parse(line)));
  });
}
