// Tells the prose of a Markdown text from its code. Lines here have no trailing spaces.

export function splitLines(text: string): string[] {
  // A tab is a fixed width, so that a text keeps its shape wherever it is indented to.
  const lines = text.split("\n").map((line) => line.trimEnd());
  return text.includes("\t")
    ? lines.map((line) => line.replace(/^[ \t]+/, (lead) => lead.replaceAll("\t", "    ")))
    : lines;
}

/** The index after the Markdown fence that opens at `start`, or `start` if none does. */
export function endOfFence(lines: readonly string[], start: number): number {
  const [, ticks, tildes] = /^ *(?:(`{3,})[^`]*|(~{3,})[a-z]*)$/.exec(lines[start] ?? "") ?? [];
  const fence = ticks ?? tildes;
  // A row of tildes under a line of text is a heading's underline.
  if (!fence || (tildes && lines[start - 1] && lines[start]?.endsWith("~"))) return start;
  for (let index = start + 1; index < lines.length; index++) {
    const line = lines[index]?.trimStart() ?? "";
    if (line.startsWith(fence) && /^(?:`+|~+)$/.test(line)) return index + 1;
  }
  return lines.length;
}

/** Rewrites the paragraphs of a Markdown text, and leaves its code blocks as they are. */
export function mapProse(lines: readonly string[], rewrite: (paragraph: string) => string): string {
  const parts: string[] = [];
  for (let start = 0, end = 0; start < lines.length; start = end) {
    end = lines[start] ? endOfFence(lines, start) : start + 1;
    const isProse = end === start && !lines[start]?.startsWith("    ");
    if (end === start)
      do end++;
      while (lines[end] && endOfFence(lines, end) === end);
    const text = lines.slice(start, end).join("\n");
    parts.push(isProse ? rewrite(text) : text);
  }
  return parts.join("\n");
}
