// Which lines of two texts differ. The work is bounded by edits and not by time, so that the result never varies.
import { diffArrays } from "diff";

/** The search takes time by the square of the edits. This many take about a tenth of a second. */
const MOST_EDITS = 1500;

/** The indexes of a line that both texts have. */
type Match = [old: number, next: number];

/** A mark for each line of a unified diff of the whole texts: a space, `-` or `+`. */
export function marksBetween(before: string[], after: string[]): string {
  if (before.length === 0 || after.length === 0) return "-".repeat(before.length) + "+".repeat(after.length);
  const ids = new Map<string, number>();
  const idOf = (line: string): number => ids.get(line) ?? ids.set(line, ids.size).size - 1;
  const [old, next] = [before.map(idOf), after.map(idOf)];
  const matches: Match[] = [...(shortest(old, next) ?? anchored(old, next)), [old.length, next.length]];
  let [marks, left, right] = ["", 0, 0];
  for (const [a, b] of matches) {
    marks += `${"-".repeat(a - left)}${"+".repeat(b - right)} `;
    [left, right] = [a + 1, b + 1];
  }
  return slid(marks.slice(0, -1), before, after);
}

/** The most lines that can be matched, among those that `counts` picks. One that a side lacks needs no search. */
function shortest(old: number[], next: number[], counts?: (id: number) => boolean): Match[] | undefined {
  const candidates = (own: number[], other: Set<number>): number[] =>
    own.map((id, index) => (other.has(id) && (counts?.(id) ?? true) ? index : -1)).filter((index) => index >= 0);
  const [left, right] = [candidates(old, new Set(next)), candidates(next, new Set(old))];
  const parts = diffArrays(
    left.map((index) => old[index]),
    right.map((index) => next[index]),
    { maxEditLength: MOST_EDITS },
  );
  let [a, b] = [0, 0];
  return parts?.flatMap(({ added, removed, count }) => {
    if (added) b += count;
    if (removed) a += count;
    return added || removed ? [] : Array.from({ length: count }, (): Match => [left[a++] ?? 0, right[b++] ?? 0]);
  });
}

/** For texts with too many edits: matches the lines that each has once, then the stretches between them. */
function anchored(old: number[], next: number[]): Match[] {
  const [left, right] = [tally(old), tally(next)];
  const anchors = shortest(old, next, (id) => left.get(id) === 1 && right.get(id) === 1) ?? [];
  if (anchors.length === 0) return [];
  const ends: Match[] = [...anchors, [old.length, next.length]];
  return ends
    .flatMap((end, index): Match[] => {
      const [a, b] = ends[index - 1] ?? [-1, -1];
      const between = shortest(old.slice(a + 1, end[0]), next.slice(b + 1, end[1])) ?? [];
      return [...between.map(([x, y]): Match => [a + 1 + x, b + 1 + y]), end];
    })
    .slice(0, -1);
}

function tally(ids: number[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}

/** A run that is only added, or only removed, may fit in several places. It reads best where a paragraph starts. */
function slid(marks: string, before: string[], after: string[]): string {
  const passed = { "-": 0, "+": 0 };
  return marks.replace(/( *)(-*)(\+*)/g, (whole, same: string, removed: string, added: string) => {
    const [lines, start] = added ? [after, passed["+"] + same.length] : [before, passed["-"] + same.length];
    passed["-"] += same.length + removed.length;
    passed["+"] += same.length + added.length;
    const run = removed && added ? "" : removed + added;
    for (let up = 0; run && up < same.length; up++) {
      if (lines[start - up]?.trim() && !lines[start - up - 1]?.trim()) return same.slice(up) + run + " ".repeat(up);
      if (lines[start - up - 1] !== lines[start - up - 1 + run.length]) break;
    }
    return whole;
  });
}
