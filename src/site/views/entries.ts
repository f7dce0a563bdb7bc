import type { Entry, Item, Sentence } from "../../model/change.ts";
import { sentenceFrom, sentenceText } from "../../model/sentence.ts";
import { cutList, describeNotice, listRows } from "../../report/compact.ts";
import { entryAnchorOf, type Scope, targetUrl } from "../catalog/links.ts";
import type { Html } from "../text/html.ts";
import { docsHtml, summaryOf } from "../text/markdown.ts";
import { describeEdit, type Run } from "../text/word-diff.ts";
import { pageUrl, RULES_PATH } from "../urls.ts";
import { writingHtml } from "../written/html.ts";
import { type Link, type Mark, type Span, severityMarks } from "./parts.ts";
import { entryReach, type PathList } from "./relations.ts";
import { sentenceSpans } from "./spans.ts";
import { listReasons, standingMarks } from "./written.ts";

export interface ItemView {
  /** Missing where it is the entry's own. */
  title?: Span[];
  /** Those that its entry does not have for all its items. */
  marks?: Mark[];
  before?: string;
  after?: string;
  edit?: Run[];
  docs?: Html;
  summary?: string;
  remarks: Span[][];
  /** Where its entry has no advice for all its items. */
  advice?: Span[];
  /** Where the file diff shows it. */
  proofs?: Link[];
}

export interface EntryView {
  anchor: string;
  marks: Mark[];
  title: Span[];
  /** All its subjects, where the title only counts some. */
  subjects?: Span[];
  /** What its items have to say, each thing once. Their own details are behind a fold. */
  rows: Span[][];
  /** A use before and after, where the remedy is certain. */
  example?: Item["example"];
  /** The maintainers' own words on it. */
  quote?: Span[];
  advice?: Span[];
  /** The same, as people wrote it. */
  migrations: Html[];
  /** Why the maintainers accepted it. */
  reasons: Span[][];
  reach?: PathList;
  /** Its items, and how many more the report alone has. */
  items: ItemView[];
  itemsLeftOut: number;
  /** The edit that all the items have in common, which they then leave out. */
  shared?: ItemView;
  changes: { subject: Span; rule: Link; marks: Mark[] }[];
  changeCount: number;
}

// A sweep has thousands of items and changes. A page prints this many; the release's JSON report has them all.
const MOST_ROWS = 12;
export const MOST_ITEMS = 60;
const MOST_CHANGES = 60;

export function entryAnchor(entry: Entry): string {
  return entryAnchorOf(entry.id);
}

export function entryView(scope: Scope, entry: Entry, proofsOf?: (item: Item) => Link[], version?: string): EntryView {
  const changes = entry.items.flatMap((item) => item.changes);
  const [first, ...others] = entry.items;
  const alike =
    others.length > 0 && others.every((item) => item.before === first?.before && item.after === first?.after);
  const standing = standingMarks(entry.items);
  const items = entry.items.slice(0, MOST_ITEMS).map((item) => ({
    ...wordsOf(scope, item, entry),
    ...(alike ? {} : describeEdit(item)),
    marks: standingMarks([item]).filter(({ label }) => !standing.some((mark) => mark.label === label)),
    proofs: proofsOf?.(item),
  }));
  const spans = (sentence: Sentence): Span[] => sentenceSpans(scope, sentence);
  const rows = others.length > 0 ? listRows({ ...entry, subjects: undefined, quote: undefined }, MOST_ROWS) : [];
  return {
    anchor: entryAnchor(entry),
    marks: [...severityMarks(entry), ...standing],
    title: sentenceSpans(scope, entry.title),
    advice: entry.advice && sentenceSpans(scope, entry.advice),
    migrations: (entry.migrations ?? []).map((writing) => writingHtml(scope, writing, 4)),
    reasons: listReasons(entry.items).map((reason) => sentenceSpans(scope, sentenceFrom(reason))),
    reach: entryReach(scope, entry, version),
    subjects: entry.subjects && spans(cutList(entry.subjects, MOST_ITEMS)),
    rows: rows.map(spans),
    example: entry.items.find(({ example }) => example)?.example,
    quote: entry.quote === undefined ? undefined : spans(sentenceFrom(entry.quote)),
    items,
    itemsLeftOut: entry.items.length - items.length,
    shared: first && alike ? { ...describeEdit(first), remarks: [] } : undefined,
    changes: changes.slice(0, MOST_CHANGES).map(({ subject, target, rule, ...gravity }) => ({
      subject: { text: subject, code: true, href: target && targetUrl(scope, target) },
      rule: { text: rule, href: pageUrl(scope.base, RULES_PATH, rule) },
      marks: severityMarks(gravity),
    })),
    changeCount: changes.length,
  };
}

function wordsOf(scope: Scope, item: Item, { items, kind, advice: shared }: Entry): ItemView {
  const { docs, notice, advice } = item;
  const said = notice ? describeNotice(notice, kind === "removed", sentenceText(advice ?? shared ?? [])) : [];
  return {
    title: items.length > 1 ? sentenceSpans(scope, item.title) : undefined,
    ...(items.length > 1 ? { summary: summaryOf(scope.texts, docs) } : { docs: docsHtml(scope.texts, docs, 4) }),
    remarks: [said, ...item.remarks].filter(({ length }) => length > 0).map((remark) => sentenceSpans(scope, remark)),
    advice: advice && sentenceSpans(scope, advice),
  };
}
