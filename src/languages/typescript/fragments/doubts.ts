// The subjects whose breaks something unseen could undo.

import type { Patch, PatchLine } from "../../../model/patch.ts";
import { SIDES } from "../../../model/patch.ts";
import type { Snapshot } from "../../../model/snapshot.ts";
import { type ApiSymbol, listTypes, type Member } from "../../../model/symbol.ts";
import { referencesIn } from "../../../model/type.ts";
import { isDeclarationFile } from "../reader/syntax.ts";
import type { Shown } from "./module.ts";
import type { Sides } from "./rebuild.ts";

export interface Evidence {
  patch: Patch;
  snapshots: Sides<Snapshot>;
  /** By symbol id. */
  shown: Map<string, Sides<Shown[]>>;
  /** A generator's types inherit nothing, have no overloads, and keep their members in order. */
  isGenerated: boolean;
}

const BUILT_IN = /^(undefined|void|symbol|bigint|object|this|tuple|&|Promise|Date|RegExp|URL|Map|Set|Uint8Array)$/;

export function listDoubts({ patch, snapshots, shown, isGenerated }: Evidence): string[] {
  const lacksFiles = patch.coverage.filesSeen < patch.coverage.filesChanged || patch.files.some(({ cut }) => cut);
  const [added, removed] = [changedCode(patch, "added"), changedCode(patch, "removed")];
  const [newWords, oldWords] = [added, removed].map((code) => new Set(isGenerated ? [] : code.match(/[\w$]+/g)));
  const isOpenEnded = lacksFiles || (!isGenerated && /^[ \t]*export (type )?(\*|=)/m.test(added));
  const allOf = (id: string): Shown[] => SIDES.flatMap((side) => shown.get(id)?.[side] ?? []);
  const isWhole = (id: string): boolean => shown.has(id) && allOf(id).every(({ text, children }) => text && !children);
  const isKnown = (id: string): boolean => BUILT_IN.test(id) || isWhole(id);

  /** Whether one side names a type that the other does not, and which is not seen whole. */
  function namesUnseen(before: ApiSymbol | Member, after: ApiSymbol | Member): boolean {
    const [had = [], has = []] = [before, after].map((one) => listTypes(one).flatMap(referencesIn));
    return [...had, ...has].some((id) => had.includes(id) !== has.includes(id) && !isKnown(id));
  }

  return [...snapshots.before.symbols.values()].flatMap((old): string[] => {
    const { id } = old;
    const next = snapshots.after.symbols.get(id);
    const own = allOf(id);
    const mayHaveOverloads = old.kind === "function" && !isGenerated && own.some(({ outermost }) => outermost);
    if (!own.some(({ sure }) => sure) || mayHaveOverloads) return [id];
    if (!next) return isOpenEnded || newWords?.has(old.name) ? [id] : [];

    const isPartial = !isWhole(id);
    const differs = (key: keyof ApiSymbol): boolean => JSON.stringify(old[key]) !== JSON.stringify(next[key]);
    const inherits = !isGenerated && (next.bases !== undefined || old.bases !== undefined);
    const edges = own.flatMap(({ children = [] }) => children).filter(({ outermost }) => outermost && !isGenerated);
    const atEdge = (name: string): boolean => edges.some((unit) => unit.name === name && /^[^:]*\(/.test(unit.text));
    const isUndirected = next.direction === "both";
    const isUnsettled =
      differs("kind") ||
      differs("bases") ||
      (differs("generics") && JSON.stringify([old.generics, next.generics]).includes('"reference"')) ||
      (differs("signatures") && (atEdge("constructor") || inherits || (isPartial && newWords?.has("constructor")))) ||
      (isUndirected && next.kind === "alias") ||
      namesUnseen({ ...old, members: undefined }, { ...next, members: undefined });
    if (isUnsettled) return [id];

    const names = new Set([old, next].flatMap(({ members = [] }) => members.map(({ name }) => name)));
    const isDoubted = (name: string): boolean | undefined => {
      const [was, now] = [old, next].map(({ members }) => members?.find((one) => one.name === name));
      if (atEdge(name) || (isPartial && (was ?? now)?.inheritedFrom)) return true;
      if (!now) return inherits || (isPartial && (lacksFiles || newWords?.has(name)));
      return isUndirected || (was ? namesUnseen(was, now) : inherits || (isPartial && oldWords?.has(name)));
    };
    return [...names].filter(isDoubted).map((name) => `${id}.${name}`);
  });
}

function changedCode({ files }: Patch, kind: PatchLine["kind"]): string {
  return files
    .filter(({ path }) => isDeclarationFile(path))
    .flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines))
    .flatMap((line) => (line.kind === kind && !/^\s*(\/?\*|\/\/)/.test(line.text) ? line.text : []))
    .join("\n");
}
