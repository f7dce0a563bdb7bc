import { type Comparison, listCountedBreaks } from "../../model/change.ts";
import type { CommitList } from "../../model/commit.ts";
import type { Release } from "../../model/release.ts";
import { counted, sentenceFrom, sentenceText } from "../../model/sentence.ts";
import { inSequence, UNRELEASED } from "../../model/version.ts";
import { buildSections } from "../../notes/entries/sections.ts";
import { chooseBasis } from "../../notes/entries/stored.ts";
import { formatSummary } from "../../notes/entries/summary.ts";
import { shortened } from "../../report/outline.ts";
import type { Comparisons } from "../catalog/comparisons.ts";
import { filesUrl, namespaceUrl, releaseUrl, type Scope } from "../catalog/links.ts";
import type { ReleaseDiff } from "../diff/release-diff.ts";
import { type Beside, besideViews } from "../twins/release.ts";
import { upgradeUrl } from "../upgrade/page.ts";
import { MARKDOWN_FILE } from "../urls.ts";
import { buildChart, type Chart } from "./chart.ts";
import { type EntryView, entryAnchor, entryView } from "./entries.ts";
import { type FlagView, flagView } from "./flags.ts";
import { releaseMarks } from "./marks.ts";
import { namespaceNoun } from "./nouns.ts";
import { type Link, type Mark, marksIf, type Span } from "./parts.ts";
import { proofLinks } from "./proofs.ts";
import { releaseLink, sentenceSpans, versionSpan } from "./spans.ts";
import { listOwnPoints, unannouncedFlags, type WrittenView, writtenView } from "./written.ts";

/** A release at a glance. One without highlights is quiet, and takes one line. */
export interface ReleaseRow extends Link {
  date?: string;
  marks: Mark[];
  summary: string;
  highlights: { title: Span[]; href: string }[];
  more: number;
  /** What the maintainers wrote, as far as the highlights leave room. */
  points: Span[][];
  flags: FlagView[];
  /** Where its patch starts, which may be any release. */
  since?: string;
  files: string;
}

export interface ReleaseListView {
  kind: "releases";
  chart?: Chart;
  rows: ReleaseRow[];
}

export interface ReleaseView {
  kind: "release";
  name: string;
  version: string;
  date?: string;
  marks: Mark[];
  summary: string;
  from?: Span;
  files: string;
  flags: FlagView[];
  /** For notes that come from a patch: what that means. */
  basis?: Span[];
  written: WrittenView;
  commits?: CommitList;
  beside: Beside[];
  /** For the oldest release known: what it holds. */
  start?: Span[];
  startTitle: string;
  sections: { id: string; title: string; entries: EntryView[] }[];
  report: string;
  markdown: string;
  upgrade?: string;
  older?: Link;
  newer?: Link;
}

const HIGHLIGHTS = 3;
const LONGEST_POINT = 160;

export function releaseRow(scope: Scope, release: Release, comparison: Comparison): ReleaseRow {
  const entries = comparison.first ? [] : comparison.entries;
  const notable = entries.filter(
    ({ kind, severity, internal }) =>
      !internal && (severity !== "compatible" || (kind !== "docs" && kind !== "packaging")),
  );
  const isPatch = chooseBasis(scope.stored, release.version).kind === "patch";
  const has = (severity: string): boolean => entries.some((entry) => entry.severity === severity && !entry.internal);
  const breaks = listCountedBreaks({ ...comparison, entries }).length > 0;
  const points = listOwnPoints(comparison).slice(0, Math.max(HIGHLIGHTS - notable.length, 1));
  return {
    ...releaseLink(scope, release.version),
    date: release.date,
    marks: [
      ...releaseMarks(release),
      ...marksIf(isPatch, "from a diff"),
      ...marksIf(breaks, "breaking", "danger"),
      ...marksIf(!breaks && has("breaking"), "breaks types", "warning"),
      ...marksIf(
        entries.some(({ items }) => items.some(({ unannounced }) => unannounced)),
        "unannounced",
        "warning",
      ),
      ...marksIf(!has("breaking") && has("caution"), "caution", "warning"),
    ],
    summary: releaseSummary(scope, release, comparison),
    highlights: notable.slice(0, HIGHLIGHTS).map((entry) => ({
      title: sentenceSpans(scope, entry.title).map(({ text, code }) => ({ text, code })),
      href: releaseUrl(scope, release.version, entryAnchor(entry)),
    })),
    more: Math.max(notable.length - HIGHLIGHTS, 0),
    points: points.map((point) => sentenceSpans(scope, sentenceFrom(shortened(sentenceText(point), LONGEST_POINT)))),
    // The mark beside it is all there is to say of a pre-release.
    flags: comparison.flags.filter(({ id }) => id !== "pre-release").map((flag) => flagView(scope, flag)),
    since: isPatch ? (comparison.from ?? undefined) : undefined,
    files: filesUrl(scope, release.version),
  };
}

export function releaseListView(scope: Scope, comparisons: Comparisons): ReleaseListView {
  const all = inReadingOrder(scope).map((release): [Release, Comparison] => [release, comparisons(release.version)]);
  const steps = inSequence(scope.stored.releases);
  return {
    kind: "releases",
    chart: buildChart(all.filter(([release]) => steps.includes(release))),
    rows: all.map((one) => releaseRow(scope, ...one)).reverse(),
  };
}

export function releaseView(scope: Scope, release: Release, comparison: Comparison, diff: ReleaseDiff): ReleaseView {
  const { version, date } = release;
  const { name } = scope.stored;
  const releases = inReadingOrder(scope);
  const index = releases.indexOf(release);
  const [older, newer] = [releases[index - 1], releases[index + 1]].map(
    (other) => other && releaseLink(scope, other.version),
  );
  const namespaces = comparison.first ? [...scope.stored.snapshot(version).namespaces.keys()].sort() : undefined;
  return {
    kind: "release",
    name,
    version,
    date,
    marks: releaseMarks(release),
    summary: releaseSummary(scope, release, comparison),
    from: comparison.from === null ? undefined : versionSpan(scope, comparison.from),
    files: filesUrl(scope, version),
    flags: [...comparison.flags.map((flag) => flagView(scope, flag)), ...unannouncedFlags(comparison)],
    basis: chooseBasis(scope.stored, version).kind === "patch" ? patchNotice(scope, comparison) : undefined,
    written: writtenView(scope, comparison),
    commits: scope.stored.commits(version),
    beside: besideViews(scope, comparison),
    startTitle: namespaceNoun(scope).many,
    start: namespaces?.map((id) => ({ text: id, href: namespaceUrl(scope, id) })),
    sections: buildSections(comparison.first ? [] : comparison.entries).map(({ id, title, entries }) => ({
      id,
      title,
      entries: entries.map((entry) =>
        entryView(scope, entry, (item) => proofLinks(scope, version, diff, item), version),
      ),
    })),
    report: `${releaseUrl(scope, version)}report.json`,
    markdown: releaseUrl(scope, version) + MARKDOWN_FILE,
    upgrade: upgradeUrl(scope, version),
    older,
    newer,
  };
}

/** Oldest first, and last what is not released yet. */
function inReadingOrder({ stored }: Scope): Release[] {
  return stored.releases.toSorted((a, b) => Number(a.version === UNRELEASED) - Number(b.version === UNRELEASED));
}

function releaseSummary(scope: Scope, { version }: Release, comparison: Comparison): string {
  if (!comparison.first) return formatSummary(comparison);
  const { symbols, namespaces } = scope.stored.snapshot(version);
  const { complete, filesSeen, filesChanged } = comparison.coverage;
  const seen = complete ? "" : `, with ${filesSeen} of ${counted(filesChanged, "file")} seen`;
  return `The starting point: ${counted(symbols.size, "symbol")} in ${counted(namespaces.size, namespaceNoun(scope).one)}${seen}.`;
}

function patchNotice(scope: Scope, { from }: Comparison): Span[] {
  if (from === null) return [{ text: "This release was read from a diff. What the diff does not show is unknown." }];
  return [
    { text: "These notes come from a diff against " },
    versionSpan(scope, from),
    { text: ". A change may date from any release in between, and what the diff does not show is unknown." },
  ];
}
