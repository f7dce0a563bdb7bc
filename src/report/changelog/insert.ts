// Puts the next release into a changelog. It only ever inserts lines, so nothing that people wrote can be lost.
import { classifyLabel } from "../../notes/commits/categories.ts";
import type { Line } from "../../notes/commits/section.ts";
import { type Changelog, readChangelog, type Section } from "../../notes/written/changelog.ts";
import { formatInline } from "./markup.ts";
import { buildRow, formatThanks, groupLines, type NextRelease } from "./outline.ts";
import { bumpVersions, detectStyle, listSubheadings, type Style } from "./style.ts";

const INTRODUCTION = `# Changelog

This file follows [Keep a Changelog](https://keepachangelog.com/en/1.1.0/).
`;

/** The index of a line, and the lines that go before it. */
type Insertion = [at: number, lines: string[]];

export interface Insert {
  next: NextRelease;
  version: string;
  day: Date;
  /** The section that people have begun for it, if any. */
  findOpen(changelog: Changelog): Section | undefined;
}

/** `saved` is the file's text, with its line ends and any byte order mark. */
export function insertRelease(saved: string, file: string, { next, version, day, findOpen }: Insert): string {
  const mark = saved.startsWith("\ufeff") ? "\ufeff" : "";
  const text = saved.slice(mark.length) || (file.endsWith(".rst") ? "Changelog\n=========\n" : INTRODUCTION);
  const kept = text.split(/(?<=\n|\r(?!\n))/);
  const lines = kept.map((line) => line.trimEnd());
  const changelog = readChangelog(lines.join("\n"), file, next.comparison.package);
  const style = detectStyle(lines, changelog);
  const open = findOpen(changelog);
  const insertions = open
    ? extendSection(open, lines, changelog, style, next)
    : [
        addSection(lines, changelog, [
          ...style.heading(version, day),
          ...formatBody(next.lines, changelog, style, next),
          ...formatClosing(next, changelog),
        ]),
      ];
  if (open?.version === null) insertions.unshift([open.heading.end, ["", ...style.heading(version, day)]]);
  if (!open?.version) insertions.push(...defineLink(lines, changelog, version));

  const end = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  const output = [...kept, ""].map((line, index) => {
    const added = insertions.flatMap(([at, own]) => (at === index ? own : []));
    const lacksEnd = added.length > 0 && index === kept.length && !/[\r\n]$/.test(text);
    return `${lacksEnd ? end : ""}${added.map((one) => one + end).join("")}${line}`;
  });
  return mark + output.join("");
}

function formatBullets(
  lines: Line[],
  { markup }: Changelog,
  { bullet, subheading }: Style,
  { forge }: NextRelease,
): string[] {
  return lines.flatMap((line) => {
    const { head, references, below } = buildRow(line, false);
    const label = line.category === "breaking" && !subheading ? "**Breaking:** " : "";
    const nested = below.map((sentence) => `${" ".repeat(bullet.length)}${bullet}${formatInline(markup, sentence)}`);
    const gap = markup === "rst" && nested.length > 0 ? [""] : [];
    return [`${bullet}${label}${formatInline(markup, head, references, forge)}`, ...gap, ...nested, ...gap];
  });
}

function formatBody(lines: Line[], changelog: Changelog, style: Style, next: NextRelease): string[] {
  const gap = style.isSpaced ? [""] : [];
  const { subheading } = style;
  if (lines.length === 0) return [];
  if (!subheading) return [...gap, ...formatBullets(lines, changelog, style, next)];
  return groupLines(lines).flatMap((group) => [
    "",
    ...subheading(group.title),
    ...gap,
    ...formatBullets(group.lines, changelog, style, next),
  ]);
}

function formatClosing({ contributors }: NextRelease, { markup }: Changelog): string[] {
  const thanks = formatThanks(contributors);
  return thanks ? ["", formatInline(markup, [thanks])] : [];
}

function addSection(lines: string[], { sections: [first] }: Changelog, section: string[]): Insertion {
  if (!first) return [lines.length, [...(lines.at(-1) ? [""] : []), ...section]];
  // A label above a heading belongs to it.
  const label = lines.slice(0, first.heading.start).findLastIndex(Boolean);
  const at = /^(\.\. _.*:|\(.*\)=|<a (name|id)=.*)$/.test(lines[label] ?? "") ? label : first.heading.start;
  return [at, [...section, ""]];
}

/** Each line that is missing goes under the heading of its kind, where there is one, and else to the end. */
function extendSection(
  open: Section,
  lines: string[],
  changelog: Changelog,
  style: Style,
  next: NextRelease,
): Insertion[] {
  const own = lines.slice(open.heading.end, open.end).join("\n");
  const isThere = (line: Line): boolean => own.includes(formatInline(changelog.markup, buildRow(line, false).head));
  const missing = next.lines.filter((line) => !line.isFiled && !isThere(line));
  const endBefore = (limit: number, least: number): number =>
    Math.max(
      least,
      lines
        .slice(0, limit)
        .findLastIndex((line) => line && !/^(\[[^\]]+\]: |\.\. _|Contributors: |-{4,}$)/.test(line)) + 1,
    );
  const headings = listSubheadings(lines, open, changelog.markup);
  const insertions: Insertion[] = [];
  const rest = groupLines(missing).flatMap(({ category, lines: group }) => {
    const index = headings.findIndex(({ text }) => classifyLabel(text) === category);
    if (index < 0) return group;
    const at = endBefore(headings[index + 1]?.start ?? open.end, headings[index]?.end ?? 0);
    insertions.push([at, formatBullets(group, changelog, style, next)]);
    return [];
  });
  const at = endBefore(open.end, open.heading.end);
  const continuesList = !style.subheading && /^\s*[-*+] |^\s+\S/.test(lines[at - 1] ?? "");
  const body = continuesList
    ? formatBullets(rest, changelog, style, next)
    : formatBody(rest, changelog, { ...style, isSpaced: style.isSpaced || !style.subheading }, next);
  const added = [...body, ...(/^Contributors: /m.test(own) ? [] : formatClosing(next, changelog))];
  return [...insertions, [at, added.length > 0 && lines[at] ? [...added, ""] : added]];
}

/** Where the heading of the latest release is a link that is defined below, the new one's is too. */
function defineLink(lines: string[], { sections }: Changelog, version: string): Insertion[] {
  const [latest, earlier] = sections.filter((one) => one.version !== null);
  const find = (name: unknown): number =>
    lines.findIndex((line) => line.startsWith(`[${name}]: `) || line.startsWith(`[v${name}]: `));
  const at = latest && find(version) < 0 ? find(latest.version) : -1;
  return latest && at >= 0 ? [[at, [bumpVersions(lines[at] ?? "", latest, earlier, version)]]] : [];
}
