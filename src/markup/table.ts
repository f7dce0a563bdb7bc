import type { TableCell } from "mdast";
import { element } from "./build.ts";
import type { Block } from "./nodes.ts";

export interface Cell {
  blocks: Block[];
  columns?: number;
  rows?: number;
}

/** mdast's table if that can hold it: one row of headers, no spans, a paragraph a cell. Else HTML's elements. */
export function buildTable(rows: Cell[][], headerRows: number): Block {
  const isPlain = ({ blocks, columns = 1, rows = 1 }: Cell): boolean =>
    columns * rows === 1 && blocks.length <= 1 && blocks.every(({ type }) => type === "paragraph");
  if (headerRows === 1 && rows.every((cells) => cells.every(isPlain))) {
    const toCell = ({ blocks: [first] }: Cell): TableCell =>
      first?.type === "paragraph" ? { ...first, type: "tableCell" } : { type: "tableCell", children: [] };
    return { type: "table", children: rows.map((cells) => ({ type: "tableRow", children: cells.map(toCell) })) };
  }
  const toElement = (tag: string, { blocks, columns = 1, rows = 1 }: Cell): Block =>
    element(tag, blocks, { ...(columns > 1 && { colspan: `${columns}` }), ...(rows > 1 && { rowspan: `${rows}` }) });
  const section = (tag: string, cellTag: string, part: Cell[][]): Block[] =>
    part.length > 0
      ? [
          element(
            tag,
            part.map((cells) =>
              element(
                "tr",
                cells.map((cell) => toElement(cellTag, cell)),
              ),
            ),
          ),
        ]
      : [];
  return element("table", [
    ...section("thead", "th", rows.slice(0, headerRows)),
    ...section("tbody", "td", rows.slice(headerRows)),
  ]);
}
