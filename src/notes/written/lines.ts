// The line structure that Markdown and reStructuredText share. Each line is looked at a fixed number of times.

export interface Heading {
  /** The index of its first line, and of the line after its last. */
  start: number;
  end: number;
  /** 1 is the highest. */
  level: number;
  text: string;
}

export type Markup = "markdown" | "rst";

/** A longer line is no heading, which also bounds the work of every pattern that headings are tried against. */
export const LONGEST_HEADING = 400;

const UNDERLINE = /^([=\-~^+*#"'`_.:])\1{2,}$/;

/** Text copied from a web page has no-break spaces, after which Markdown sees no heading or list. */
export function splitLines(text: string): string[] {
  return text
    .replaceAll("\u00a0", " ")
    .split("\n")
    .map((line) => line.trimEnd());
}

/** Which lines are part of a fenced code block. A fence that is never closed is none, so that it hides no release. */
export function fencedLines(lines: string[]): boolean[] {
  const fenced = lines.map(() => false);
  let open: { index: number; fence: string } | undefined;
  for (const [index, line] of lines.entries()) {
    const text = line.trimStart();
    const fence = /^(?:`{3,}|~{3,})/.exec(text)?.[0];
    if (!fence) continue;
    if (open && text === fence && fence.startsWith(open.fence)) {
      fenced.fill(true, open.index, index + 1);
      open = undefined;
    } else if (!text.includes("`", fence.length) && (!open || (text !== fence && fence === open.fence))) {
      // A fence that names a language opens a block, even where the one before was left open.
      open = { index, fence };
    }
  }
  return fenced;
}

/** Headings with `#` or with a line below them. In reStructuredText, the order in which styles appear gives their levels. */
export function collectHeadings(lines: string[], markup: Markup): Heading[] {
  const fenced = markup === "markdown" ? fencedLines(lines) : [];
  const styles = markup === "markdown" ? ["=", "-"] : [];
  const headings: Heading[] = [];
  // A heading inside an item of a list belongs to that item.
  let isInItem = false;
  for (let index = 0; index < lines.length; index++) {
    const [above = "", line = "", below = ""] = [lines[index - 1], lines[index], lines[index + 1]];
    if (line && !fenced[index] && !/^\s/.test(line)) isInItem = /^(?:[-*+]|\d+[.)]) /.test(line);
    if (isInItem && line.startsWith("  ") && markup === "markdown") continue;
    if (fenced[index] || !line || line.length > LONGEST_HEADING || isUnderline(line)) continue;
    const [, hashes, title] =
      (markup === "markdown" && /^ {0,3}(#{1,6})(?:\s+|(?=v?\d+\.\d|\[))(\S.*)$/.exec(line)) || [];
    if (hashes && title) {
      headings.push({ start: index, end: index + 1, level: hashes.length, text: title.replace(/\s#+$/, "").trim() });
      continue;
    }
    const isOverlined = above === below && headings.at(-1)?.end !== index;
    const isListed = /^[-*+] /.test(line) || (/^\s/.test(line) && !isOverlined);
    if (!isUnderline(below) || isListed || (markup === "markdown" && !/^[=-]/.test(below))) continue;
    const style = below.slice(0, isOverlined && markup === "rst" ? 2 : 1);
    if (!styles.includes(style)) styles.push(style);
    headings.push({
      start: index - Number(isOverlined),
      end: index + 2,
      level: styles.indexOf(style) + 1,
      text: line.trim(),
    });
    index++;
  }
  return headings;
}

function isUnderline(line: string): boolean {
  return line.length <= LONGEST_HEADING && UNDERLINE.test(line);
}

/** Without what stands between `<!--` and `-->`, outside of code spans. Lines keep their numbers. */
export function withoutComments(text: string): string {
  let [kept, at] = ["", 0];
  for (let start = text.indexOf("<!--"); start >= 0; start = text.indexOf("<!--", Math.max(at, start + 4))) {
    if (text[start - 1] === "`") continue;
    const end = text.indexOf("-->", start);
    if (end < 0) break;
    kept += text.slice(at, start) + text.slice(start, end).replace(/[^\n]+/g, "");
    at = end + 3;
  }
  return kept + text.slice(at);
}
