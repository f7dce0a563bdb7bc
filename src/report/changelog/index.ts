import type { Sentence } from "../../model/change.ts";
import { formatReference, type Reference } from "../../model/commit.ts";
import { sentenceFrom, sentenceText } from "../../model/sentence.ts";
import type { Format } from "../index.ts";
import { buildReport, formatJson } from "../json.ts";
import { formatHeading, type ReportOptions } from "../outline.ts";
import { line, painter } from "../paint.ts";
import { formatInline } from "./markup.ts";
import { buildRow, formatChores, formatThanks, groupLines, type NextRelease } from "./outline.ts";

export function renderNextRelease(next: NextRelease, format: Format, options: ReportOptions): string {
  if (format === "json") return formatJson(buildJson(next));
  return `${(format === "text" ? listTextLines(next, options) : listMarkdownLines(next)).join("\n")}\n`;
}

function buildJson({ comparison, commits, makers, lines, contributors }: NextRelease): object {
  const report = buildReport(comparison);
  const unadmitted = new Set(lines.flatMap((one) => (one.unadmitted ? one.entries : [])));
  return {
    ...report,
    entries: comparison.entries.map((entry, index) => ({
      ...report.entries[index],
      commits: (makers.get(entry) ?? []).map(({ sha, pull = null }) => ({ sha, pull })),
      unadmitted: unadmitted.has(entry) || undefined,
    })),
    commits: commits.map(({ sha, subject, author, pull = null }) => ({ sha, subject, author: author.name, pull })),
    contributors,
  };
}

function listTextLines(next: NextRelease, { colour = false, verbose }: ReportOptions): string[] {
  const paint = painter(colour);
  const write = (sentence: Sentence, references: Reference[] = []): string => {
    const names = references.map((one) => formatReference(one, next.forge)).join(", ");
    return `${line(sentenceText(sentence))}${names && paint("dim", ` (${names})`)}`;
  };
  const thanks = formatThanks(next.contributors);
  return [
    paint("bold", line(formatHeading(next.comparison))),
    line(next.reason),
    ...groupLines(next.lines).flatMap(({ category, title, lines }) => [
      "",
      paint("bold", title),
      ...lines.flatMap((one) => {
        const { head, references, below } = buildRow(one, true);
        const mark = category === "breaking" ? paint("red", "✖") : "•";
        return [`  ${mark} ${write(head, references)}`, ...below.map((sentence) => `      ${write(sentence)}`)];
      }),
    ]),
    ...(next.chores.length > 0 ? ["", `${formatChores(next)}.${verbose ? "" : " --verbose lists them."}`] : []),
    ...(verbose ? next.chores.map((one) => `  • ${write([one.title], [one])}`) : []),
    ...(thanks ? ["", line(thanks)] : []),
  ];
}

function listMarkdownLines(next: NextRelease): string[] {
  const write = (sentence: Sentence, references?: Reference[]): string =>
    formatInline("markdown", sentence, references, next.forge);
  const thanks = formatThanks(next.contributors);
  const chores = next.chores.map((one) => `- ${write(sentenceFrom(one.title || "Merge"), [one])}`);
  return [
    `## ${write([next.comparison.to ?? "Unreleased"])}`,
    ...(next.lines.length + chores.length === 0 ? ["", write([next.reason])] : []),
    ...groupLines(next.lines).flatMap(({ title, lines }) => [
      "",
      `### ${title}`,
      "",
      ...lines.flatMap((one) => {
        const { head, references, below } = buildRow(one, true);
        return [`- ${write(head, references)}`, ...below.map((sentence) => `  - ${write(sentence)}`)];
      }),
    ]),
    ...(chores.length > 0
      ? ["", `<details><summary>${formatChores(next)}</summary>`, "", ...chores, "", "</details>"]
      : []),
    ...(thanks ? ["", write([thanks])] : []),
  ];
}
