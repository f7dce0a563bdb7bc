// What the text and Markdown reports say of an entry, before either gives it its form.
import type { Comparison, Entry, Item, Sentence } from "../model/change.ts";
import { counted, say } from "../model/sentence.ts";

export type Detail =
  | { kind: "sentence"; sentence: Sentence }
  | { kind: "code"; label: "before" | "after" | "new"; text: string }
  /** A package's own words. */
  | { kind: "quote"; label?: "before" | "after"; text: string }
  | { kind: "item"; title: Sentence; details: Detail[] };

/** A sweep with more items than this shows three examples. */
const MOST_ITEMS = 8;
const LONGEST_QUOTE = 280;

export function formatHeading({ package: name, from, to, first }: Comparison): string {
  const edge = first ? (to ?? "") : from || to ? `${from ?? "old"} → ${to ?? "new"}` : "";
  return `${name ?? "Changes"} ${edge}`.trim();
}

export function listDetails(entry: Entry): Detail[] {
  const advice: Detail[] = entry.advice ? [{ kind: "sentence", sentence: say`What to do: ${entry.advice}` }] : [];
  const [first] = entry.items;
  if (first && entry.items.length === 1) return [...itemDetails(first), ...advice];

  const details = entry.items.map(itemDetails);
  const same = (a: number, b: number): boolean => JSON.stringify(details[a]) === JSON.stringify(details[b]);
  // Where the title names them all and they have the same to say, it is said once.
  const named = entry.title.filter((phrase) => typeof phrase !== "string").length >= entry.items.length;
  if (named && details.every((_, index) => same(index, 0))) return [...(details[0] ?? []), ...advice];

  const most = !entry.sweep || entry.items.length <= MOST_ITEMS ? entry.items.length : 3;
  const items = entry.items.slice(0, most).map(
    ({ title }, index): Detail => ({
      kind: "item",
      title,
      details: same(index, index - 1) ? [] : (details[index] ?? []),
    }),
  );
  const left = entry.items.length - most;
  const more: Detail[] =
    left > 0 ? [{ kind: "sentence", sentence: [`The JSON report lists the ${counted(left, "other")}.`] }] : [];
  return [...items, ...more, ...advice];
}

export function itemDetails({ before, after, prose, docs, remarks }: Item): Detail[] {
  const sides = prose ? changedPassages(before ?? "", after ?? "") : { before, after };
  const shown = (["before", "after"] as const).flatMap((label): Detail[] => {
    const text = sides[label];
    if (!text) return [];
    return [
      prose ? { kind: "quote", label, text: shortened(text) } : { kind: "code", label: before ? label : "new", text },
    ];
  });
  const quote: Detail[] = docs ? [{ kind: "quote", text: formatOpening(docs) }] : [];
  return [...shown, ...quote, ...remarks.map((sentence): Detail => ({ kind: "sentence", sentence }))];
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

function shortened(text: string): string {
  const line = oneLine(text);
  return line.length <= LONGEST_QUOTE ? line : `${line.slice(0, LONGEST_QUOTE).replace(/\s+\S*$/, "")} …`;
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
