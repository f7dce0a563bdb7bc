// Which symbol of a new release is which of the old: the one that any of its public paths leads to. Three other
// matchers ask something else. History (notes/history/steps.ts) follows one name across gaps in what is known, impact
// (impact/api.ts) also counts imports by file, and twins (site/twins/match.ts) are in different languages.

import { LANGUAGES } from "../languages/index.ts";
import { parentPath } from "../model/id.ts";
import type { Snapshot } from "../model/snapshot.ts";
import { type ApiSymbol, familyOf } from "../model/symbol.ts";
import type { Edge } from "./edge.ts";
import type { Evidence } from "./evidence.ts";
import { listPaths, symbolAt, unlistedAt } from "./paths.ts";

export function edgeBetween(before: Snapshot, after: Snapshot, evidence: Evidence = {}): Edge {
  const matches = new Map<string, ApiSymbol>();
  const moved = new Map<string, string>();
  for (const old of before.symbols.values()) {
    const found = after.symbols.get(old.id) ?? followPaths(old, after);
    if (found) matches.set(old.id, found);
    if (found && found.id !== old.id) moved.set(old.id, found.id);
  }
  const matched = new Set(matches.values());
  const splits: Edge["splits"] = [];
  const arrivals: ApiSymbol[] = [];
  for (const next of after.symbols.values()) {
    if (matched.has(next)) continue;
    const old = listPaths(next)
      .map((path) => symbolAt(before, path))
      .find(Boolean);
    if (old) splits.push([old, next]);
    else arrivals.push(next);
    // Its id went to a symbol that was there before, so types that named it mean this one.
    const taker = old && matches.get(old.id);
    if (old && taker && listPaths(taker).some((path) => (symbolAt(before, path) ?? old) !== old))
      moved.set(old.id, next.id);
  }
  const redirects = [...before.symbols.values()].flatMap((old) =>
    (old.aliases ?? []).flatMap((path): Edge["redirects"] => {
      const next = symbolAt(after, path);
      const isOther = next && next !== matches.get(old.id) && matched.has(next) && !old.twin;
      return isOther && before.namespaces.has(parentPath(path)) ? [[path, old, next]] : [];
    }),
  );
  return {
    language: LANGUAGES[after.language],
    before,
    after,
    matches,
    moved,
    splits,
    redirects,
    arrivals,
    oldFamilies: listFamilies(before),
    newFamilies: listFamilies(after),
    evidence,
  };
}

function followPaths(old: ApiSymbol, after: Snapshot): ApiSymbol | undefined {
  const paths = listPaths(old);
  return [...paths, ...paths.map((path) => unlistedAt(after, path) ?? "")]
    .map((path) => symbolAt(after, path))
    .find(Boolean);
}

function listFamilies(snapshot: Snapshot): Set<string> {
  return new Set([...snapshot.symbols.values()].map(familyOf));
}
