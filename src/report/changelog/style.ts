// How a changelog writes its headings, dates and bullets, going by its latest releases.
import type { Changelog, Section } from "../../notes/written/changelog.ts";
import { collectHeadings, type Heading } from "../../notes/written/lines.ts";

export interface Style {
  /** The lines that head a release. */
  heading(version: string, day: Date): string[];
  /** Missing where a release is one flat list. */
  subheading?(title: string): string[];
  /** With the spaces that follow it. */
  bullet: string;
  /** Whether a blank line follows a heading. */
  isSpaced: boolean;
}

const MONTHS = "January February March April May June July August September October November December".split(" ");
const MONTH = `(?:${MONTHS.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`).join("|")})`;
const DATE = new RegExp(
  `\\d{4}([-/])\\d\\d?\\1\\d\\d?|(?:\\d\\d?(?:st|nd|rd|th)? ${MONTH}\\.?|${MONTH}\\.? \\d\\d?(?:st|nd|rd|th)?),? \\d{4}`,
);

export function detectStyle(lines: string[], { markup, sections }: Changelog): Style {
  const [latest, earlier] = sections.filter(({ version }) => version !== null);
  const recent = sections.slice(0, 6);
  const inner = recent.flatMap((section) => listSubheadings(lines, section, markup))[0];
  const body = recent.flatMap(({ heading, end }) => lines.slice(heading.end, end));
  const own = sections[0]?.heading;
  const plain = (title: string, depth: number): string[] =>
    markup === "rst"
      ? [title, (depth === 2 ? "-" : "~").repeat(title.length)]
      : [`${"#".repeat(depth - 2 + (own?.level ?? 2))} ${title}`];
  return {
    heading: (version, day) =>
      latest
        ? copyHeading(lines, latest, earlier, version, day)
        : plain(`${markup === "rst" ? version : `[${version}]`} - ${formatDate("0000-00-00", day)}`, 2),
    subheading: inner
      ? (title) => retitle(lines.slice(inner.start, inner.end), (line) => line.replace(inner.text, () => title))
      : latest
        ? undefined
        : (title) => plain(title, 3),
    bullet: body.map((line) => /^ ?[-*+] +(?=\S)/.exec(line)?.[0]).find(Boolean) ?? "- ",
    isSpaced: !(inner ?? latest) || !lines[(inner ?? latest?.heading)?.end ?? 0]?.trim(),
  };
}

export function listSubheadings(lines: string[], { heading, end }: Section, markup: Changelog["markup"]): Heading[] {
  return collectHeadings(lines.slice(heading.end, end), markup).map((one) => ({
    ...one,
    start: one.start + heading.end,
    end: one.end + heading.end,
  }));
}

function copyHeading(
  lines: string[],
  latest: Section,
  earlier: Section | undefined,
  version: string,
  day: Date,
): string[] {
  const { heading } = latest;
  const dated = lines
    .slice(heading.end, heading.end + 2)
    .findIndex(
      (line) =>
        /^\W*(released? (date|on)?\W*)?$/i.test(line.replace(DATE, "\0").split("\0")[0] ?? "") && DATE.test(line),
    );
  const respell = (line: string): string =>
    bumpVersions(line, latest, earlier, version).replace(DATE, (model) => formatDate(model, day));
  return [
    ...retitle(lines.slice(heading.start, heading.end), respell),
    ...lines.slice(heading.end, heading.end + dated + 1).map(respell),
  ];
}

/** A line about the latest release, as it would be about the next: in a link that compares two, both move on. */
export function bumpVersions(line: string, latest: Section, earlier: Section | undefined, version: string): string {
  return line.replace(/\d+(?:\.\d+)+(?:-?(?:alpha|beta|rc|a|b)\.?\d*)?/g, (found) =>
    found === latest.version ? version : found === earlier?.version ? (latest.version ?? found) : found,
  );
}

/** A heading with other words, and rules that are as long as those. */
function retitle(lines: string[], edit: (line: string) => string): string[] {
  const isRule = (line: string): boolean => /^(\W)\1{2,}$/.test(line);
  const title = edit(lines.find((line) => !isRule(line)) ?? "");
  return lines.map((line) => (isRule(line) ? line.charAt(0).repeat(Math.max(title.length, 3)) : title));
}

function formatDate(model: string, day: Date): string {
  const [year, month, date] = [day.getFullYear(), day.getMonth(), day.getDate()];
  const padded = (number: number): string => String(number).padStart(2, "0");
  if (/^\d{4}/.test(model)) return [year, padded(month + 1), padded(date)].join(model.charAt(4));
  const ordinal =
    { one: "st", two: "nd", few: "rd" }[new Intl.PluralRules("en", { type: "ordinal" }).select(date) as string] ?? "th";
  return model.replace(/\d{4}|\d\d?(?:st|nd|rd|th)?|[A-Z][a-z]+/g, (part) => {
    if (/^\d{4}$/.test(part)) return String(year);
    if (/^\d/.test(part)) return `${part.startsWith("0") ? padded(date) : date}${/[a-z]/.test(part) ? ordinal : ""}`;
    return (MONTHS[month] ?? "").slice(0, MONTHS.includes(part) ? undefined : 3);
  });
}
