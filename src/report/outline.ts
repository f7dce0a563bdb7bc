// All that is known of an entry, as `--verbose` shows it.
import type { Comparison, Entry, Item, Sentence } from "../model/change.ts";

export interface ReportOptions {
  colour?: boolean;
  /** Lists every subject under its entry. */
  verbose?: boolean;
}

export type Detail =
  | { kind: "sentence"; sentence: Sentence }
  | { kind: "code"; label: "before" | "after" | "new"; text: string }
  /** A package's own words. */
  | { kind: "quote"; label?: "before" | "after"; text: string }
  | { kind: "item"; title: Sentence; details: Detail[] };

const LONGEST_QUOTE = 280;

export function formatHeading({ package: name, from, to, first }: Comparison): string {
  const edge = first ? (to ?? "") : from || to ? `${from ?? "old"} → ${to ?? "new"}` : "";
  return `${name ?? "Changes"} ${edge}`.trim();
}

export function listDetails({ items, quote }: Entry): Detail[] {
  const quoted: Detail[] = quote ? [{ kind: "quote", text: `“${quote}”` }] : [];
  const [first] = items;
  if (first && items.length === 1) return [...itemDetails(first), ...quoted];
  const details = items.map(itemDetails);
  const isRepeat = (index: number): boolean => JSON.stringify(details[index]) === JSON.stringify(details[index - 1]);
  return [
    ...items.map(
      ({ title }, index): Detail => ({ kind: "item", title, details: isRepeat(index) ? [] : (details[index] ?? []) }),
    ),
    ...quoted,
  ];
}

function itemDetails({ before, after, prose, docs, notice, remarks, advice }: Item): Detail[] {
  const sides = prose ? changedPassages(before ?? "", after ?? "") : { before, after };
  const shown = (["before", "after"] as const).flatMap((label): Detail[] => {
    const text = sides[label];
    if (!text) return [];
    return [
      prose ? { kind: "quote", label, text: shortened(text) } : { kind: "code", label: before ? label : "new", text },
    ];
  });
  const since = notice?.since && `Deprecated since ${notice.since}.`;
  const quotes = [docs && formatOpening(docs), notice && oneLine(`${since ?? ""} ${notice.text}`)];
  return [
    ...shown,
    ...quotes.flatMap((text): Detail[] => (text ? [{ kind: "quote", text }] : [])),
    ...[...remarks, ...(advice ? [advice] : [])].map((sentence): Detail => ({ kind: "sentence", sentence })),
  ];
}

export function formatOpening(docs: string): string {
  return shortened(docs.split(/\n\s*\n/)[0] ?? "");
}

/** Two texts without the start that they share, bar a few words, so that a short quote shows the edit. */
function changedPassages(before: string, after: string): { before: string; after: string } {
  const [old, next] = [oneLine(before), oneLine(after)];
  let shared = 0;
  while (shared < old.length && old[shared] === next[shared]) shared++;
  const cut = shared > 60 ? old.lastIndexOf(" ", shared - 40) + 1 : 0;
  return cut > 0 ? { before: `… ${old.slice(cut)}`, after: `… ${next.slice(cut)}` } : { before: old, after: next };
}

export function shortened(text: string, longest = LONGEST_QUOTE): string {
  const line = oneLine(text);
  return line.length <= longest ? line : `${line.slice(0, longest).replace(/\s+\S*$/, "")} …`;
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
