import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readEntry, writeEntry } from "../../system/cache.ts";
import { sha256 } from "../../system/hash.ts";
import { cachePath, packagePath } from "../../system/paths.ts";
import { changebookVersion } from "../../system/version.ts";

let codeKey: string | undefined;

/** What `derive` gives, kept under the hashes of what it is derived from, and of the code of this folder. */
export function cachedDiff<T>(hashes: (string | undefined)[], derive: () => T): T {
  const folder = packagePath("src", "site", "diff");
  const source = (file: string): string => readFileSync(join(folder, file), "utf8");
  codeKey ??= sha256(changebookVersion() + readdirSync(folder).sort().map(source).join("")).slice(0, 16);
  const key = sha256(hashes.join(" "));
  const path = cachePath("diffs", codeKey, key.slice(0, 2), key.slice(2));
  const kept = readEntry(path);
  if (kept !== undefined) return JSON.parse(kept);
  const json = JSON.stringify(derive());
  writeEntry(path, json);
  // Lines that were split from a text keep all of it in memory. Their copies do not.
  return JSON.parse(json);
}
