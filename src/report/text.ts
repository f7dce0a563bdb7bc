import type { Comparison, Entry, Sentence, Severity } from "../model/change.ts";
import { counted, sentenceText } from "../model/sentence.ts";
import { buildSections } from "../notes/entries/sections.ts";
import { formatSummary } from "../notes/entries/summary.ts";
import { describeChangelog, formatHead, listRows, listWrittenPoints, summariseFolded } from "./compact.ts";
import { type Detail, formatHeading, listDetails, type ReportOptions, shortened } from "./outline.ts";
import { line, type Paint, painter, type Style } from "./paint.ts";
import { terminalSafe } from "./terminal.ts";

const MARKS: Record<Severity, [mark: string, style: Style]> = {
  breaking: ["✖", "red"],
  caution: ["▲", "yellow"],
  compatible: ["•", "green"],
};

/** Without `--verbose`: the rows of one entry, and the points of the maintainers' notes. */
const MOST_ROWS = 8;
const MOST_POINTS = 5;

export function textReport(comparison: Comparison, { colour = false, verbose = false }: ReportOptions): string {
  const paint = painter(colour);
  const lines = [
    paint("bold", line(formatHeading(comparison))),
    formatSummary(comparison),
    ...comparison.flags.map(({ message }) => paint("yellow", `Flag: ${line(message)}`)),
    ...buildSections(comparison.entries).flatMap(({ id, title, entries }) => [
      "",
      paint("bold", title),
      ...(id === "internal" && !verbose
        ? [`  ${paint("dim", written(summariseFolded(entries)))}`]
        : entries.flatMap((entry) => entryLines(entry, paint, verbose))),
    ]),
    ...maintainersLines(comparison, paint, verbose),
  ];
  return `${lines.join("\n")}\n`;
}

function entryLines(entry: Entry, paint: Paint, verbose: boolean): string[] {
  const [mark, style] = MARKS[entry.severity];
  const caution = entry.severity === "caution" ? paint(style, "Caution: ") : "";
  const rows = verbose
    ? listDetails(entry).flatMap((detail) => detailLines(detail, paint))
    : listRows(entry, entry.severity === "breaking" ? Infinity : MOST_ROWS).map((row) => paint("dim", written(row)));
  return [`  ${paint(style, mark)} ${caution}${written(formatHead(entry))}`, ...rows.map((text) => `      ${text}`)];
}

function maintainersLines(comparison: Comparison, paint: Paint, verbose: boolean): string[] {
  const points = listWrittenPoints(comparison).map(written);
  const shown = verbose ? points : points.slice(0, MOST_POINTS).map((point) => shortened(point, 200));
  const left = points.length - shown.length;
  const closing = [left > 0 && `--verbose shows ${counted(left, "more point")}.`, describeChangelog(comparison)]
    .filter(Boolean)
    .join(" ");
  if (points.length === 0) return closing ? ["", line(closing)] : [];
  return [
    "",
    paint("bold", "From the maintainers"),
    ...shown.map((point) => `  - ${point}`),
    ...(closing ? [`  ${line(closing)}`] : []),
  ];
}

function detailLines(detail: Detail, paint: Paint): string[] {
  switch (detail.kind) {
    case "sentence":
      return [written(detail.sentence)];
    case "code":
      return terminalSafe(detail.text)
        .split("\n")
        .map((text, index) => `${paint("dim", (index ? "" : `${detail.label}:`).padEnd(8))}${text}`);
    case "quote":
      return [paint("dim", `${detail.label ? `${detail.label}:`.padEnd(8) : ""}${line(detail.text)}`)];
    case "item":
      return [
        `- ${written(detail.title)}`,
        ...detail.details.flatMap((inner) => detailLines(inner, paint)).map((text) => `    ${text}`),
      ];
  }
}

function written(sentence: Sentence): string {
  return line(sentenceText(sentence));
}
