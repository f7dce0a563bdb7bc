// A hunk as rows, with each removed line beside the added line that it became.
import { diffArrays } from "diff";
import type { ShownHunk } from "../diff/shown.ts";

export interface Line {
  mark: string;
  text: string;
  old?: number;
  new?: number;
  /** The quotes of a string that is open where it starts. */
  open: string;
}

/** An unchanged line is on both sides. */
export interface Row {
  left?: Line;
  right?: Line;
}

/** The offsets at which a line's edited words start and end, in turn. */
export type Cuts = number[];

/** How far ahead a removed line looks for what it became. */
const REACH = 30;
/** A dotted number is one word, so that a version is marked whole. */
const WORD = /\d+(?:\.\d+)+|[\p{L}\p{N}_]+|\s+|./gsu;
const MOST_WORD_EDITS = 80;

export function buildRows(hunk: ShownHunk): Row[] {
  let [left, right, open] = [0, 0, ""];
  const lines = hunk.lines.map((text, index): Line => {
    const mark = hunk.marks[index] ?? " ";
    open = hunk.open?.[index] ?? open;
    const old = mark === "+" ? undefined : hunk.old + left++;
    return { mark, text, open, old, new: mark === "-" ? undefined : hunk.new + right++ };
  });
  return [...hunk.marks.matchAll(/ |(-*)(\+*)/g)].flatMap(({ 0: run, 1: removed = "", index }) => {
    if (run === " ") return [{ left: lines[index], right: lines[index] }];
    return paired(lines.slice(index, index + removed.length), lines.slice(index + removed.length, index + run.length));
  });
}

function paired(removed: Line[], added: Line[]): Row[] {
  const zipped = (left: Line[], right: Line[]): Row[] =>
    Array.from({ length: Math.max(left.length, right.length) }, (_, at) => ({ left: left[at], right: right[at] }));
  if (removed.length === added.length) return zipped(removed, added);
  const rows: Row[][] = [];
  let [a, b] = [0, 0];
  for (const [index, left] of removed.entries()) {
    const scores = added.slice(b, b + REACH).map((right) => likeness(left.text.trim(), right.text.trim()));
    const best = Math.max(...scores);
    if (best < 0.5) continue;
    const match = b + scores.indexOf(best);
    rows.push(zipped(removed.slice(a, index), added.slice(b, match)), [{ left, right: added[match] }]);
    [a, b] = [index + 1, match + 1];
  }
  return [...rows.flat(), ...zipped(removed.slice(a), added.slice(b))];
}

/** How much of the longer text is a start and an end that both share. */
function likeness(a: string, b: string): number {
  const most = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < most && a[head] === b[head]) head++;
  while (head + tail < most && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return (head + tail) / Math.max(a.length, b.length, 1);
}

/** The edited words of each line, unless the two have too little in common for that to help. */
export function findEditedWords(before: string, after: string): [Cuts, Cuts] {
  const parts = diffArrays(before.match(WORD) ?? [], after.match(WORD) ?? [], { maxEditLength: MOST_WORD_EDITS }) ?? [];
  const [left, right]: [Cuts, Cuts] = [[], []];
  let [a, b, kept] = [0, 0, 0];
  for (const { value: words, added, removed } of parts) {
    const value = words.join("");
    if (removed) left.push(a, a + value.length);
    else if (added) right.push(b, b + value.length);
    else kept += value.trim().length;
    if (!added) a += value.length;
    if (!removed) b += value.length;
  }
  return kept * 2 < Math.min(before.trim().length, after.trim().length) || kept === 0 ? [[], []] : [left, right];
}
