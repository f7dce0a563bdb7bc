import type { Comparison, Entry, Sentence, Severity } from "../model/change.ts";
import { sentenceText } from "../model/sentence.ts";
import { buildSections } from "../notes/entries/sections.ts";
import { formatSummary } from "../notes/entries/summary.ts";
import { type Detail, formatHeading, listDetails } from "./outline.ts";
import { line, type Paint, painter, type Style } from "./paint.ts";
import { terminalSafe } from "./terminal.ts";

const MARKS: Record<Severity, [mark: string, style: Style]> = {
  breaking: ["✖", "red"],
  caution: ["▲", "yellow"],
  compatible: ["•", "green"],
};

export function textReport(comparison: Comparison, colour: boolean): string {
  const paint = painter(colour);
  const lines = [
    paint("bold", line(formatHeading(comparison))),
    formatSummary(comparison),
    ...comparison.flags.map(({ message }) => paint("yellow", `Flag: ${line(message)}`)),
    ...buildSections(comparison.entries).flatMap(({ title, entries }) => [
      "",
      paint("bold", title),
      ...entries.flatMap((entry) => entryLines(entry, paint)),
    ]),
  ];
  return `${lines.join("\n")}\n`;
}

function entryLines(entry: Entry, paint: Paint): string[] {
  const [mark, style] = MARKS[entry.severity];
  const caution = entry.severity === "caution" ? paint(style, " (caution)") : "";
  return [
    `  ${paint(style, mark)} ${written(entry.title)}${caution}`,
    ...listDetails(entry)
      .flatMap((detail) => detailLines(detail, paint))
      .map((text) => `      ${text}`),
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
