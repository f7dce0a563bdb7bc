// A package's `package.json` and `api/` must change together. Both are written to a draft folder; one rename makes
// that the journal, which commits them; then they move into place. Whatever is still in the journal is the newer.

import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Problem } from "../model/problem.ts";

const DRAFT = ".draft";
const JOURNAL = ".journal";

type Committed = "package.json" | "api";

export function committedPath(folder: string, name: Committed): string {
  const pending = join(folder, JOURNAL, name);
  return existsSync(pending) ? pending : join(folder, name);
}

export function commit(folder: string, index: string, shards: Map<string, string>): void {
  refuseStrangers(join(folder, "api"));
  const draft = join(folder, DRAFT);
  try {
    mkdirSync(join(draft, "api"), { recursive: true });
    for (const [shard, text] of shards) writeFileSync(join(draft, "api", shard), text);
    writeFileSync(join(draft, "package.json"), index);
    renameSync(draft, join(folder, JOURNAL));
  } finally {
    settle(folder);
  }
}

/** Finishes a commit that was cut short, and drops a draft that never became one. Needs the lock. */
export function settle(folder: string): void {
  for (const name of ["api", "package.json"]) {
    if (!existsSync(join(folder, JOURNAL, name))) continue;
    rmSync(join(folder, name), { recursive: true, force: true });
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
