// A package's `package.json` and `api/` must change together. Both are written to a draft folder; one rename makes
// that the journal, which commits them; then they move into place. Whatever is still in the journal is the newer.

import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Problem } from "../../model/problem.ts";

const DRAFT = ".draft";
const JOURNAL = ".journal";
const MAX_READS = 20;

type Committed = "package.json" | "api";

export function committedPath(folder: string, name: Committed): string {
  const pending = join(folder, JOURNAL, name);
  return existsSync(pending) ? pending : join(folder, name);
}

/** A text that changes at each step of a commit. */
export function computeStamp(folder: string): string {
  const index = committedPath(folder, "package.json");
  const stats = existsSync(index) ? statSync(index, { bigint: true, throwIfNoEntry: false }) : undefined;
  return [committedPath(folder, "api"), index, stats?.ino, stats?.mtimeNs].join();
}

/** Readers take no lock, as the folder may be read-only. They read again if a commit moved anything meanwhile. */
export function betweenCommits<T>(folder: string, read: () => T): T {
  for (let attempt = 0; attempt < MAX_READS; attempt++) {
    const stamp = computeStamp(folder);
    try {
      const result = read();
      if (computeStamp(folder) === stamp) return result;
    } catch (error) {
      if (computeStamp(folder) === stamp) throw error;
    }
  }
  throw changedMeanwhile(folder);
}

export function changedMeanwhile(folder: string): Problem {
  return new Problem(`${folder}: an ingest changed it while it was being read.`, "Run the command again.");
}

export function commit(folder: string, index: string, shards: Map<string, string>): void {
  refuseStrangers(join(folder, "api"));
  const draft = join(folder, DRAFT);
  try {
    mkdirSync(join(draft, "api"), { recursive: true });
    for (const [shard, text] of shards) writeFileSync(join(draft, "api", shard), text, { flush: true });
    writeFileSync(join(draft, "package.json"), index, { flush: true });
    renameSync(draft, join(folder, JOURNAL));
  } finally {
    settle(folder);
  }
}

/** Finishes a commit that was cut short, and drops a draft that never became one. Needs the lock. */
export function settle(folder: string): void {
  for (const name of ["api", "package.json"]) {
    if (!existsSync(join(folder, JOURNAL, name))) continue;
    // A rename replaces a file in one step, so a reader never finds the package missing.
    if (name === "api") rmSync(join(folder, name), { recursive: true, force: true });
    renameSync(join(folder, JOURNAL, name), join(folder, name));
  }
  for (const name of [JOURNAL, DRAFT]) rmSync(join(folder, name), { recursive: true, force: true });
}

/** A commit replaces `api/` whole, so a file of the user's there would be lost. */
function refuseStrangers(api: string): void {
  const stranger = existsSync(api) && readdirSync(api).find((name) => !/^\.|\.jsonl$|^Thumbs\.db$/.test(name));
  if (!stranger) return;
  throw new Problem(
    `${join(api, stranger)} is in a folder that changebook writes anew at each ingest.`,
    "Move it elsewhere, or give the package another name with --package NAME.",
  );
}
