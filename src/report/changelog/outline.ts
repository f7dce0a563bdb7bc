// What every form of the next release's section says, before any gives it its form.
import type { Comparison, Sentence } from "../../model/change.ts";
import type { Forge, Reference } from "../../model/commit.ts";
import { groupBy } from "../../model/order.ts";
import { counted, formatList, say, sentenceFrom, sentenceText } from "../../model/sentence.ts";
import { CATEGORIES, type Category } from "../../notes/commits/categories.ts";
import type { CommitHistory } from "../../notes/commits/contributions.ts";
import type { Line, Section } from "../../notes/commits/section.ts";
import { formatHead, listRows } from "../compact.ts";

export interface NextRelease extends Section, Pick<CommitHistory, "commits" | "contributors"> {
  /** Its `to` is the version that is proposed. */
  comparison: Comparison;
  /** Why it is that version. */
  reason: string;
  forge?: Forge;
  /** What was done to files, and what is left for the user to do. */
  remarks: string[];
}

export interface Row {
  head: Sentence;
  references: Reference[];
  below: Sentence[];
}

const UNADMITTED = "No commit message calls this a break.";

const MOST_REFERENCES = 6;

export function groupLines(lines: Line[]): { category: Category; title: string; lines: Line[] }[] {
  return [...groupBy(lines, ({ category }) => category)].map(([category, own]) => ({
    category,
    title: CATEGORIES[category],
    lines: own,
  }));
}

/** `marks`: it is for the maintainer's eyes, who should know which breaks nobody meant. */
export function buildRow({ words, entries, references, unadmitted }: Line, marks: boolean): Row {
  const told = entries.map((entry) => {
    // The names that a title only counts.
    const [names = []] =
      entry.subjects && (entry.severity === "breaking" || entry.kind === "deprecated") ? listRows(entry, Infinity) : [];
    return say`${formatHead(entry)}${names.length > 0 ? " " : ""}${names}`;
  });
  const own = words === undefined ? [] : say`${sentenceFrom(words)}${/[.!?:…]$/.test(words) ? "" : "."}`;
  const parts = [own, told.length === 1 ? (told[0] ?? []) : [], marks && unadmitted ? [UNADMITTED] : []];
  const byName = new Map(references.map((one) => [one.pull ?? one.sha, one]));
  return {
    head: say`${parts.filter(({ length }) => length > 0).flatMap((part, index) => (index ? [" ", ...part] : part))}`,
    references: [...byName.values()]
      .filter(({ pull }) => !pull || !new RegExp(`[#!]${pull}\\b`).test(words ?? ""))
      .slice(0, MOST_REFERENCES),
    below: told.length > 1 ? told : [],
  };
}

export function formatThanks(contributors: string[]): string | undefined {
  return contributors.length > 0 ? `Contributors: ${sentenceText(formatList(contributors, Infinity))}.` : undefined;
}

export function formatChores({ chores }: Section): string {
  const count = (kind: string): number => chores.filter((one) => one.kind === kind).length;
  const [docs, bots] = [count("docs"), count("bots")];
  const rest = chores.length - docs - bots;
  const parts = [
    docs && `${docs} to the docs`,
    rest && `${rest} to tests, tools and upkeep`,
    bots && `${bots} by bots`,
  ];
  return `${counted(chores.length, "other change")}: ${parts.filter(Boolean).join("; ")}`;
}
