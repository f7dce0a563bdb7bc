// A diff's table, saved as text: one row to a line, or each cell on a line of its own between bars.
import type { Hunk } from "../../model/patch.ts";

export interface Rows {
  marked: string[];
  /** The index of the first line after them. */
  end: number;
}

const ROW =
  /^(?:\| *(?! )(\d*) *\| *(?! )(\d*) *\|(?: *(?! )([+-]?) *\|)? ?(.*?)(?: ?\|)?|(\d*)\t(\d*)\t(?:([+ -]?)\t)?(.*))$/s;

/** The rows of a hunk that starts at `start`, if it is a table. */
export function tableAt(lines: string[], start: number, hunk: Omit<Hunk, "lines">): Rows | undefined {
  const first = lines.slice(start, start + 12).find((line) => !isFiller(line)) ?? "";
  const [, ...cells] = ROW.exec(first) ?? [];
  if (cells[0] || cells[1] || cells[4] || cells[5]) return rowsByLine(lines, start);
  const isNumber = [hunk.oldStart, hunk.newStart].some((number) => first.trim() === String(number));
  return isNumber && !/^ \d/.test(first) ? rowsByCell(lines, start, hunk) : undefined;
}

function isFiller(line: string): boolean {
  return /^\s*(?:\|\s*)?$|^\|[-| :]+\|$/.test(line);
}

function rowsByLine(lines: string[], start: number): Rows {
  const marked: string[] = [];
  let end = start;
  for (; end < lines.length; end++) {
    if (isFiller(lines[end] ?? "")) continue;
    const [, ...groups] = ROW.exec(lines[end] ?? "") ?? [];
    const [old, next, own, text = ""] = groups[0] === undefined ? groups.slice(4) : groups;
    if (!old && !next) break;
    const marker = old && next ? " " : old ? "-" : "+";
    marked.push(own === undefined && text.startsWith(marker) ? text : marker + text);
  }
  return { marked, end };
}

/** Only the running line numbers tell a cell that holds a number from code that is one. */
function rowsByCell(lines: string[], start: number, hunk: Omit<Hunk, "lines">): Rows {
  const marked: string[] = [];
  let [old, next, at] = [hunk.oldStart, hunk.newStart, start];
  const skip = (from: number): number => {
    let index = from;
    while (index < lines.length && isFiller(lines[index] ?? "")) index++;
    return index;
  };
  const rowAt = (from: number, slack: number): { marker: string; end: number; numbers: number[] } | undefined => {
    const first = skip(from);
    const second = skip(first + 1);
    const [one = "", two = ""] = [lines[first]?.trim(), lines[second]?.trim()];
    const near = (text: string, number: number): boolean =>
      /^\d+$/.test(text) && +text >= number && +text <= number + slack;
    if (two === "+" && near(one, next)) return { marker: two, end: second + 1, numbers: [old, +one + 1] };
    if (two === "-" && near(one, old)) return { marker: two, end: second + 1, numbers: [+one + 1, next] };
    return near(one, old) && near(two, next)
      ? { marker: " ", end: second + 1, numbers: [+one + 1, +two + 1] }
      : undefined;
  };
  for (let row = rowAt(at, 3); row; row = rowAt(at, 3)) {
    [old = old, next = next] = row.numbers;
    const cell = skip(row.end);
    const text = lines[cell] ?? "";
    const bars = lines.slice(row.end, cell).filter((line) => line.includes("|")).length;
    const isLast = old >= hunk.oldStart + hunk.oldLines && next >= hunk.newStart + hunk.newLines;
    const isBlank = rowAt(cell, 3) || /^\s*@@ -\d/.test(text) || (isLast && bars > (row.marker === " " ? 1 : 0));
    marked.push(row.marker + (isBlank ? "" : text));
    at = isBlank ? row.end : cell + 1;
  }
  return { marked, end: at };
}
