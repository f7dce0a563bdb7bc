import { readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import { sha256 } from "./hash.ts";
import { cachePath } from "./paths.ts";
import { codeKey } from "./version.ts";
import { writeAtomically } from "./write.ts";

const CHECKSUM_LENGTH = 64;
const DAY = 24 * 60 * 60 * 1000;
const KEPT_DAYS = 30;
/** Only what we named is ever removed, since CHANGEBOOK_CACHE may name a folder that holds other things. */
const ENTRY_NAME = /^[0-9a-f]{64}(\..+\.tmp)?$/;

/** A result, worked out once for each key and kept in the cache. With no key it is worked out every time. */
export async function cachedOnDisk<T>(
  key: string | undefined,
  work: () => Promise<T>,
  isFinal: (result: T) => boolean = () => true,
): Promise<T> {
  if (key === undefined) return work();
  const cached = readCached("ingest", versioned(key));
  if (cached) return deserialize(cached) as T;
  const result = await work();
  if (isFinal(result)) writeCached("ingest", versioned(key), serialize(result));
  return result;
}

export function cachedOnDiskSync<T>(kind: string, key: string, work: () => T): T {
  const cached = readCached(kind, versioned(key));
  if (cached) return deserialize(cached) as T;
  const result = work();
  writeCached(kind, versioned(key), serialize(result));
  return result;
}

function versioned(key: string): string {
  return `${codeKey()} ${process.versions.v8} ${key}`;
}

/** What was kept under a key. An entry starts with its own checksum, so a damaged one reads as missing. */
export function readCached(kind: string, key: string): Buffer | undefined {
  try {
    const path = cachePath(kind, sha256(key));
    const entry = readFileSync(path);
    markUsed(path);
    const data = entry.subarray(CHECKSUM_LENGTH);
    return entry.toString("latin1", 0, CHECKSUM_LENGTH) === sha256(data) ? data : undefined;
  } catch {
    return undefined;
  }
}

export function writeCached(kind: string, key: string, data: Uint8Array | string): void {
  pruneCached(kind);
  try {
    writeAtomically(cachePath(kind, sha256(key)), Buffer.concat([Buffer.from(sha256(data)), Buffer.from(data)]), {
      fsync: false,
    });
  } catch {
    // A cache that cannot be written costs only time.
  }
}

/** Removes the entries that have not been used for a month. It looks at most once a day. */
export function pruneCached(kind: string): void {
  const mark = cachePath(`${kind}.pruned`);
  try {
    if (daysSinceChange(mark) < 1) return;
    // First, so that a cache that cannot be written is not searched at every write.
    writeFileSync(mark, "");
    for (const name of readdirSync(cachePath(kind)).filter((each) => ENTRY_NAME.test(each))) {
      const path = cachePath(kind, name);
      if (daysSinceChange(path) > KEPT_DAYS) rmSync(path, { recursive: true, force: true });
    }
  } catch {
    // There is nothing yet, or it is not ours to change.
  }
}

/** Many file systems keep no time of last access, so a use counts as a change. */
function markUsed(path: string): void {
  try {
    if (daysSinceChange(path) > 1) utimesSync(path, new Date(), new Date());
  } catch {
    // A cache that cannot be written can still be read.
  }
}

function daysSinceChange(path: string): number {
  return (Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0)) / DAY;
}
