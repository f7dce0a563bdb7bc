import type { Entry, Item } from "../../model/change.ts";
import { sentenceFrom } from "../../model/sentence.ts";
import { entryAnchorOf, type Scope, targetUrl } from "../catalog/links.ts";
import type { Html } from "../text/html.ts";
import { docsHtml, summaryOf } from "../text/markdown.ts";
import { type Run, wordDiff } from "../text/word-diff.ts";
import { pageUrl, RULES_PATH } from "../urls.ts";
import { writingHtml } from "../written/html.ts";
import { severityMarks } from "./marks.ts";
import type { Link, Mark, Span } from "./parts.ts";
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
  /** Where the file diff shows it. */
  proofs?: Link[];
}

export interface EntryView {
  anchor: string;
  marks: Mark[];
  title: Span[];
  advice?: Span[];
  /** The same, as people wrote it. */
  migrations: Html[];
  /** Why the maintainers accepted it. */
  reasons: Span[][];
  reach?: PathList;
  /** The first few items, those behind a fold, and how many more the report alone has. */
  items: ItemView[];
  folded: ItemView[];
  itemsLeftOut: number;
  /** The edit that all the items have in common, which they then leave out. */
  shared?: ItemView;
  changes: { subject: Span; rule: Link; marks: Mark[] }[];
  changeCount: number;
}

// A sweep has thousands of items and changes. A page prints this many; the release's JSON report has them all.
const OPEN_ITEMS = 8;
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
    ...wordsOf(scope, item, entry.items.length),
    ...(alike ? {} : editOf(item)),
    marks: standingMarks([item]).filter(({ label }) => !standing.some((mark) => mark.label === label)),
    proofs: proofsOf?.(item),
  }));
  const open = items.length > OPEN_ITEMS ? OPEN_ITEMS - 3 : OPEN_ITEMS;
  return {
    anchor: entryAnchor(entry),
    marks: [...severityMarks(entry.severity), ...standing],
    title: sentenceSpans(scope, entry.title),
    advice: entry.advice && sentenceSpans(scope, entry.advice),
    migrations: (entry.migrations ?? []).map((writing) => writingHtml(scope, writing, 4)),
    reasons: listReasons(entry.items).map((reason) => sentenceSpans(scope, sentenceFrom(reason))),
    reach: entryReach(scope, entry, version),
    items: items.slice(0, open),
    folded: items.slice(open),
    itemsLeftOut: entry.items.length - items.length,
    shared: first && alike ? { ...editOf(first), remarks: [] } : undefined,
    changes: changes.slice(0, MOST_CHANGES).map(({ subject, target, rule, severity }) => ({
      subject: { text: subject, code: true, href: target && targetUrl(scope, target) },
      rule: { text: rule, href: pageUrl(scope.base, RULES_PATH, rule) },
      marks: severityMarks(severity),
    })),
    changeCount: changes.length,
  };
}

function editOf({ before, after, prose }: Item): Pick<ItemView, "before" | "after" | "edit"> {
  return prose ? { edit: wordDiff(before ?? "", after ?? "") } : { before, after };
}

function wordsOf(scope: Scope, item: Item, siblings: number): ItemView {
  const { docs } = item;
  return {
    title: siblings > 1 ? sentenceSpans(scope, item.title) : undefined,
    ...(siblings > 1 ? { summary: summaryOf(scope.texts, docs) } : { docs: docsHtml(scope.texts, docs, 4) }),
    remarks: item.remarks.map((remark) => sentenceSpans(scope, remark)),
  };
}
