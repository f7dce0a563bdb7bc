import { sha256 } from "../../system/hash.ts";
import { restoreSnapshot } from "../catalog/catalog.ts";
import type { Comparisons } from "../catalog/comparisons.ts";
import type { Scope } from "../catalog/links.ts";

/** For each release, a hash of its record, API and notes, and of those of all the releases before it. */
export function computeStamps(scope: Scope, comparisons: Comparisons): Map<string, string> {
  const stamps = new Map<string, string>();
  let [stamp, earlier] = ["", new Map() as Scope["snapshot"]["symbols"]];
  for (const release of scope.stored.releases) {
    const { symbols, namespaces, ...rest } = restoreSnapshot(scope.stored, scope.histories, release.version);
    const changed = [...symbols].flatMap(([id, symbol]) => (earlier.get(id) === symbol ? [] : hashOf(symbol)));
    const entries = comparisons(release.version).entries.map(hashOf);
    stamp = hashOf([stamp, release, rest, [...namespaces.values()], [...symbols.keys()], changed, entries]);
    stamps.set(release.version, stamp);
    earlier = symbols;
  }
  return stamps;
}

function hashOf(data: unknown): string {
  return sha256(JSON.stringify(data));
}
