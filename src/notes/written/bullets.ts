import type { Bullet, Writing } from "../../model/change.ts";
import type { Changelog } from "./changelog.ts";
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
    const text = line.slice(mark.length).trim();
    if (fenced[index] || headings.has(index) || !text) open = undefined;
    else if (open && !mark) open.text += ` ${text}`;
    else {
      open = { kind, version, heading, text, markdown: "" };
      bullets.push(open);
    }
  }
  return bullets
    .map((bullet) => ({ ...bullet, markdown: bullet.text, text: withoutMarkup(bullet.text) }))
    .filter(({ text }) => text);
}

/** Links keep their words, and lose the numbers of issues and the thanks that follow a point. */
function withoutMarkup(text: string): string {
  return text
    .replaceAll("``", "`")
    .replace(
      /`[^`]*`|!?\[([^[\]]{0,300})\]\([^()\s]*\)|\*\*|(?<![\w*])\*(?=\w)(?!args|kwargs)|(?<=[\w.])\*(?![\w*])|\\(?=\W)/g,
      (found, label?: string) => label ?? (found.startsWith("`") ? found : ""),
    )
    .replace(/`[^`]*`|(?<!\w)_([a-z][a-z ]{0,60}[a-z])_(?!\w)/gi, (found, stressed?: string) => stressed ?? found)
    .replace(/(?<!\w)\((?:(?:see )?#\d+[, ]*){1,9}\)/gi, "")
    .replace(/ {2,}/g, " ")
    .replace(/ \./g, ".")
    .trim();
}

/** All that a changelog says, in its own order. */
export function listHistory({ file, sections }: Changelog): Bullet[] {
  return sections.flatMap(({ version, markdown }) =>
    listBullets({ kind: "changelog", file, version, markdown: markdown() }),
  );
}
