import { eastAsianWidth } from "get-east-asian-width";
import { code } from "../build.ts";
import { type BlockRule, type Context, parseBlocks, warn } from "../context.ts";
import { dedent, findLine, type Line, trimLines, withText } from "../lines.ts";
import type { Block } from "../nodes.ts";
import { buildTable, type Cell } from "../table.ts";

/** One entry for each column on the screen: a wide character is followed by an empty one. */
function toColumns(text: string): string[] {
  return (text.match(/\P{M}\p{M}*/gu) ?? []).flatMap((each) =>
    eastAsianWidth(each.codePointAt(0) ?? 0) === 2 ? [each, ""] : each,
  );
}

function readCell(lines: readonly Line[], left: number, right: number | undefined, context: Context): Block[] {
  const cut = ({ text }: Line): string =>
    /^\p{ASCII}*$/u.test(text) ? text.slice(left, right) : toColumns(text).slice(left, right).join("");
  return parseBlocks(trimLines(dedent(lines.map((line) => withText(line, cut(line).trimEnd())))), context);
}

const SIMPLE_BORDER = /^=+(?: +=+)+$/;

export const simpleTable: BlockRule = (source, start, context) => {
  const border = source.text(start) ?? "";
  if (!SIMPLE_BORDER.test(border)) return undefined;
  const isBorder = (text: string): boolean => /^=[= ]*$/.test(text) && text.length === border.length;
  let last = findLine(source, start + 1, isBorder);
  if (source.text(last) === undefined) return undefined;
  if (source.text(last + 1)) {
    const next = findLine(source, last + 1, isBorder);
    if (source.text(next) !== undefined) last = next;
  }
  return { end: last + 1, read: () => [readSimple(border, source.slice(start + 1, last + 1), context)] };
};

function readSimple(border: string, lines: readonly Line[], context: Context): Block {
  const findStarts = (rule: string): number[] => [...rule.matchAll(/[-=]+/g)].map(({ index }) => index);
  const columns = findStarts(border);
  const rows: { lines: Line[]; starts: number[] }[] = [];
  let headerRows = 0;
  let isOpen = false;
  for (const line of lines) {
    const row = rows.at(-1);
    if (/^(?:-[- ]*|=[= ]*)$/.test(line.text) && line.text.length >= border.length) {
      // The rule below a row says which columns it joins.
      if (row && isOpen) row.starts = findStarts(line.text);
      if (line.text.startsWith("=") && line !== lines.at(-1)) headerRows = rows.length;
      isOpen = false;
    } else if (row && isOpen && !line.text.slice(0, columns[1]).trim()) row.lines.push(line);
    else if (line.text) {
      rows.push({ lines: [line], starts: columns });
      isOpen = true;
    }
  }
  const toCells = ({ lines, starts }: (typeof rows)[number]): Cell[] =>
    starts.map((left, index) => {
      const right = starts[index + 1];
      const span = columns.filter((column) => column >= left && (right === undefined || column < right)).length;
      return { blocks: readCell(lines, left, right, context), columns: span };
    });
  return buildTable(rows.map(toCells), headerRows);
}

interface Box {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export const gridTable: BlockRule = (source, start, context) => {
  if (!/^\+-[-+]*-\+$/.test(source.text(start) ?? "")) return undefined;
  const end = findLine(source, start, (text) => !/^[+|]/.test(text));
  const read = (first: Line): Block[] => {
    const lines = source.slice(start, end);
    const boxes = findBoxes(lines.map(({ text }) => toColumns(text)));
    if (!boxes) {
      warn(context, first, "The borders of this table do not line up, so it is shown as it was written.");
      return [code(lines, "text")];
    }
    const tops = [...new Set(boxes.map(({ top }) => top))];
    const lefts = [...new Set(boxes.map(({ left }) => left))];
    const toCell = ({ top, left, bottom, right }: Box): Cell => ({
      blocks: readCell(lines.slice(top + 1, bottom), left + 1, right, context),
      rows: tops.filter((each) => each >= top && each < bottom).length,
      columns: lefts.filter((each) => each >= left && each < right).length,
    });
    const rule = lines.findIndex(({ text }) => text.startsWith("+="));
    const rows = tops.map((top) => boxes.filter((box) => box.top === top).map(toCell));
    return [buildTable(rows, tops.filter((top) => top < rule).length)];
  };
  return { end, read };
};

/** The cells in reading order, or nothing if they do not fill the table. */
function findBoxes(grid: string[][]): Box[] | undefined {
  const width = (grid[0]?.length ?? 0) - 1;
  // How far down each column is covered by the cells found so far.
  const covered = new Array<number>(width).fill(0);
  const boxes: Box[] = [];
  for (let top = 0; top < grid.length - 1; top++) {
    for (let left = 0; left < width; left++) {
      if (covered[left] !== top) continue;
      const box = traceBox(grid, top, left);
      if (!box) return undefined;
      boxes.push(box);
      covered.fill(box.bottom, left, box.right);
    }
  }
  return boxes.length > 0 ? boxes : undefined;
}

function traceBox(grid: string[][], top: number, left: number): Box | undefined {
  const is = (row: number, column: number, marks: string): boolean => marks.includes(grid[row]?.[column] || " ");
  for (let right = left + 1; is(top, right, "-=+"); right++) {
    if (!is(top, right, "+")) continue;
    for (let bottom = top + 1; is(bottom, right, "|+") && is(bottom, left, "|+"); bottom++) {
      if (/^\+[-=+]*\+$/.test(grid[bottom]?.slice(left, right + 1).join("") ?? "")) return { top, left, bottom, right };
    }
  }
  return undefined;
}
