// A series of mails may edit one file several times, each edit counting lines in the text that the last one left.
import { diffArrays } from "diff";
import { type Hunk, numbered } from "../../model/patch.ts";
import { computeShortfall } from "./hunks.ts";

/** A line that the file had at some point. Without `text`, no hunk shows it. */
interface Line {
  text?: string;
  heading?: string;
  added?: true;
  removed?: true;
}

/** Each edit goes through every line up to its last hunk, so line numbers that no real file has are not followed. */
const MOST_LINES = 5_000_000;
/** Aligning lines takes time by the square of the changed ones. Past this many, all are taken as replaced. */
const MOST_ALIGNED = 2000;

/** The hunks of the net change. Nothing, where an edit is damaged or does not fit the one before it. */
export function composed(edits: Hunk[][]): Hunk[] | undefined {
  const hunks = edits.flat();
  if (hunks.some((hunk) => computeShortfall(hunk).some(Boolean) || hunk.oldStart * edits.length > MOST_LINES))
    return undefined;
  let lines: Line[] | undefined = [];
  for (const edit of edits) lines &&= edited(lines, edit);
  return lines && buildHunks(lines);
}

function edited(lines: Line[], hunks: Hunk[]): Line[] | undefined {
  const result: Line[] = [];
  let [index, number] = [0, 0];
  const next = (): Line => {
    const line = lines[index++] ?? {};
    result.push(line);
    if (!line.removed) number++;
    return line;
  };
  const nextPresent = (): Line => {
    let line = next();
    while (line.removed) line = next();
    return line;
  };
  for (const { oldStart, oldLines, heading, lines: shown } of hunks) {
    while (number < (oldLines ? oldStart - 1 : oldStart)) nextPresent();
    for (const { kind, text } of shown) {
      if (kind === "added") {
        result.push({ text, heading, added: true });
        continue;
      }
      const line = nextPresent();
      if ((line.text ?? text) !== text) return undefined;
      line.text = text;
      line.heading ??= heading;
      if (kind === "removed") line.removed = true;
    }
  }
  return [...result, ...lines.slice(index)];
}

/** One hunk for each run of shown lines in which something is left of the edits. */
function buildHunks(lines: Line[]): Hunk[] {
  const hunks: Hunk[] = [];
  let [old, next] = [1, 1];
  let run: Line[] = [];
  for (const line of [...lines, {}]) {
    if (line.text !== undefined) {
      run.push(line);
      continue;
    }
    if (run.length === 0) {
      [old, next] = [old + 1, next + 1];
      continue;
    }
    const textsWithout = (mark: "added" | "removed"): string[] =>
      run.flatMap((one) => (one[mark] ? [] : (one.text ?? "")));
    const [before, after] = [textsWithout("added"), textsWithout("removed")];
    const marked = diffArrays(before, after, { maxEditLength: MOST_ALIGNED })?.flatMap(({ added, removed, value }) =>
      value.map((text) => (added ? "+" : removed ? "-" : " ") + text),
    ) ?? [...before.map((text) => `-${text}`), ...after.map((text) => `+${text}`)];
    if (marked.some((text) => text[0] !== " ")) {
      const head = {
        oldStart: before.length ? old : old - 1,
        oldLines: before.length,
        newStart: after.length ? next : next - 1,
        newLines: after.length,
        heading: run[0]?.heading ?? "",
      };
      hunks.push({ ...head, lines: numbered(head, marked) });
    }
    old += before.length + 1;
    next += after.length + 1;
    run = [];
  }
  return hunks;
}
