import { readFileSync } from "node:fs";
import { sha256 } from "../../../system/hash.ts";
import { cachePath, packagePath } from "../../../system/paths.ts";
import { writeAtomically } from "../../../system/write.ts";
import { grammarPath } from "./parser.ts";

const CHECKSUM_LENGTH = 64;
let extractorKey: string | undefined;

export function workerPath(): string {
  return packagePath("lib", "python-worker.js");
}

/** Where the outline of a file with this content is kept. */
export function entryPath(bytes: Uint8Array): string {
  // The worker holds the extracting code, or imports it from chunks that are named by their content.
  extractorKey ??= sha256(Buffer.concat([readFileSync(workerPath()), readFileSync(grammarPath())])).slice(0, 16);
  const hash = sha256(bytes);
  return cachePath("python", extractorKey, hash.slice(0, 2), hash.slice(2));
}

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
