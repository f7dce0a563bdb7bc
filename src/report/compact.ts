// An entry as people write one: its title and advice, and below them only what those do not say.
import type { Bullet, Comparison, Entry, Item, Notice, Sentence } from "../model/change.ts";
import { firstPart, isDotted, relativePath } from "../model/id.ts";
import { distinct, groupBy } from "../model/order.ts";
import { code, counted, formatList, say, sentenceFrom, sentenceText } from "../model/sentence.ts";
import { listBullets } from "../notes/written/bullets.ts";
import { formatOpening, oneLine, shortened } from "./outline.ts";

/** Longer declarations are left to `--verbose`. */
const LONGEST_EDIT = 150;
/** Of several items, these are examples of what came with them. */
const MOST_REMARKS = 2;
const LONGEST_SUMMARY = 160;
/** A point of the changelog this short says no more than a deprecation notice does. */
const SHORT_QUOTE = 70;

export function formatHead({ title, advice }: Entry): Sentence {
  const isSaid = !advice || sentenceText(advice) === `Use ${sentenceText(title.slice(-1))}.`;
  return say`${title}.${isSaid ? "" : say` ${advice}`}`;
}

/** At most `most` rows for the items that have something of their own to say. */
export function listRows(entry: Entry, most: number): Sentence[] {
  const { items, subjects, quote } = entry;
  const isQuiet =
    entry.severity === "compatible" && entry.kind !== "deprecated" && (items.length > 1 || entry.kind === "packaging");
  const said = new Map(items.map((item) => [item, isQuiet ? [] : describeItem(item, entry)]));
  const groups = [...groupBy(items, (item) => sentenceText(said.get(item) ?? [])).values()];
  const labelOf = labeller(items);
  const telling = groups.filter(([first]) => said.get(first)?.length);
  const shown = telling.slice(0, entry.sweep ? Math.min(most, 3) : most);
  const rows = shown.map((own) => {
    const labels = formatList(distinct(own.map(labelOf)).map(code), 6);
    return groups.length === 1 ? (said.get(own[0]) ?? []) : say`${labels}: ${said.get(own[0]) ?? []}`;
  });
  const left = telling.slice(shown.length).flat().length;
  const areAllLabelled = groups.length > 1 && shown.length === groups.length && groups.every((own) => own.length <= 6);
  return [
    ...(subjects &&
    !areAllLabelled &&
    (entry.severity !== "compatible" || entry.kind === "added" || entry.kind === "deprecated")
      ? [say`${cutList(subjects, most)}.`]
      : []),
    ...rows,
    ...(items.length > 1 && !isQuiet ? items.flatMap(({ remarks }) => remarks).slice(0, MOST_REMARKS) : []),
    ...(left > 0 && !entry.sweep ? [[`… and ${counted(left, "other")}.`]] : []),
    ...(quote && (quote.length > SHORT_QUOTE || !items.some(({ notice }) => notice))
      ? [say`“${sentenceFrom(shortened(quote))}”`]
      : []),
  ];
}

export function cutList(list: Sentence, most: number): Sentence {
  const end = Math.max(most, 12) * 4;
  return list.length <= end ? list : say`${list.slice(0, end - 1)} …`;
}

function describeItem(item: Item, entry: Entry): Sentence {
  const { advice, notice, docs, remarks } = item;
  const isGone = entry.kind === "removed";
  // What it did is worth a line where nothing takes its place, and what is new where it stands alone.
  const summary =
    docs && entry.items.length === 1 && !entry.quote && (isGone || entry.kind === "added") ? formatOpening(docs) : "";
  const parts = [
    isGone || entry.kind === "docs" ? [] : describeEdit(item, entry),
    advice ?? [],
    notice ? describeNotice(notice, isGone, sentenceText(advice ?? entry.advice ?? [])) : [],
    summary
      ? say`${isGone ? "It was: " : ""}${sentenceFrom(shortened(summary.split(/(?<=[a-z`)]{2}\.)\s/, 1)[0] ?? "", LONGEST_SUMMARY))}`
      : [],
    ...(entry.items.length === 1 ? remarks : []),
  ].filter(({ length }) => length > 0);
  return parts.flatMap((part, index) => {
    const isEnded = index === parts.length - 1 || /[.!?…:]$/.test(sentenceText(part));
    return say`${index > 0 ? " " : ""}${part}${isEnded ? "" : "."}`;
  });
}

function describeEdit({ before, after, prose }: Item, { title, items, kind }: Entry): Sentence {
  const [old, next] = [before, after].map((text) => text && joinLines(text).replace(/ +# (optional|required)$/, ""));
  const isSaid = (text: string | undefined): boolean => !text || sentenceText(title).includes(text);
  const isVague = /\b(another|narrower|wider|other|more|fewer) (type|value|default)|differently/.test(
    sentenceText(title),
  );
  if (kind === "changed" && !isVague) return [];
  if (prose || !next || old === next || (isSaid(old) && isSaid(next)) || /^position \d+$/.test(next)) return [];
  if (`${old ?? ""}${next}`.length > LONGEST_EDIT || (kind === "added" && (items.length > 1 || !/[(:=]/.test(next))))
    return [];
  return old ? say`${code(old)} → ${code(next)}.` : say`${code(next)}.`;
}

/** Whole, unless the advice is its very words. */
export function describeNotice({ since, text }: Notice, isGone: boolean, advice: string): Sentence {
  const words = oneLine(text);
  const isRepeated = words !== "" && advice.includes(words.replace(/\.$/, ""));
  const quoted = isRepeated || !words ? [] : sentenceFrom(words);
  if (!isGone || (isRepeated && words && !since)) return quoted;
  return say`${since ? `Deprecated since ${since}` : "It was deprecated"}${quoted.length > 0 ? say`: ${quoted}` : "."}`;
}

/** Tells an entry's items apart: by the one name in which their titles differ, or else by their subjects. */
export function labeller(items: Item[]): (item: Item) => string {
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

function joinLines(signature: string): string {
  return signature
    .replace(/\(\n\s*/g, "(")
    .replace(/,\n\)/g, ")")
    .replace(/\n\s*/g, " ");
}

/** The names in the entries of the section that is folded away. */
export function summariseFolded(entries: Entry[]): Sentence {
  const names = distinct(entries.flatMap(({ items }) => items.map(formatSubject))).map(code);
  return say`Changes to names that do not seem meant for users: ${formatList(names, 8)}.`;
}

/** The points of the maintainers' notes that no entry quotes, newest first, each with its release where there are several. */
export function listWrittenPoints({ written = [], entries }: Comparison): Sentence[] {
  const quoted = new Set(entries.map(({ quote }) => quote));
  const isOne = distinct(written.map(({ version }) => version)).length === 1;
  const bullets = written
    .flatMap(listBullets)
    .filter(({ text }) => !quoted.has(text) && !/^(released? (on )?\W*\d|\W*$)|^.{0,60}:\W*$/i.test(text));
  return bullets
    .toSorted((a, b) => Number(isTelling(b)) - Number(isTelling(a)))
    .map(({ text, version }) => say`${isOne ? "" : `${version ?? "Unreleased"}: `}${sentenceFrom(text)}`);
}

/** What no comparison of the API can show goes first: fixes, and changes of behaviour. */
function isTelling({ text, heading = "" }: Bullet): boolean {
  return /\b(fix|bug|secur|CVE-|breaking|incompatib|no longer|now\b|default)/i.test(`${heading} ${text}`);
}

/** Where the rest of the maintainers' notes are, or that there are none. Missing where they were not looked for. */
export function describeChangelog({ changelog, written, first }: Comparison): string | undefined {
  if (!changelog || first) return undefined;
  if (written?.length) return changelog.url && `Full changelog: ${changelog.url}`;
  const elsewhere = changelog.url ? ` See ${changelog.url}` : "";
  return `No notes by the maintainers were found, so fixes and changes of behaviour are not listed.${elsewhere}`;
}
