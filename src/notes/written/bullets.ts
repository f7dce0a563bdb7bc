import type { Bullet, Writing } from "../../model/change.ts";
import { collectHeadings, fencedLines, splitLines } from "./lines.ts";

export function listBullets({ kind, version, markdown }: Writing): Bullet[] {
  const lines = splitLines(markdown);
  const fenced = fencedLines(lines);
  const headings = new Map(collectHeadings(lines, "markdown").map(({ start, text }) => [start, text]));
  const bullets: Bullet[] = [];
  let heading: string | undefined;
  let open: Bullet | undefined;
  for (const [index, line] of lines.entries()) {
    heading = headings.get(index) ?? heading;
    const mark = /^\s*(?:[-*+]|\d+[.)]) +/.exec(line)?.[0] ?? "";
    const text = line.slice(mark.length).trim().replaceAll("``", "`");
    if (fenced[index] || headings.has(index) || !text) open = undefined;
    else if (open && !mark) open.text += ` ${text}`;
    else {
      open = { kind, version, heading, text };
      bullets.push(open);
    }
  }
  return bullets;
}
