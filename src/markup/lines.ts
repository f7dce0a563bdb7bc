/** A line that remembers where it stood, however often it is cut out, dedented or included. A blank one is empty. */
export interface Line {
  text: string;
  number: number;
  /** Set if it comes from an included file. */
  file?: string;
  /** The line as written, if it was indented with tabs or ended in spaces. */
  written?: string;
}

export function splitLines(text: string, tabWidth: number, file?: string): Line[] {
  return text
    .replace(/^\uFEFF/, "")
    .split(/\r\n?|\n/)
    .map((written, index) => {
      const line: Line = { text: expandTabs(written, tabWidth).trimEnd(), number: index + 1, file };
      return line.text === written ? line : { ...line, written };
    });
}

function expandTabs(text: string, width: number): string {
  if (!text.includes("\t")) return text;
  return text.split("\t").reduce((left, part) => left + " ".repeat(width - (left.length % width)) + part);
}

export function withText(line: Line, text: string): Line {
  return { ...line, text };
}

export function joinLines(lines: readonly Line[]): string {
  return lines.map(({ text }) => text).join("\n");
}

export function indentOf(text: string): number {
  return text.search(/[^ ]|$/);
}

/** Takes off the common indentation, but no more than `most`. */
export function dedent(lines: readonly Line[], most = Number.POSITIVE_INFINITY): Line[] {
  const margin = lines.reduce((least, { text }) => (text ? Math.min(least, indentOf(text)) : least), most);
  return lines.map((line) => (margin ? withText(line, line.text.slice(margin)) : line));
}

export function trimLines(lines: readonly Line[]): Line[] {
  const isFilled = ({ text }: Line): boolean => text !== "";
  return lines.slice(Math.max(0, lines.findIndex(isFilled)), lines.findLastIndex(isFilled) + 1);
}

/** A run of lines, which ends where `text` gives nothing. */
export interface Source {
  text(index: number): string | undefined;
  slice(start: number, end: number): Line[];
}

export function toSource(lines: readonly Line[]): Source {
  return { text: (index) => lines[index]?.text, slice: (start, end) => lines.slice(start, end) };
}

/** The index after the last line of the block at `start` that is indented by `indent` or more. */
export function endOfIndented(source: Source, start: number, indent = 1): number {
  let end = start;
  for (let index = start; ; index++) {
    const text = source.text(index);
    if (text === undefined || (text && indentOf(text) < indent)) return end;
    if (text) end = index + 1;
  }
}

/** The index of the first line from `start` on that passes the test, or else of the end. */
export function findLine(source: Source, start: number, test: (text: string) => boolean): number {
  for (let index = start; ; index++) {
    const text = source.text(index);
    if (text === undefined || test(text)) return index;
  }
}

export function skipBlank(source: Source, start: number): number {
  return findLine(source, start, Boolean);
}

/** The lines of an item whose first line follows a marker of `width` characters and whose others hang below it. */
export function hanging([first, ...rest]: readonly Line[], width: number): Line[] {
  if (!first) return [];
  // With nothing but a literal block below the first line, its indentation is not the hang.
  const isLiteral = first.text.endsWith("::") && !rest[0]?.text;
  const margin = rest.reduce((least, { text }) => (text ? Math.min(least, indentOf(text)) : least), width + 1);
  const isAllLiteral = isLiteral && indentOf(rest.find(({ text }) => text)?.text ?? "") <= margin;
  const most = isAllLiteral ? margin - 1 : isLiteral ? Math.min(margin, width) : undefined;
  return [withText(first, first.text.slice(width)), ...dedent(rest, most)];
}

/** Reads `1,3-5` or `1 3-5` as the numbers up to `count`. A range may be open at either end. */
export function parseRanges(ranges: string, count: number): number[] {
  return ranges.split(/[\s,]+/, 200).flatMap((range) => {
    const [, from, dash, to] = /^(\d*)(-?)(\d*)$/.exec(range) ?? [];
    if (!from && !to) return [];
    const first = Math.max(1, Number(from));
    const last = Math.min(count, dash ? Number(to || count) : first);
    return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
  });
}
