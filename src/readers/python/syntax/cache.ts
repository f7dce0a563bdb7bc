import { readFileSync } from "node:fs";
import { sha256 } from "../../../system/hash.ts";
import { cachePath, packagePath } from "../../../system/paths.ts";
import { grammarPath } from "./parser.ts";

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
