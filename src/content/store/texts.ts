// The text files of all releases, each kept once under `files/`, compressed and named by its hash.

import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
// Unlike zlib, whose output varies with the Node build, this gives the same bytes on every machine.
import { gzipSync } from "fflate";
import type { Files } from "../../model/release.ts";
import { sha256 } from "../../system/hash.ts";
import { removeIfEmpty } from "../../system/lock.ts";
import { isText } from "../../system/text.ts";
import { writeAtomically } from "../../system/write.ts";
import { orDamaged } from "./load.ts";
import { buildManifest } from "./manifest.ts";

const TEXT_NAME = /^([0-9a-f]{64})\.gz(\..+)?$/;

export function keepTexts(folder: string, files: Files): void {
  for (const [name, hash] of buildManifest(files)) {
    const path = textPath(folder, hash);
    const bytes = files.get(name);
    if (bytes && isText(bytes) && !existsSync(path)) writeAtomically(path, gzipSync(bytes, { mtime: 0 }));
  }
}

/** Takes a text from the first of some other package folders that has it. */
export function copyText(folder: string, hash: string, others: string[]): void {
  const other = hasText(folder, hash) ? undefined : others.find((each) => hasText(each, hash));
  if (other === undefined) return;
  const path = textPath(other, hash);
  const packed = readFileSync(path);
  orDamaged(path, () => {
    if (sha256(gunzipSync(packed)) !== hash) throw new RangeError("it does not have the hash in its name");
  });
  writeAtomically(textPath(folder, hash), packed);
}

export function isTextName(name: string): boolean {
  return TEXT_NAME.test(name);
}

export function hasText(folder: string, hash: string): boolean {
  return TEXT_NAME.test(`${hash}.gz`) && existsSync(textPath(folder, hash));
}

export function loadText(folder: string, hash: string): Uint8Array | undefined {
  const path = textPath(folder, hash);
  if (!hasText(folder, hash)) return undefined;
  return orDamaged(path, () => gunzipSync(readFileSync(path)));
}

function textPath(folder: string, hash: string): string {
  return join(folder, "files", hash.slice(0, 2), `${hash}.gz`);
}

/** Removes the texts of replaced releases, and those that a failed ingest left. */
export function dropTextsExcept(folder: string, hashes: ReadonlySet<string>): void {
  const root = join(folder, "files");
  if (!existsSync(root)) return;
  for (const group of readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
    for (const name of readdirSync(join(root, group.name))) {
      const [, hash, draft] = TEXT_NAME.exec(name) ?? [];
      if (hash && (draft || !hashes.has(hash))) rmSync(join(root, group.name, name));
    }
    removeIfEmpty(join(root, group.name));
  }
  removeIfEmpty(root);
}
