import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Problem } from "../model/problem.ts";
import type { Release } from "../model/release.ts";
import type { Language } from "../model/snapshot.ts";
import { decodeText } from "../system/text.ts";
import { type Facts, noFacts } from "./facts.ts";
import { committedPath } from "./journal.ts";
import { addLine } from "./lines.ts";

export const FORMAT = 1;

/** A package's `package.json`. */
export interface Index {
  format: number;
  name: string;
  language: Language;
  /** Oldest first. */
  releases: Release[];
}

export function loadIndex(folder: string): Index | undefined {
  const path = committedPath(folder, "package.json");
  if (!existsSync(path)) return undefined;
  const text = decodeText(readFileSync(path));
  const index = orDamaged(path, () => (JSON.parse(text) ?? {}) as Partial<Index>);
  if (typeof index.format === "number" && index.format > FORMAT) {
    throw new Problem(
      `${path}: it is in content format ${index.format}, and this changebook reads format ${FORMAT}`,
      "Upgrade changebook.",
    );
  }
  const listed =
    Array.isArray(index.releases) && index.releases.every((release) => typeof release?.version === "string");
  if (index.format !== FORMAT || typeof index.name !== "string" || !listed) {
    throw new Problem(
      `${path}: it is not the index of a package that changebook stored`,
      "Check that --content names a content folder, or restore the file from version control.",
    );
  }
  return index as Index;
}

export function loadFacts(folder: string, bits: ReadonlyMap<string, bigint>): Facts {
  const facts = noFacts();
  if (bits.size === 0) return facts;
  const api = committedPath(folder, "api");
  for (const shard of orDamaged(api, () => readdirSync(api))
    .filter((name) => /^[^.].*\.jsonl$/.test(name))
    .sort()) {
    const path = join(api, shard);
    decodeText(readFileSync(path))
      .split("\n")
      .forEach((line, index) => {
        if (line.trim()) orDamaged(`${path}:${index + 1}`, () => addLine(facts, shard, line, bits));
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
