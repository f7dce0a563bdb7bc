// Release notes as people write them: one bullet for each entry, and below it only what its sentence does not say.

import type { BlockContent, ListItem, RootContent } from "mdast";
import type { Comparison, Entry, Sentence } from "../model/change.ts";
import { distinct } from "../model/order.ts";
import { code, counted, formatList, say, sentenceFrom } from "../model/sentence.ts";
import { buildSections } from "../notes/entries/sections.ts";
import { formatSummary } from "../notes/entries/summary.ts";
import { describeChangelog, formatHead, labeller, listRows, listWrittenPoints, summariseFolded } from "./compact.ts";
import { fitted, formatMarkdown, heading, list, listItem, paragraph, quietly, strong, type Words } from "./mdast.ts";
import { type Detail, formatHeading, listDetails, oneLine } from "./outline.ts";

/** What a site adds to a release's notes. */
export interface Additions {
  lead: RootContent[];
  below(entry: Entry): BlockContent[];
}

/** GitHub refuses a release whose text has more than 125,000 characters. */
const LONGEST_RELEASE = 120_000;

/** Without `verbose`. */
const MOST_POINTS = 12;

export function markdownReport(comparison: Comparison, additions?: Additions, verbose = false): string {
  const write = (most: number): string => formatMarkdown(buildBlocks(comparison, most, verbose, additions));
  return additions || verbose ? write(Infinity) : fitted(LONGEST_RELEASE, write);
}

function buildBlocks(comparison: Comparison, most: number, verbose: boolean, additions?: Additions): RootContent[] {
  const points = additions ? [] : listWrittenPoints(comparison);
  const shown = verbose ? points : points.slice(0, Math.min(most, MOST_POINTS));
  const closing = describeChangelog(comparison);
  return [
    heading(2, [formatHeading(comparison)]),
    paragraph([formatSummary(comparison)]),
    ...comparison.flags.map(
      ({ message }): RootContent => ({ type: "blockquote", children: [paragraph(quietly(sentenceFrom(message)))] }),
    ),
    ...(additions?.lead ?? []),
    ...buildSections(comparison.entries).flatMap(({ id, title, entries }): RootContent[] => {
      if (id === "internal" && !verbose) return [heading(3, [title]), paragraph(quietly(summariseFolded(entries)))];
      // Breaks are the last to be cut.
      const kept = entries.slice(0, id === "breaking" || id === "types" ? most * 8 : most);
      const rows = kept.map((entry) => entryRow(entry, most, verbose, additions?.below(entry)));
      return [heading(3, [title]), list([...rows, ...restRow(entries.length - kept.length)])];
    }),
    ...(points.length > 0
      ? [heading(3, ["From the maintainers"]), list([...shown.map(row), ...restRow(points.length - shown.length)])]
      : []),
    ...(closing ? [paragraph(quietly([closing]))] : []),
  ];
}

function entryRow(entry: Entry, most: number, verbose: boolean, below: BlockContent[] = []): ListItem {
  const { severity, items } = entry;
  const labels = [
    severity === "caution" && "Caution:",
    items.every(({ unannounced }) => unannounced) && "Unannounced:",
  ];
  const marks: Words = labels.flatMap((label) => (label ? [strong(label), " "] : []));
  const accepted = distinct(items.flatMap(({ waiver }) => (waiver?.kind === "accepted" ? waiver.reason : [])));
  const some = items.filter(({ unannounced }) => unannounced);
  const rows = [
    ...(verbose ? listDetails(entry).map(detailRow) : listRows(entry, most).map(row)),
    ...(some.length > 0 && some.length < items.length
      ? [row(say`Unannounced: ${formatList(some.map(labeller(items)).map(code), Infinity)}.`)]
      : []),
    ...accepted.map((reason) => row(say`Why it was accepted: ${sentenceFrom(reason)}`)),
  ];
  const head = paragraph([...marks, ...quietly(formatHead(entry))]);
  return { ...listItem(head, [...(rows.length > 0 ? [list(rows)] : []), ...below]), spread: below.length > 0 };
}

function detailRow(detail: Detail): ListItem {
  switch (detail.kind) {
    case "sentence":
      return row(detail.sentence);
    case "code":
      return row(say`${detail.label}: ${code(oneLine(detail.text))}`);
    case "quote":
      // Code spans are the only markup of a package's docs that is kept.
      return row(say`${detail.label ? `${detail.label}: ` : ""}${sentenceFrom(detail.text)}`);
    case "item":
      return listItem(
        paragraph(quietly(detail.title)),
        detail.details.length > 0 ? [list(detail.details.map(detailRow))] : [],
      );
  }
}

function row(sentence: Sentence): ListItem {
  return listItem(paragraph(quietly(sentence)));
}

function restRow(left: number): ListItem[] {
  return left > 0 ? [row([`… and ${counted(left, "other")}.`])] : [];
}
