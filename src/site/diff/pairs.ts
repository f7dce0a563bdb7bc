// Which file of one release is which of the other.
import { byText, groupBy } from "../../model/order.ts";
import { type Manifest, versionlessPath } from "../../model/release.ts";

export interface Version {
  path: string;
  hash: string;
}

/** A file on each side that has it. */
export interface Pair {
  old?: Version;
  next?: Version;
}

/** The hash of no bytes. That two files are empty does not make one the other. */
const EMPTY = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855";

/** Past this many pairs to try, only files of one name are tried. */
const MOST_TRIALS = 2500;

/** The files that differ in path or content, without renames. This reads no text. */
export function differingFiles(before: Manifest, after: Manifest): Pair[] {
  const gone = new Map([...before].filter(([path]) => !after.has(path)).map(([path]) => [versionlessPath(path), path]));
  const paired = new Set<string>();
  const pairs = [...after].flatMap(([path, hash]): Pair[] => {
    const twin = gone.get(versionlessPath(path));
    const oldPath = before.has(path) ? path : twin !== undefined && !paired.has(twin) ? twin : undefined;
    if (oldPath === undefined) return [{ next: { path, hash } }];
    paired.add(oldPath);
    const old = { path: oldPath, hash: before.get(oldPath) ?? "" };
    return oldPath === path && old.hash === hash ? [] : [{ old, next: { path, hash } }];
  });
  const removed = [...before].filter(([path]) => !paired.has(path)).map(([path, hash]) => ({ old: { path, hash } }));
  return [...pairs, ...removed];
}

/** Joins a removed and an added file that are the same, or that share more than half of their text. */
export function withRenames(pairs: Pair[], textOf: (hash: string) => string | undefined): Pair[] {
  const alone = (side: keyof Pair): Version[] =>
    pairs.flatMap((pair) => (pair.old && pair.next ? [] : (pair[side] ?? []))).sort((a, b) => byText(a.path, b.path));
  const [removed, added] = [new Set(alone("old")), new Set(alone("next"))];
  const renames: Pair[] = [];
  const join = (keyOf: (file: Version) => string, likeness: (old: Version, next: Version) => number): void => {
    const filled = (files: Set<Version>): Version[] => [...files].filter(({ hash }) => hash !== EMPTY);
    const targets = groupBy(filled(added), keyOf);
    for (const [key, sources] of groupBy(filled(removed), keyOf)) {
      const others = targets.get(key) ?? [];
      if (sources.length * others.length > MOST_TRIALS) continue;
      const trials = sources.flatMap((old) => others.map((next) => ({ old, next, score: likeness(old, next) })));
      for (const { old, next, score } of trials.sort((a, b) => b.score - a.score)) {
        if (score <= 0.5 || !removed.has(old) || !added.has(next)) continue;
        removed.delete(old);
        added.delete(next);
        renames.push({ old, next });
      }
    }
  };
  const known = new Map<string, Set<string>>();
  const linesOf = ({ hash }: Version): Set<string> => {
    if (!known.has(hash)) known.set(hash, new Set(textOf(hash)?.split("\n")));
    return known.get(hash) ?? new Set();
  };
  const shared = (old: Version, next: Version): number => computeLikeness(linesOf(old), linesOf(next));
  const nameOf = ({ path }: Version): string => path.slice(path.lastIndexOf("/") + 1);
  join(
    ({ hash }) => hash,
    (old, next) => 1 + Number(nameOf(old) === nameOf(next)),
  );
  join(nameOf, shared);
  join(({ path }) => /\.\w+$/.exec(path)?.[0] ?? "", shared);
  return [
    ...pairs.filter(({ old, next }) => old && next),
    ...renames,
    ...[...removed].map((old) => ({ old })),
    ...[...added].map((next) => ({ next })),
  ];
}

function computeLikeness(a: Set<string>, b: Set<string>): number {
  const size = (lines: Iterable<string>): number => [...lines].reduce((sum, line) => sum + line.length, 0);
  return size([...a].filter((line) => b.has(line))) / Math.max(size(a), size(b), 1);
}
