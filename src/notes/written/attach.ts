// Puts what people wrote beside what was derived.
import type { Evidence } from "../../compare/evidence.ts";
import type { Comparison, Entry, Writing } from "../../model/change.ts";
import { once } from "../../model/memoized.ts";
import type { Ends } from "../../model/snapshot.ts";
import { compareNumbers, compareVersions, isPrerelease } from "../../model/version.ts";
import { listBullets, listHistory } from "./bullets.ts";
import type { Changelog } from "./changelog.ts";
import { type Mentions, mentionsIn } from "./mentions.ts";
import { placeMigrations } from "./migrations.ts";
import { isNamed } from "./naming.ts";
import { withQuotes } from "./quotes.ts";

type Span = Pick<Comparison, "from" | "to">;

/** Where words about an edge may be. */
export interface WrittenSources {
  /** One without a version counts for any edge. */
  notes: Writing[];
  /** Those that are kept apart from the new release, the best first. */
  changelogs: Iterable<Changelog>;
  /** The one that the new release came with, whose unreleased part is about that release. */
  own?: Changelog;
  /** Pieces that wait to be put into the changelog. */
  pending?: Writing[];
  /** The old release's, to tell an unreleased part that was only left standing. */
  earlier?: () => Changelog | undefined;
}

/** What is written of an edge. Empty where a changelog is kept up but skips it, and missing where nothing is known. */
export function writingsFor(
  span: Span,
  { notes, changelogs, own, pending = [], earlier }: WrittenSources,
): Writing[] | undefined {
  let [sections, isKeptUp]: [Writing[], boolean] = [[], false];
  // What a release still called unreleased, a later changelog may have put under its number.
  let isRenamed = false;
  for (const changelog of withLast(changelogs, own)) {
    const found = selectSections(changelog, (version) => version !== null && isOn(version, span));
    const versions = changelog.sections.flatMap(({ version }) => version ?? []);
    const reaches = (end: string | null): boolean =>
      end !== null && versions.some((one) => compareNumbers(one, end) >= 0);
    const startsBefore = span.from !== null && versions.some((one) => compareNumbers(one, span.from ?? "") <= 0);
    isKeptUp ||= startsBefore && reaches(changelog === own ? span.from : span.to);
    if (sections.length === 0) sections = found;
    if (found.some(({ version }) => isSameVersion(version, span.to))) {
      sections = found;
      isRenamed = !own?.sections.some(({ version }) => isSameVersion(version, span.to));
      break;
    }
  }
  const left =
    (own &&
      earlier?.()
        ?.sections.find(({ version }) => version === null)
        ?.markdown()) ??
    "";
  const unreleased =
    own && !isRenamed
      ? selectSections(own, (version) => version === null).filter(({ markdown }) => markdown !== left)
      : [];
  const all = [
    ...newestFirst(notes.filter(({ version }) => version === null || isOn(version, span))),
    ...unreleased,
    ...pending,
    ...newestFirst(sections),
  ];
  const said = all.filter(({ markdown }) => markdown.trim());
  return said.length > 0 || isKeptUp ? said : undefined;
}

/** What advice may draw on. `changelog` tells when a name was first deprecated. */
export function collectEvidence(writings: Writing[] = [], changelog?: Changelog): Evidence {
  return { bullets: writings.flatMap(listBullets), history: changelog && once(() => listHistory(changelog)) };
}

/** A comparison with its written notes, their advice on its entries, and the breaks that they never name marked. */
export function withWritings(
  comparison: Comparison,
  writings: Writing[] | undefined,
  ends: () => Ends,
  warn: (warning: string) => void,
): Comparison {
  if (!writings) return comparison;
  const placed = writings.map((writing) =>
    writing.kind === "note" && !comparison.first
      ? placeMigrations(writing, comparison.entries)
      : { rest: writing, advice: [], warnings: [] },
  );
  // The note of an earlier release on the edge speaks of entries that may since have been overtaken.
  for (const { rest, warnings } of placed) if (isSameVersion(rest.version, comparison.to)) warnings.forEach(warn);
  const advice = placed.flatMap((one) => one.advice);
  let mentions: Mentions | undefined;
  const entries = comparison.entries.map((entry): Entry => {
    const migrations = advice.filter((one) => one.entries.includes(entry)).map(({ writing }) => writing);
    const advised = migrations.length > 0 ? { ...entry, migrations } : entry;
    if (entry.severity !== "breaking") return advised;
    mentions ??= mentionsIn(writings.map(({ markdown }) => markdown));
    const [all, both] = [mentions, ends()];
    if (all.has(entry.id)) return advised;
    return {
      ...advised,
      items: entry.items.map((item) => (isNamed(item, all, both) ? item : { ...item, unannounced: true })),
    };
  });
  return {
    ...comparison,
    entries: comparison.first ? entries : withQuotes(entries, writings, ends),
    written: placed.map(({ rest }) => rest).filter(({ markdown }) => markdown.trim()),
  };
}

/** `1.0` is `1.0.0`, and `2.0.0-rc.1` is `2.0.0rc1`. */
export function isSameVersion(a: string | null, b: string | null): boolean {
  return a !== null && b !== null && order(a, b) === 0;
}

/** A pre-release is often described under the number that it leads to, and a version that is not yet raised under any later one. */
function isOn(version: string, { from, to }: Span): boolean {
  if (from === null) return isSameVersion(version, to);
  if (order(version, from) <= 0) return false;
  return (
    to === null ||
    to === from ||
    order(version, to) <= 0 ||
    (isPrerelease(to) && !isPrerelease(version) && compareNumbers(version, to) === 0)
  );
}

function order(a: string, b: string): number {
  const [first, second] = [pythonic(a), pythonic(b)];
  const isPlain = (version: string): boolean => /^v?[\d.]+$|^\d{4}-\d\d-\d\d$/i.test(version);
  return compareNumbers(a, b) || (isPlain(a) && isPlain(b) ? 0 : compareVersions(first, second));
}

function pythonic(version: string): string {
  return version.replace(/-(alpha|beta|rc|dev|post)\.?(\d*)$/i, "$1$2");
}

function selectSections({ file, sections }: Changelog, fits: (version: string | null) => boolean): Writing[] {
  return sections
    .filter(({ version }) => fits(version))
    .map(({ version, markdown }) => ({ kind: "changelog", version, file, markdown: markdown() }));
}

function newestFirst(writings: Writing[]): Writing[] {
  return writings.toSorted((a, b) => order(b.version ?? "", a.version ?? ""));
}

function* withLast(changelogs: Iterable<Changelog>, last: Changelog | undefined): Iterable<Changelog> {
  yield* changelogs;
  if (last) yield last;
}
