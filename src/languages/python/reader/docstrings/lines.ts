// Every line here has lost its trailing spaces, so a blank line is the empty string.

function indentOf(line: string): number {
  return line.search(/[^ ]|$/);
}

/** The least indentation among the lines that are not blank. */
export function computeMargin(lines: readonly string[]): number {
  return lines.reduce((least, line) => (line ? Math.min(least, indentOf(line)) : least), Number.POSITIVE_INFINITY);
}

export function dedent(lines: readonly string[], margin = computeMargin(lines)): string[] {
  return lines.map((line) => line.slice(margin));
}

export function withoutBlankEnds(lines: readonly string[]): string[] {
  return lines.slice(Math.max(0, lines.findIndex(Boolean)), lines.findLastIndex(Boolean) + 1);
}

/** The index after the last line of the indented block that begins at `start`, or `start` if there is none. */
export function endOfIndented(lines: readonly string[], start: number, margin = 0): number {
  const lead = " ".repeat(margin + 1);
  let end = start;
  for (let index = start; index < lines.length && (lines[index] === "" || lines[index]?.startsWith(lead)); index++) {
    if (lines[index]) end = index + 1;
  }
  return end;
}

export function endOfParagraph(lines: readonly string[], start: number): number {
  const blank = lines.indexOf("", start);
  return blank < 0 ? lines.length : blank;
}

/** The text of an item whose first line follows a marker and whose other lines hang below it. */
export function hanging(first: string, rest: readonly string[], margin = computeMargin(rest)): string[] {
  // With nothing but a literal block below the first line, its indentation is not the hang.
  const isLiteral = first.endsWith("::") && indentOf(rest.find(Boolean) ?? "") === margin;
  return withoutBlankEnds([first, ...dedent(rest, isLiteral ? Math.max(0, margin - 1) : margin)]);
}
