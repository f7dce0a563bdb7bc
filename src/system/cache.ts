import { readFileSync } from "node:fs";
import { sha256 } from "./hash.ts";
import { writeAtomically } from "./write.ts";

const CHECKSUM_LENGTH = 64;

/** The JSON kept at a path, unless it is missing or damaged. */
export function readEntry(path: string): string | undefined {
  try {
    const entry = readFileSync(path);
    const json = entry.subarray(CHECKSUM_LENGTH);
    return entry.toString("latin1", 0, CHECKSUM_LENGTH) === sha256(json) ? json.toString() : undefined;
  } catch {
    return undefined;
  }
}

export function writeEntry(path: string, json: string): void {
  try {
    writeAtomically(path, sha256(json) + json);
  } catch {
    // A cache that cannot be written only costs time.
  }
}
