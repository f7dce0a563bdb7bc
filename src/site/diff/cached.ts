import { readCached, writeCached } from "../../system/cache.ts";
import { codeKey } from "../../system/version.ts";

/** What `derive` gives, kept under the hashes of what it is derived from. */
export function cachedDiff<T>(hashes: (string | undefined)[], derive: () => T): T {
  const key = `${codeKey()} ${hashes.join(" ")}`;
  let json = readCached("diffs", key)?.toString();
  if (json === undefined) {
    json = JSON.stringify(derive());
    writeCached("diffs", key, json);
  }
  // Lines that were split from a text keep all of it in memory. Their copies do not.
  return JSON.parse(json);
}
