import { sectionsOf } from "../../changelog/sections.ts";
import { summaryOf } from "../../changelog/summary.ts";
import type { Comparison } from "../../model/change.ts";
import type { Release } from "../../model/release.ts";
import type { Comparisons } from "../catalog/comparisons.ts";
import { namespaceUrl, releaseUrl, type Scope } from "../catalog/links.ts";
import { type EntryView, entryAnchor, entryView } from "./entries.ts";
import { type Mark, marksIf, releaseMarks } from "./marks.ts";
import { counted, type Link, releaseLink, type Span, sentenceSpans } from "./spans.ts";

/** A release at a glance. One without highlights is quiet, and takes one line. */
export interface ReleaseRow extends Link {
  date?: string;
  marks: Mark[];
  summary: string;
  highlights: { title: Span[]; href: string }[];
  more: number;
}

export interface ReleaseListView {
  kind: "releases";
  rows: ReleaseRow[];
}

export interface ReleaseView {
  kind: "release";
  name: string;
  version: string;
  date?: string;
  marks: Mark[];
  summary: string;
  from?: Link;
  notices: Span[][];
  /** For the oldest release known: what it holds. */
  start?: Span[];
  sections: { id: string; title: string; entries: EntryView[] }[];
  report: string;
  older?: Link;
  newer?: Link;
}

const HIGHLIGHTS = 3;

export function releaseRow(scope: Scope, release: Release, comparison: Comparison): ReleaseRow {
  const entries = comparison.first ? [] : comparison.entries;
  const notable = entries.filter(
    ({ kind, severity }) => severity !== "compatible" || (kind !== "docs" && kind !== "packaging"),
  );
  const has = (severity: string): boolean => entries.some((entry) => entry.severity === severity);
  return {
    ...releaseLink(scope, release.version),
    date: release.date,
    marks: [
      ...releaseMarks(release),
      ...marksIf(has("breaking"), "breaking", "danger"),
      ...marksIf(!has("breaking") && has("caution"), "caution", "warning"),
    ],
    summary: releaseSummary(scope, release, comparison),
    highlights: notable.slice(0, HIGHLIGHTS).map((entry) => ({
      title: sentenceSpans(scope, entry.title).map(({ text, code }) => ({ text, code })),
      href: releaseUrl(scope, release.version, entryAnchor(entry)),
    })),
    more: Math.max(notable.length - HIGHLIGHTS, 0),
  };
}

export function releaseListView(scope: Scope, comparisons: Comparisons): ReleaseListView {
  const rows = scope.stored.releases.map((release) => releaseRow(scope, release, comparisons(release.version)));
  return { kind: "releases", rows: rows.reverse() };
}

export function releaseView(scope: Scope, release: Release, comparison: Comparison): ReleaseView {
  const { version, date } = release;
  const { releases, name } = scope.stored;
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
    from: comparison.from === null ? undefined : releaseLink(scope, comparison.from),
    notices: comparison.flags.map(({ message }) => flagSpans(message)),
    start: namespaces?.map((id) => ({ text: id, href: namespaceUrl(scope, id) })),
    sections: sectionsOf(comparison.first ? [] : comparison.entries).map(({ id, title, entries }) => ({
      id,
      title,
      entries: entries.map((entry) => entryView(scope, entry)),
    })),
    report: `${releaseUrl(scope, version)}report.json`,
    older,
    newer,
  };
}

function releaseSummary(scope: Scope, { version }: Release, comparison: Comparison): string {
  if (!comparison.first) return summaryOf(comparison);
  const { symbols, namespaces } = scope.stored.snapshot(version);
  return `The starting point: ${counted(symbols.size, "symbol")} in ${counted(namespaces.size, "namespace")}.`;
}

function flagSpans(message: string): Span[] {
  return message.split("`").map((text, index) => (index % 2 ? { text, code: true } : { text }));
}
