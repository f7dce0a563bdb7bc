import { type Hunk, numbered } from "../../model/patch.ts";
import { type Rows, tableAt } from "./table.ts";

export const HUNK_HEADER = /^[|\s]*@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@ ?(.*[^|\s]|)[|\s]*$/s;

/** Reads the hunk whose `@@` line is at `start`. `isHeading` tells the lines that begin another file. */
export function hunkAt(
  lines: string[],
  start: number,
  isHeading: (index: number) => boolean,
): { hunk: Hunk; end: number } {
  const [, oldStart = "", oldLines = "1", newStart = "", newLines = "1", heading = ""] =
    HUNK_HEADER.exec(lines[start] ?? "") ?? [];
  const head = { oldStart: +oldStart, oldLines: +oldLines, newStart: +newStart, newLines: +newLines, heading };
  const { marked, end } = tableAt(lines, start + 1, head) ?? linesAt(lines, start + 1, head, isHeading);
  const hunk: Hunk = {
    ...head,
    lines: numbered(
      head,
      marked.filter((line) => line[0] !== "\\"),
    ),
  };
  marked.forEach((line, index) => {
    if (line[0] !== "\\") return;
    if (marked[index - 1]?.[0] !== "+") hunk.oldUnended = true;
    if (marked[index - 1]?.[0] !== "-") hunk.newUnended = true;
  });
  return { hunk, end };
}

/** How many lines each side lacks, by the `@@` line. */
export function computeShortfall({ oldLines, newLines, lines }: Hunk): [number, number] {
  const count = (side: "old" | "new"): number => lines.filter((line) => line[side] !== undefined).length;
  return [oldLines - count("old"), newLines - count("new")];
}

/** The counts are a guide only: pages lose lines, and people edit patches. */
function linesAt(
  lines: string[],
  start: number,
  head: Omit<Hunk, "lines">,
  isHeading: (index: number) => boolean,
): Rows {
  let limit = start;
  while (limit < lines.length && !/^[|\t]*\s?@@ -\d/.test(lines[limit] ?? "") && !isHeading(limit)) limit++;
  const block = lines.slice(start, limit);
  const filled = block.filter((line) => line !== "");
  const isDoubleSpaced = filled.length > 2 && block.every((line, index) => !line || !block[index + 1]);
  const firstChange = filled.findIndex((line) => /^[+-]/.test(line));
  // Where a page trimmed its lines, context has no marker.
  const isTrimmed =
    !filled.some((line) => line[0] === " ") ||
    filled.slice(0, Math.max(firstChange, 0)).some((line) => line[0] !== " ");
  const marked: string[] = [];
  let [old, next, end] = [head.oldLines, head.newLines, start];
  for (const [index, line] of block.entries()) {
    if (line === "" && isDoubleSpaced) continue;
    const isChange = /^[+-]/.test(line);
    if (old <= 0 && next <= 0 && line[0] !== "\\") {
      const goesOn =
        /^[+ -]/.test(line) &&
        !/^-- ?$|^---$/.test(line) &&
        block.slice(index, index + 4).some((each) => /^[+-]/.test(each) && !/^--/.test(each));
      if (!goesOn || /^- \S/.test(line)) break;
    }
    if (!isChange && !/^[ \\]|^$/.test(line) && (!isTrimmed || old <= 0 || next <= 0)) break;
    if (line === "" && (head.oldLines === 0 || head.newLines === 0)) continue;
    marked.push(isChange || line[0] === "\\" || (line[0] === " " && !isTrimmed) ? line : ` ${line}`);
    if (line[0] !== "\\" && line[0] !== "+") old--;
    if (line[0] !== "\\" && line[0] !== "-") next--;
    end = start + index + 1;
  }
  // Empty lines at the end of a short hunk only part it from what follows.
  while ((old > 0 || next > 0) && end > start && lines[end - 1] === "" && marked.at(-1) === " ") {
    marked.pop();
    end--;
  }
  return { marked, end };
}
