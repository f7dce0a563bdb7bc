import { readCached, writeCached } from "../../system/cache.ts";
import { codeKey } from "../../system/version.ts";

/** A result, worked out once for each key and kept in the cache. With no key it is worked out every time. */
export async function cachedOnDisk<T>(key: string | undefined, work: () => Promise<T>): Promise<T> {
  if (key === undefined) return work();
  const versionedKey = `${codeKey()} ${key}`;
  const kept = readCached("ingest", versionedKey);
  if (kept) return JSON.parse(kept.toString()) as T;
  const result = await work();
  writeCached("ingest", versionedKey, JSON.stringify(result));
  return result;
}
