import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";

/** Writes a file so that no reader, and no later run after a crash, sees half of it. A cache needs no `fsync`. */
export function writeAtomically(path: string, data: Uint8Array | string, { fsync = true } = {}): void {
  mkdirSync(dirname(path), { recursive: true });
  const bytes = typeof data === "string" ? data : Buffer.from(data.buffer, data.byteOffset, data.length);
  writeFileAtomic.sync(path, bytes, { fsync });
}
