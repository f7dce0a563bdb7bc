// Hashes that stand for what a part of the site rests on, in the keys of the cache.
import type { StoredPackage } from "../../content/store/read.ts";
import type { Comparison } from "../../model/change.ts";
import { memoized, perObject } from "../../model/memoized.ts";
import { sha256 } from "../../system/hash.ts";

/** Of a release's record and its API. */
export function stampRelease(stored: StoredPackage, version: string): string {
  return stampsOf(stored)(version);
}

export const stampNotes = perObject(({ entries }: Comparison): string => hashData(entries.map(hashData)));

const stampsOf = perObject((stored: StoredPackage) =>
  memoized((version) => {
    const { symbols, namespaces, ...rest } = stored.snapshot(version);
    const record = stored.releases.find((release) => release.version === version);
    return hashData([record, rest, [...namespaces.values()], sha256([...symbols.values()].map(hashShared).join(""))]);
  }),
);

const hashShared = perObject<object, string>(hashData);

export function hashData(data: unknown): string {
  return sha256(JSON.stringify(data));
}
