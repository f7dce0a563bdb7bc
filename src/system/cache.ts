import { readFileSync } from "node:fs";
import { sha256 } from "./hash.ts";
import { cachePath } from "./paths.ts";
import { writeAtomically } from "./write.ts";

const CHECKSUM_LENGTH = 64;

/** What was kept under a key. An entry starts with its own checksum, so a damaged one reads as missing. */
export function readCached(kind: string, key: string): Buffer | undefined {
  try {
    const entry = readFileSync(cachePath(kind, sha256(key)));
    const data = entry.subarray(CHECKSUM_LENGTH);
    return entry.toString("latin1", 0, CHECKSUM_LENGTH) === sha256(data) ? data : undefined;
  } catch {
    return undefined;
  }
}

export function writeCached(kind: string, key: string, data: Uint8Array | string): void {
  try {
    writeAtomically(cachePath(kind, sha256(key)), Buffer.concat([Buffer.from(sha256(data)), Buffer.from(data)]));
  } catch {
    // A cache that cannot be written costs only time.
  }
}
