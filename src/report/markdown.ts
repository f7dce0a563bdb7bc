// Release notes as people write them: one bullet for each entry, and below it only what its sentence does not say.
import type { BlockContent, ListItem, RootContent } from "mdast";
import type { Comparison, Entry, Item, Phrase, Sentence } from "../model/change.ts";
import { firstPart, isDotted, relativePath } from "../model/id.ts";
import { distinct, groupBy } from "../model/order.ts";
import { code, counted, formatList, say, sentenceFrom, sentenceText } from "../model/sentence.ts";
import { buildSections } from "../notes/entries/sections.ts";
import { formatSummary } from "../notes/entries/summary.ts";
import { fitted, formatMarkdown, heading, list, listItem, paragraph, quietly, strong, type Words } from "./mdast.ts";
import { type Detail, formatHeading, itemDetails } from "./outline.ts";

/** What a site adds to a release's notes. */
export interface Additions {
  lead: RootContent[];
  below(entry: Entry): BlockContent[];
}

/** GitHub refuses a release whose text has more than 125,000 characters. */
const LONGEST_RELEASE = 120_000;

/** Of a sweep's subjects, a few examples say enough. */
const MOST_OF_A_SWEEP = 8;

export function markdownReport(comparison: Comparison, additions?: Additions): string {
  const write = (most: number): string => formatMarkdown(buildBlocks(comparison, most, additions));
  return additions ? write(Infinity) : fitted(LONGEST_RELEASE, write);
}

function buildBlocks(comparison: Comparison, most: number, additions?: Additions): RootContent[] {
  return [
    heading(2, [formatHeading(comparison)]),
    paragraph([formatSummary(comparison)]),
    ...comparison.flags.map(
      ({ message }): RootContent => ({ type: "blockquote", children: [paragraph(quietly(sentenceFrom(message)))] }),
    ),
    ...(additions?.lead ?? []),
    ...buildSections(comparison.entries).flatMap(({ id, title, entries }): RootContent[] => {
      // Breaks are the last to be cut.
      const shown = entries.slice(0, id === "breaking" || id === "types" ? most * 8 : most);
      const rows = shown.map((entry) => entryRow(entry, most, additions?.below(entry)));
      return [heading(3, [title]), list([...rows, ...restRow(entries.length - shown.length)])];
    }),
  ];
}

function entryRow(entry: Entry, most: number, below: BlockContent[] = []): ListItem {
  const { title, advice, severity, items } = entry;
  const labels = [
    severity === "caution" && "Caution:",
    items.every(({ unannounced }) => unannounced) && "Unannounced:",
  ];
  const marks: Words = labels.flatMap((label) => (label ? [strong(label), " "] : []));
  const accepted = distinct(items.flatMap(({ waiver }) => (waiver?.kind === "accepted" ? waiver.reason : [])));
  const some = items.filter(({ unannounced }) => unannounced);
  const rows = [
    ...detailRows(entry, entry.sweep ? Math.min(most, MOST_OF_A_SWEEP) : most),
    ...(some.length > 0 && some.length < items.length
      ? [row(say`Unannounced: ${formatList(some.map(labeller(items)).map(code), Infinity)}.`)]
      : []),
    ...accepted.map((reason) => row(say`Why it was accepted: ${sentenceFrom(reason)}`)),
  ];
  const head = paragraph([...marks, ...quietly(say`${title}.${advice ? say` ${advice}` : ""}`)]);
  return { ...listItem(head, [...(rows.length > 0 ? [list(rows)] : []), ...below]), spread: below.length > 0 };
}

/** Items that have the same to say, say it once. */
function detailRows(entry: Entry, most: number): ListItem[] {
  const { items, kind, sweep } = entry;
  const title = sentenceText(entry.title);
  // A docs edit is no news to quote in a changelog.
  const said = new Map(items.map((item) => [item, kind === "docs" ? [] : joined(sentencesOf(item, title))]));
  const groups = [...groupBy(items, (item) => sentenceText(said.get(item) ?? [])).values()];
  const areNamed =
    items.length === 1 || (namesIn(entry.title).length >= items.length && !/\d (more|other)\b/.test(title));
  const labelOf = labeller(items);
  const labels = (own: Item[]): Sentence => formatList(distinct(own.map(labelOf)).map(code), Math.max(most, 2));
  const [first] = groups;
  if (first && groups.length === 1) {
    return [areNamed ? [] : say`Affects ${labels(items)}.`, said.get(first[0]) ?? []]
      .filter(({ length }) => length > 0)
      .map(row);
  }
  const shown = groups.slice(0, sweep && groups.length > most ? 3 : most);
  const rows = shown.flatMap((own) => {
    const words = said.get(own[0]) ?? [];
    const [opening] = words;
    if (!opening) return areNamed ? [] : row(own.length === 1 && sweep ? say`${own[0].title}.` : labels(own));
    const isSigned =
      own.length === 1 && typeof opening !== "string" && opening.code.split(/[(:=?<]/)[0] === labelOf(own[0]);
    return row(isSigned ? words : say`${labels(own)}: ${words}`);
  });
  return [...rows, ...restRow(groups.slice(shown.length).flat().length)];
}

function joined(sentences: Sentence[]): Sentence {
  return sentences.flatMap((sentence, index) => {
    const isEnded = index === sentences.length - 1 || /[.!?…:]$/.test(sentenceText(sentence));
    return say`${index > 0 ? " " : ""}${sentence}${isEnded ? "" : "."}`;
  });
}

function sentencesOf(item: Item, title: string): Sentence[] {
  const details = itemDetails(item);
  const [before, after] = ["before", item.before ? "after" : "new"].map((label) => {
    const detail = details.find((one) => one.kind === "code" && one.label === label);
    return detail?.kind === "code" ? oneLine(detail.text) : undefined;
  });
  const isSaid = (text: string | undefined): boolean => text === undefined || title.includes(`\`${text}\``);
  const bare = (text = ""): string => text.replace(/ +# (optional|required)$/, "");
  const adds = !(isSaid(before) && isSaid(after)) && bare(before) !== bare(after);
  // What is gone needs no signature.
  const edit = !adds || !after ? [] : [before ? say`${side(before)} → ${side(after)}.` : say`${code(after)}.`];
  return [...edit, ...details.flatMap(proseOf)];
}

function side(text: string): Phrase {
  return /^(position \d+|no mark)$/.test(text) ? text : code(text);
}

function proseOf(detail: Detail): Sentence[] {
  if (detail.kind === "sentence") return [detail.sentence];
  // Code spans are the only markup of a package's docs that is kept.
  return detail.kind === "quote" && !detail.label ? [sentenceFrom(detail.text)] : [];
}

/** Tells an entry's items apart: by the one name in which their titles differ, or else by their subjects. */
function labeller(items: Item[]): (item: Item) => string {
  const uses = groupBy(
    items.flatMap(({ title }) => distinct(namesIn(title))),
    (name) => name,
  );
  const ownNames = ({ title }: Item): string[] =>
    namesIn(title).filter((name) => uses.get(name)?.length !== items.length);
  const isOneName =
    items.every((item) => ownNames(item).length === 1) && distinct(items.flatMap(ownNames)).length === items.length;
  return (item) => (isOneName && ownNames(item)[0]) || formatSubject(item);
}

function namesIn(sentence: Sentence): string[] {
  return sentence.flatMap((phrase) => (typeof phrase === "string" ? [] : phrase.code));
}

/** Without the name of the package, which all share. */
function formatSubject({ changes, target }: Item): string {
  const own = changes.find((change) => JSON.stringify(change.target) === JSON.stringify(target)) ?? changes[0];
  const subject = own?.subject ?? "";
  return subject.includes(" ") || !isDotted(target?.symbol ?? "") ? subject : relativePath(subject, firstPart(subject));
}

function oneLine(signature: string): string {
  return signature
    .replace(/\(\n\s*/g, "(")
    .replace(/,\n\)/g, ")")
    .replace(/\n\s*/g, " ");
}

function row(sentence: Sentence): ListItem {
  return listItem(paragraph(quietly(sentence)));
}

function restRow(left: number): ListItem[] {
  return left > 0 ? [row([`… and ${counted(left, "other")}.`])] : [];
}
