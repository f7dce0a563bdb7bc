// A changelog, cut into one section for each release.

import { groupBy } from "../../model/order.ts";
import { packageSlug } from "../../model/package-name.ts";
import type { Packaging } from "../../model/snapshot.ts";
import { collectHeadings, type Heading, LONGEST_HEADING, type Markup, splitLines, withoutComments } from "./lines.ts";
import { convertToMarkdown, definitionsIn } from "./markup.ts";
import { parseTitle, type Title } from "./titles.ts";

export interface Changelog {
  /** How messages name it. */
  file: string;
  markup: Markup;
  /** In the file's order. */
  sections: Section[];
}

export interface Section {
  /** As it is written there; `null` for what is not yet released. */
  version: string | null;
  heading: Heading;
  /** The index of the line after its last. */
  end: number;
  /** Markdown that needs nothing else of the file. May be empty. */
  markdown(): string;
}

type Titled = Heading & { title: Title };

/** Best first. A file may be in the release's own folder or in one of its docs. */
const NAMES = ["changelog", "changes", "history", "news", "releasenotes", "releases", "whatsnew", "versionhistory"];
const PATH =
  /^(?:(docs?(?:\/(?:source|src|en|en\/docs|about|project|development))?|[^/]+\.dist-info(?:\/licenses)?)\/)?([a-z_-]+)(?:\.(?:md|markdown|rst|txt))?$/i;

/** The files among a release's that may be its changelog, the likeliest first. */
export function changelogPaths(paths: Iterable<string>): string[] {
  const ranked = [...paths].flatMap((path) => {
    const [, folder, name = ""] = PATH.exec(path) ?? [];
    const rank = NAMES.indexOf(name.toLowerCase().replace(/[_-]/g, ""));
    return rank < 0 ? [] : [{ path, rank: rank + (folder ? NAMES.length : 0) }];
  });
  return ranked.sort((a, b) => a.rank - b.rank || (a.path < b.path ? -1 : 1)).map(({ path }) => path);
}

/** The first of a release's files that reads as a changelog. One that only points elsewhere has no sections. */
export function changelogAmong(
  paths: Iterable<string>,
  textOf: (path: string) => string | undefined,
  name: string | null,
): Changelog | undefined {
  for (const path of changelogPaths(paths)) {
    const changelog = readChangelog(textOf(path) ?? "", path, name);
    if (changelog.sections.length > 0) return changelog;
  }
  return undefined;
}

/** `name` picks a package's own sections from a file that several share. */
export function readChangelog(text: string, file: string, name: string | null): Changelog {
  const markup = detectMarkup(text, file);
  const lines = splitLines(markup === "markdown" ? withoutComments(text) : text);
  const marked = collectHeadings(lines, markup);
  const found = releaseHeadings(marked);
  const releases = [found, listedHeadings(lines)].find(({ length }) => length > 0) ?? bareHeadings(lines);
  const starts = new Set(releases.map(({ start }) => start));
  const headings = found.length > 0 ? marked : releases;
  // A level above the releases' own ends one too, but not where releases stand at several, as conventional-changelog's do.
  const top = releases.reduce((least, { level }) => Math.min(least, level), Infinity);
  const ends = headings.filter(({ start, level }) => starts.has(start) || level < top).map(({ start }) => start);
  const endOf = new Map(ends.map((start, index) => [start, ends[index + 1] ?? lines.length]));
  let definitions: Map<string, string> | undefined;
  const sections = ownOf(releases, name).map((heading): Section => {
    const { title } = heading;
    const end = endOf.get(heading.start) ?? lines.length;
    const markdown = (): string => {
      definitions ??= definitionsIn(lines);
      return convertToMarkdown(lines.slice(heading.end, end), markup, definitions);
    };
    return { version: title.kind === "release" ? title.version : null, heading, end, markdown };
  });
  return { file, markup, sections };
}

function detectMarkup(text: string, file: string): Markup {
  if (/\.(md|markdown)$/i.test(file)) return "markdown";
  return /\.rst$/i.test(file) || !/^#{1,6} \S/m.test(text) ? "rst" : "markdown";
}

/** A heading within a release may name a version too: `### Django 5.0`. There, only a bare version starts another. */
function releaseHeadings(headings: Heading[]): Titled[] {
  const releases: Titled[] = [];
  for (const heading of headings) {
    const title = parseTitle(heading.text);
    const open = releases.at(-1);
    const isBare = title?.kind === "release" && (!title.prefix || title.prefix === prefixOf(open));
    if (title && (!open || heading.level <= open.level || isBare)) releases.push({ ...heading, title });
  }
  return releases;
}

/** Some write each release as an item of a list, with its changes nested below. */
function listedHeadings(lines: string[]): Titled[] {
  return lines.flatMap((line, start) => {
    const text = line.length < LONGEST_HEADING / 4 ? /^[-*+] +(?:#+ +)?(\S.*)$/.exec(line)?.[1] : undefined;
    const title = text && /^\s/.test(lines[start + 1] || (lines[start + 2] ?? "")) ? parseTitle(text) : undefined;
    return text && title && !(title.kind === "release" && title.prefix)
      ? [{ start, end: start + 1, level: 1, text, title }]
      : [];
  });
}

/** A plain text has no headings, only lines at the margin that start with a version. */
function bareHeadings(lines: string[]): Titled[] {
  return lines.flatMap((text, start) => {
    const mayLead = /^[^\s+-]/.test(text) && !/^\* (?!\D*changes in )/i.test(text) && text.length < LONGEST_HEADING / 4;
    const title = mayLead && !/[a-z]{2}\.$/.test(text) ? parseTitle(text) : undefined;
    const stands = title?.kind === "release" && title.prefix ? !lines[start - 1] : true;
    return title && stands ? [{ start, end: start + 1, level: 1, text, title }] : [];
  });
}

/** Where titles name several packages, those that name another are not this one's. */
function ownOf(releases: Titled[], name: string | null): Titled[] {
  const named = groupBy(releases, (release) => packageSlug(prefixOf(release) ?? ""));
  const slug = [name ?? "", name?.split("/").at(-1) ?? ""].map(packageSlug).find((one) => one && named.has(one));
  const isShared = named.size - Number(named.has("")) > 1;
  if (!slug && !isShared) return releases;
  return releases.filter((release) => ["", slug].includes(packageSlug(prefixOf(release) ?? "")));
}

function prefixOf(release: Titled | undefined): string | undefined {
  return release?.title.kind === "release" ? release.title.prefix : undefined;
}

/** Some packages append their changelog to their description. Titles that only look like versions are no such thing. */
export function changelogInDescription(description: string | undefined, name: string | null): Changelog | undefined {
  const start =
    description?.search(
      /^#{1,4} +\W*(change ?log|changes|history|release (notes|history|information)|news|what['’]s new)\b/im,
    ) ?? -1;
  const changelog = start < 0 ? undefined : readChangelog(description?.slice(start) ?? "", "description.md", name);
  return changelog?.sections.length ? { ...changelog, file: "the package's description" } : undefined;
}

/** The address that a package's metadata gives for its changelog. */
export function findChangelogUrl({ links = {} }: Packaging): string | undefined {
  const found = Object.entries(links).find(([label]) => /change|release|history|news|what.?s new/i.test(label));
  return found && /^https?:\/\/\S+$/i.test(found[1]) ? found[1] : undefined;
}
