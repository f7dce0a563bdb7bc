import { isInGap, listPaths } from "../../compare/paths.ts";
import { computeExtent, revisionOf } from "../../model/release.ts";
import type { Snapshot } from "../../model/snapshot.ts";
import type { ApiSymbol } from "../../model/symbol.ts";
import { inSequence } from "../../model/version.ts";
import { chooseBasis, type Stored } from "../entries/stored.ts";

/** What is known of one stored release. */
export interface Step {
  version: string;
  /** For a release known from a patch alone, the fragments that the patch shows. */
  snapshot: Snapshot;
  /** What `snapshot` lacks is absent, not unknown. */
  isWhole: boolean;
  /** That of the reader of a whole release. */
  revision?: number;
  /** It has a release before it, so its notes tell of changes. */
  hasNotes: boolean;
  restsOnPatch: boolean;
  /** Its symbols by every name but their id: aliases, keys, and paths that still work without being public. */
  others: ReadonlyMap<string, ApiSymbol>;
  /** A symbol's id → those unlisted paths. */
  unlisted: ReadonlyMap<string, string[]>;
  /** What a patch shows of the release before. */
  before?: Snapshot;
}

export function buildSteps(stored: Stored): Step[] {
  return inSequence(stored.releases).map((release): Step => {
    const { version } = release;
    const basis = chooseBasis(stored, version);
    const fragments = basis.kind === "patch" && computeExtent(release) === "none" ? basis.patch.fragments() : undefined;
    const snapshot = fragments?.after ?? stored.snapshot(version);
    const others = new Map<string, ApiSymbol>();
    const unlisted = new Map<string, string[]>();
    for (const namespace of snapshot.namespaces.values()) {
      for (const [name, id] of Object.entries(namespace.unlisted ?? {})) {
        const symbol = snapshot.symbols.get(id);
        if (!symbol) continue;
        others.set(`${namespace.id}.${name}`, symbol);
        unlisted.set(id, [...(unlisted.get(id) ?? []), `${namespace.id}.${name}`]);
      }
    }
    for (const symbol of snapshot.symbols.values()) {
      for (const alias of symbol.aliases ?? []) others.set(alias, symbol);
      if (symbol.key) others.set(symbol.key, symbol);
    }
    return {
      version,
      snapshot,
      isWhole: computeExtent(release) === "whole",
      revision: computeExtent(release) === "whole" ? revisionOf(release) : undefined,
      hasNotes: basis.kind === "patch" ? !basis.patch.first : basis.from !== undefined,
      restsOnPatch: basis.kind === "patch",
      others,
      unlisted,
      before: fragments?.before,
    };
  });
}

export function symbolIn({ snapshot, others }: Step, path: string): ApiSymbol | undefined {
  return snapshot.symbols.get(path) ?? others.get(path);
}

/** One symbol in one release. Where it is not seen, `id` is the one that it had when it last was. */
export type Sighting = { id: string } & ({ state: "seen"; symbol: ApiSymbol } | { state: "absent" | "unknown" });

/** The symbol that `path` leads to in the step at `anchor`, in every step, whatever its id there. */
export function follow(steps: Step[], path: string, anchor: number): Sighting[] {
  const sightings: Sighting[] = [];
  const first = steps[anchor];
  const start = first && (symbolIn(first, path) ?? first.before?.symbols.get(path));
  for (const way of [-1, 1]) {
    let [last, paths] = [start, start && first ? [...collectNames(start, first), path] : [path]];
    for (let index = anchor, step = steps[index]; step; index += way, step = steps[index]) {
      let symbol: ApiSymbol | undefined;
      for (const name of paths) symbol ??= symbolIn(step, name);
      if (symbol && symbol !== last) [last, paths] = [symbol, [...collectNames(symbol, step), path]];
      else if (symbol && step.unlisted.has(symbol.id)) paths = [...collectNames(symbol, step), path];
      const id = last?.id ?? path;
      sightings[index] = symbol
        ? { id, state: "seen", symbol }
        : { id, state: isHidden(step, paths, last?.file) ? "unknown" : "absent" };
    }
  }
  return sightings;
}

function collectNames(symbol: ApiSymbol, step: Step): string[] {
  return [...listPaths(symbol), ...(symbol.key ? [symbol.key] : []), ...(step.unlisted.get(symbol.id) ?? [])];
}

function isHidden({ isWhole, snapshot }: Step, paths: string[], file: string | undefined): boolean {
  return !isWhole || snapshot.gaps.some((gap) => gap.file === file) || paths.some((path) => isInGap(snapshot, path));
}
