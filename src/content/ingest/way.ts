// The releases between two others. A name may have been deprecated, or renamed twice, where neither end shows it.

import type { Evidence } from "../../compare/evidence.ts";
import type { Change, Comparison } from "../../model/change.ts";
import { groupBy } from "../../model/order.ts";
import { compareVersions } from "../../model/version.ts";
import { compareReleases, type Edition } from "../../notes/entries/comparison.ts";
import { normaliseVersion } from "../../sources/names.ts";
import type { ListedRelease } from "../../sources/source.ts";
import { type ReadOptions, readEdition } from "./pair.ts";
import { createReaders } from "./read.ts";

/** Each halves a stretch of the way, and costs a download. */
const MOST_READ = 8;

/**
 * The way from `before` to `after` in steps, halved only where a step leaves one of the whole comparison's removals
 * without a successor. Empty where nothing had to be read.
 */
export async function readWay(
  whole: Comparison,
  { before, after, listed }: { before: Edition; after: Edition; listed?: ListedRelease },
  evidence: Evidence,
  options: ReadOptions,
): Promise<Comparison[]> {
  // A generator announces nothing on the way, and its releases are large.
  const isWritten = ({ target }: Change): boolean => !before.snapshot.symbols.get(target?.symbol ?? "")?.twin;
  const wanted = new Set(
    listRemovals(whole).flatMap((change) => (isOpen(change) && isWritten(change) ? change.subject : [])),
  );
  if (wanted.size === 0 || !listed?.listOthers || before.version === null || after.version === null) return [];
  const between = selectBetween(await listed.listOthers(), before.version, after.version);
  const readers = createReaders();
  let budget = MOST_READ;

  async function walk(old: Edition, next: Edition, stops: ListedRelease[], known?: Comparison): Promise<Comparison[]> {
    const step = known ?? compareReleases(whole.package, old, next, evidence);
    const removals = listRemovals(step).filter(({ subject }) => wanted.has(subject));
    const half = Math.floor(stops.length / 2);
    const middle = stops[half];
    if (!middle || !removals.some(isOpen) || budget-- <= 0) {
      for (const { successor } of removals) if (successor) wanted.add(successor);
      return [step];
    }
    // What is wrong with a release on the way is not the user's concern.
    const { edition } = await readEdition(middle, await middle.open(), { ...options, readers, log() {} });
    return [...(await walk(old, edition, stops.slice(0, half))), ...(await walk(edition, next, stops.slice(half + 1)))];
  }
  return between.length > 0 ? walk(before, after, between, whole) : [];
}

function listRemovals({ entries }: Comparison): Change[] {
  return entries
    .filter(({ internal }) => !internal)
    .flatMap(({ items }) => items.flatMap(({ changes }) => changes))
    .filter(({ rule }) => /^(symbol|member|parameter)-removed$/.test(rule));
}

function isOpen({ successor, notice, ignored }: Change): boolean {
  return !ignored && !notice && !successor;
}

/** The last patch of each line of releases says what its whole line did. */
function selectBetween(releases: ListedRelease[], from: string, to: string): ListedRelease[] {
  const versionOf = ({ version = "", language }: ListedRelease): string => normaliseVersion(version, language);
  const between = releases
    .filter((one) => compareVersions(from, versionOf(one)) < 0 && compareVersions(versionOf(one), to) < 0)
    .sort((a, b) => compareVersions(versionOf(a), versionOf(b)));
  const lines = groupBy(between, (one) => /^\d+\.\d+/.exec(versionOf(one))?.[0]);
  return [...lines.values()].flatMap((line) => line.slice(-1));
}
