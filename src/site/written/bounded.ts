// The Markdown parser takes quadratic time, or overflows its stack, on some texts that no person writes.

const LONGEST = 60_000;
const MOST_LINES = 1500;
const MOST_MARKS = 600;
const DEEPEST = 40;

/** A package's text, cut to a size and, if it is of such a kind, as a block of code. */
export function bounded(markdown: string): string {
  const lines = markdown.slice(0, LONGEST).split("\n").slice(0, MOST_LINES);
  const text = lines.join("\n");
  const shown = isTame(text, lines) ? text : lines.map((line) => `    ${line}`).join("\n");
  return text.length < markdown.length ? `${shown}\n\n*The rest is left out for its length.*` : shown;
}

function isTame(text: string, lines: string[]): boolean {
  const isShallow = (line: string): boolean =>
    !line.trim() ||
    /^\s*\|?[-:| *_=]+\|$/.test(line.slice(0, 400)) ||
    (/^(?:[\s>*+-]|\d{1,9}[.)])*/.exec(line.slice(0, 400))?.[0].replace(/-{3,}/g, "").length ?? 0) <= DEEPEST;
  const blocks = text.split(/\n(?=\n| {0,8}[-*+] +\S|\|)/);
  return lines.every(isShallow) && blocks.every((block) => (block.match(/[[\]*_~`<|@]/g)?.length ?? 0) <= MOST_MARKS);
}
