import { endOfParagraph } from "./lines.ts";
import { fenced } from "./markdown.ts";

/** Reads the table that begins at `start`. One that Markdown's tables cannot hold comes back as preformatted text. */
export function tableAt(
  lines: readonly string[],
  start: number,
  inline: (text: string) => string,
): { text: string; end: number } | undefined {
  const border = lines[start] ?? "";
  const isSimple = /^=+ +=[= ]*$/.test(border);
  if (!isSimple && !/^\+[-=]{2}[-=+]*\+$/.test(border)) return undefined;
  // A simple table may hold blank lines, and ends at the first border that has one below it.
  let last = isSimple ? lines.indexOf(border, start + 1) : -1;
  while (last >= 0 && lines[last + 1]) last = lines.indexOf(border, last + 1);
  const end = last < 0 ? endOfParagraph(lines, start) : last + 1;
  const rows = last < 0 ? undefined : buildRows(border, lines.slice(start + 1, last));
  if (!rows) return { text: fenced(lines.slice(start, end).join("\n"), "text"), end };
  const [head = [], ...body] = rows.map((cells) => cells.map((cell) => inline(cell).replaceAll("|", "\\|")));
  return { text: [head, head.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n"), end };
}

/** The cells of a simple table, the header first, or nothing where a cell spans columns. */
function buildRows(border: string, lines: readonly string[]): string[][] | undefined {
  const starts = [...border.matchAll(/=+/g)].map(({ index }) => index);
  const rows: string[][] = lines.includes(border) ? [] : [starts.map(() => "")];
  for (const line of lines.filter((text) => text && text !== border)) {
    if (/^[- ]+$/.test(line) || starts.some((start) => line[start - 1]?.trim())) return undefined;
    const cells = starts.map((start, column) => line.slice(start, starts[column + 1]).trim());
    // A line with an empty first cell continues the row above.
    const above = cells[0] === "" ? rows.pop() : undefined;
    rows.push(cells.map((cell, column) => `${above?.[column] ?? ""} ${cell}`.trim()));
  }
  return rows.length > 0 ? rows : undefined;
}
