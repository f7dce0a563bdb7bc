// The report of `changebook impact`.

import type { ListItem, RootContent } from "mdast";
import type { Hit, Impact } from "../impact/hit.ts";
import { type Entry, type Item, SEVERITIES, type Sentence, type Severity, worstOf } from "../model/change.ts";
import { distinct, groupBy } from "../model/order.ts";
import { code, counted, say, sentenceFrom, sentenceText } from "../model/sentence.ts";
import { describeNotice } from "./compact.ts";
import type { Format } from "./index.ts";
import { buildReport, formatJson } from "./json.ts";
import { formatMarkdown, heading, list, listItem, paragraph, quietly } from "./mdast.ts";
import { formatHeading, formatOpening, type ReportOptions } from "./outline.ts";
import { painter, type Style, line as safe } from "./paint.ts";
import type { ImpactReport } from "./types.ts";

/** One change, the lines that it touches, and what to do. */
interface Block {
  title: Sentence;
  severity: Severity;
  hits: Hit[];
  notes: Sentence[];
}

interface Section {
  title: string;
  blocks: Block[];
}

const SECTIONS: Record<Severity, { title: string; noun: string; mark: string; colour: Style }> = {
  breaking: { title: "Breaking", noun: "breaking change", mark: "✖", colour: "red" },
  caution: { title: "Cautions", noun: "caution", mark: "▲", colour: "yellow" },
  compatible: { title: "Deprecated", noun: "deprecation", mark: "•", colour: "cyan" },
};
const LONGEST_LINE = 72;

export function impactReport(impact: Impact, format: Format, options: ReportOptions = {}): string {
  const { colour = false, verbose = false } = options;
  switch (format) {
    case "text":
      return `${formatImpactLines(impact, colour, verbose).join("\n")}\n`;
    case "markdown":
      return formatMarkdown(buildImpactBlocks(impact, verbose));
    case "json":
      return formatJson(buildImpactReport(impact));
  }
}

export function buildImpactReport({ comparison, hits, isFixed }: Impact): ImpactReport {
  return {
    ...buildReport(comparison),
    hits: hits.map(({ file, line, entry, certain, fixable, change: { severity, subject } }) => ({
      file,
      line,
      entry: entry.id,
      certain,
      severity,
      subject,
      ...(fixable && (isFixed ? { fixed: true } : { fixable })),
    })),
  };
}

/** The JSON report has no place for this, and would look as if nothing were touched. */
export function warnIfNothingRead({ files }: Impact, log: (line: string) => void): void {
  if (files.read === 0) log(`warning: no ${files.noun} was found, so nothing was checked`);
}

/** Those that are not mended. */
export function listOpenHits({ hits, isFixed }: Impact): Hit[] {
  return hits.filter(({ fixable }) => !(isFixed && fixable));
}

function buildSections(impact: Impact, verbose: boolean): Section[] {
  const { comparison, hits, general, untouched, isFixed } = impact;
  const blocksOf = (some: Hit[]): Block[] => {
    const byEntry = groupBy(some, ({ entry }) => entry);
    return comparison.entries.flatMap((entry) => buildBlocks(entry, byEntry.get(entry) ?? []));
  };
  const blocks = blocksOf(listOpenHits(impact));
  const isSure = (block: Block): number => Number(block.hits.some(({ certain }) => certain));
  return [
    ...SEVERITIES.map((severity) => ({
      title: SECTIONS[severity].title,
      blocks: blocks.filter((block) => block.severity === severity).sort((a, b) => isSure(b) - isSure(a)),
    })),
    {
      title: "Mended",
      blocks: blocksOf(hits.filter(({ fixable }) => isFixed && fixable)).map((block) => ({
        ...block,
        severity: "compatible" as const,
        notes: [],
      })),
    },
    {
      title: "Not tied to a line",
      blocks: general.map(({ title, severity, advice }) => ({
        title,
        severity,
        hits: [],
        notes: advice ? [todo(advice)] : [],
      })),
    },
    {
      title: "Breaking, but not in your code",
      blocks: (verbose ? untouched : []).flatMap(({ items }) =>
        items.map(({ title, severity }) => ({ title, severity, hits: [], notes: [] })),
      ),
    },
  ].filter((section) => section.blocks.length > 0);
}

/** An entry may sum up hundreds of items, of which only those that were hit are of interest. */
function buildBlocks(entry: Entry, hits: Hit[]): Block[] {
  const byItem = groupBy(hits, ({ change }) => entry.items.find(({ changes }) => changes.includes(change)));
  return [...byItem].flatMap(([item, all]) =>
    [...groupBy(all, ({ advice = [] }) => sentenceText(advice)).values()].map((own) => ({
      title: (item ?? entry).title,
      severity: worstOf(own.map(({ change }) => change.severity)),
      hits: own,
      notes: item ? collectNotes(entry, { ...item, advice: own[0]?.advice ?? item.advice }) : [],
    })),
  );
}

function collectNotes(
  { kind, advice: shared }: Entry,
  { before, after, changes, docs, remarks, title, notice, advice = shared }: Item,
): Sentence[] {
  const isNews = (side?: string): side is string => side !== undefined && side.length <= 120 && !side.includes("\n");
  const isTold = after !== undefined && sentenceText(title).includes(`\`${after}\``);
  const shown = changes[0]?.rule.startsWith("type-") && !isTold && isNews(before) && isNews(after);
  return [
    ...(shown ? [say`It was ${code(before)}, and is now ${code(after)}.`] : []),
    ...(docs && kind !== "added" ? [sentenceFrom(formatOpening(docs))] : []),
    ...(notice ? [describeNotice(notice, kind === "removed", sentenceText(advice ?? []))] : []),
    ...remarks,
    ...(advice ? [todo(advice)] : []),
  ].filter(({ length }) => length > 0);
}

function todo(advice: Sentence): Sentence {
  return say`What to do: ${advice}`;
}

export function lineCount(hits: Hit[]): number {
  return distinct(hits.map(({ file, line }) => `${line} ${file}`)).length;
}

/** It claims that nothing is touched only as far as it could see. */
function formatSummary(impact: Impact): string {
  const { files, isFixed } = impact;
  const hits = listOpenHits(impact);
  if (files.read === 0) return `No ${files.noun} was found, so nothing was checked.`;
  if (files.using === 0)
    return `Nothing in the ${counted(files.read, files.noun)} that ${files.read === 1 ? "was" : "were"} read uses this package.`;
  const breaks = hits.filter(({ change }) => change.severity === "breaking");
  const sure = lineCount(breaks.filter(({ certain }) => certain));
  const possible = lineCount(breaks) - sure;
  const others = (["caution", "compatible"] as const).flatMap((severity) => {
    const count = lineCount(hits.filter(({ change }) => change.severity === severity));
    return count ? `${counted(count, "line")} ${count === 1 ? "meets" : "meet"} a ${SECTIONS[severity].noun}.` : [];
  });
  const verdict = sure
    ? `${counted(sure, "line")} ${sure === 1 ? "breaks" : "break"}${possible ? `, and ${possible} more may` : ""}.`
    : possible
      ? `${counted(possible, "line")} may break.`
      : "No line was found that breaks.";
  const fixable = lineCount(impact.hits.filter((hit) => hit.fixable));
  if (fixable && isFixed)
    return [`Mended ${counted(fixable, "line")}.`, verdict.replace(/^No line/, "No other line"), ...others].join(" ");
  return [verdict, ...others, ...(fixable ? [`--fix has edits for ${counted(fixable, "line")}.`] : [])].join(" ");
}

function formatClosing({ untouched, files, hits, comparison }: Impact): string[] {
  const other = hits.some(({ change }) => change.severity === "breaking") ? "other " : "";
  const count = counted(untouched.length, `${other}breaking change`);
  return [
    ...(untouched.length && files.read
      ? [`${count} ${untouched.length === 1 ? "touches" : "touch"} nothing that was found.`]
      : []),
    ...(files.using
      ? [
          `Read ${counted(files.read, files.noun)}, of which ${files.using} ${files.using === 1 ? "uses" : "use"} the package.`,
        ]
      : []),
    ...(files.faulty ? [`${counted(files.faulty, "file")} could not be read in full.`] : []),
    ...(comparison.coverage.complete ? [] : ["Part of the package could not be read, so changes may be hidden."]),
  ];
}

function remarkOn({ certain, origin }: Hit): string {
  const remarks = [...(certain ? [] : ["possibly"]), ...(origin ? [`written at ${origin.file}:${origin.line}`] : [])];
  return remarks.length ? `(${remarks.join("; ")})` : "";
}

function formatExcerpt({ text: line }: Hit): string {
  const plain = line.replace(/\s+/g, " ");
  return plain.length > LONGEST_LINE ? `${plain.slice(0, LONGEST_LINE - 1)}…` : plain;
}

export function formatImpactLines(impact: Impact, colour: boolean, verbose: boolean): string[] {
  const paint = (style: Style, words: string): string => words && painter(colour)(style, safe(words));
  const blockLines = ({ title, severity, hits, notes }: Block): string[] => {
    const places = hits.map(({ file, line }) => `${file}:${line}`);
    const width = places.reduce((most, place) => Math.max(most, place.length), 0);
    return [
      `  ${paint(SECTIONS[severity].colour, SECTIONS[severity].mark)} ${safe(sentenceText(title))}`,
      ...hits.map((hit, at) =>
        `      ${safe(places[at] ?? "").padEnd(width)}  ${paint("dim", formatExcerpt(hit))}  ${paint(SECTIONS.caution.colour, remarkOn(hit))}`.trimEnd(),
      ),
      ...notes.map((note) => `      ${safe(sentenceText(note))}`),
    ];
  };
  const closing = formatClosing(impact);
  return [
    paint("bold", formatHeading(impact.comparison)),
    formatSummary(impact),
    ...buildSections(impact, verbose).flatMap(({ title, blocks }) => [
      "",
      paint("bold", title),
      ...blocks.flatMap((block, at) => [...(at && block.hits.length ? [""] : []), ...blockLines(block)]),
    ]),
    ...(closing.length ? ["", ...closing] : []),
  ];
}

export function buildImpactBlocks(impact: Impact, verbose: boolean): RootContent[] {
  const hitItem = (hit: Hit): ListItem =>
    listItem(
      paragraph(say`${code(`${hit.file}:${hit.line}`)}: ${code(formatExcerpt(hit))}${` ${remarkOn(hit)}`.trimEnd()}`),
    );
  const blockItem = ({ title, hits, notes }: Block): ListItem => {
    const details = [...hits.map(hitItem), ...notes.map((note) => listItem(paragraph(quietly(note))))];
    return listItem(paragraph(quietly(title)), details.length ? [list(details)] : []);
  };
  const closing = formatClosing(impact);
  return [
    heading(2, [formatHeading(impact.comparison)]),
    paragraph([formatSummary(impact)]),
    ...buildSections(impact, verbose).flatMap(({ title, blocks }): RootContent[] => [
      heading(3, [title]),
      list(blocks.map(blockItem)),
    ]),
    ...(closing.length ? [paragraph([closing.join(" ")])] : []),
  ];
}
