import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { once } from "../../model/memoized.ts";
import { Problem } from "../../model/problem.ts";
import type { Release } from "../../model/release.ts";
import type { LanguageId } from "../../model/snapshot.ts";
import { skimText } from "../../system/text.ts";
import { type Facts, noFacts } from "./facts.ts";
import { betweenCommits, committedPath } from "./journal.ts";
import { addLine } from "./lines.ts";
import { computeBits } from "./spans.ts";

/** Format 1 is format 2 without reader revisions and dependencies, so it opens as it is. */
export const FORMAT = 2;

/** A package's `package.json`. */
export interface Index {
  format: number;
  name: string;
  language: LanguageId;
  /** Oldest first. */
  releases: Release[];
}

/** A package as one commit left it. */
export interface StoredState {
  index: Index;
  /** Version → its bit in the facts. */
  bits: ReadonlyMap<string, bigint>;
  /** Parsed at first use. */
  facts(): Facts;
}

/** The names in a content folder that may be packages'. */
export function slugsIn(content: string): string[] {
  if (!statSync(content, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(content)
    .filter((slug) => !slug.startsWith("."))
    .sort();
}

/** Writing beside a package in a newer format would leave a folder in two formats. */
export function refuseNewerFormat(content: string): void {
  for (const slug of slugsIn(content)) {
    try {
      loadIndex(join(content, slug));
    } catch (error) {
      // Any other fault of one package does not hold up the others.
      if (error instanceof NewerFormat) throw error;
    }
  }
}

class NewerFormat extends Problem {}

export function loadIndex(folder: string): Index | undefined {
  return betweenCommits(folder, () => readIndex(folder));
}

/** The files are read at once, which takes little time, so that a later ingest cannot show through. */
export function loadState(folder: string): StoredState | undefined {
  return betweenCommits(folder, () => {
    const index = readIndex(folder);
    if (!index) return undefined;
    const bits = computeBits(index.releases.map((release) => release.version));
    const shards = readShards(folder, bits);
    const facts = once(() => {
      const parsed = parseFacts(shards, bits);
      shards.length = 0;
      return parsed;
    });
    return { index, bits, facts };
  });
}

/** Needs the lock. */
export function loadFacts(folder: string, bits: ReadonlyMap<string, bigint>): Facts {
  return parseFacts(readShards(folder, bits), bits);
}

function readIndex(folder: string): Index | undefined {
  const path = committedPath(folder, "package.json");
  if (!existsSync(path)) return undefined;
  const text = skimText(readFileSync(path));
  const index = orDamaged(path, () => (JSON.parse(text) ?? {}) as Partial<Index>);
  if (typeof index.format === "number" && index.format > FORMAT) {
    throw new NewerFormat(
      `${path}: it is in content format ${index.format}, and this changebook reads format ${FORMAT}`,
      "Upgrade changebook.",
    );
  }
  const listed =
    Array.isArray(index.releases) && index.releases.every((release) => typeof release?.version === "string");
  if ((index.format !== FORMAT && index.format !== 1) || typeof index.name !== "string" || !listed) {
    throw new Problem(
      `${path}: it is not the index of a package that changebook stored`,
      "Check that --content names a content folder, or restore the file from version control.",
    );
  }
  return index as Index;
}

interface Shard {
  name: string;
  path: string;
  bytes: Uint8Array;
}

function readShards(folder: string, bits: ReadonlyMap<string, bigint>): Shard[] {
  if (bits.size === 0) return [];
  const api = committedPath(folder, "api");
  return orDamaged(api, () => readdirSync(api))
    .filter((name) => /^[^.].*\.jsonl$/.test(name))
    .sort()
    .map((name) => ({ name, path: join(api, name), bytes: readFileSync(join(api, name)) }));
}

export function parseFacts(shards: Shard[], bits: ReadonlyMap<string, bigint>): Facts {
  const facts = noFacts();
  for (const { name, path, bytes } of shards) {
    skimText(bytes)
      .split("\n")
      .forEach((line, index) => {
        if (line.trim()) orDamaged(`${path}:${index + 1}`, () => addLine(facts, name, line, bits));
      });
  }
  return facts;
}

export function orDamaged<T>(where: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new Problem(
      `${where}: the stored content is damaged: ${(error as Error).message}`,
      "Restore it from version control, or delete the package's package.json and api folder and ingest again.",
    );
  }
}
