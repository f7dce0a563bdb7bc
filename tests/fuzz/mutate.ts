import fc from "fast-check";

/** What means something to one of the parsers. */
const MARKS = [
  ...` \t\n\r\f\0\u00a0\\"'\`()[]{}<>#*_-+=|:;,.@/~!$%&^?1aA→`,
  ...['"""', "'''", "```", "::", "->", "=>", "- ", "> ", "a ", "a.", "1.", "a/", "\\\n", " \n", "\n ", "\n\n"],
  ...[
    "\n@@ -1 +1 @@",
    "\n+",
    "\n-",
    "\n--- a\n+++ b",
    "{@link ",
    "<div>",
    "<tr>",
    "<!--",
    " CHANGED",
    "def f(",
    "null",
  ],
];

const place = fc.nat(9999);
const edit = fc.record({
  kind: fc.constantFrom("insert", "insert", "delete", "drop line", "copy line", "indent", "dedent", "join", "cut"),
  at: place,
  from: place,
  mark: fc.constantFrom(...MARKS),
});

/** The text after a few small accidents. */
export function mutated(text: string, most = 4) {
  return fc.noBias(fc.array(edit, { minLength: 1, maxLength: most })).map((edits) => edits.reduce(edited, text));
}

/** The text with one long run of a mark, on which a pattern that backtracks takes for ever. */
export function withRun(text: string, length: number) {
  return fc
    .noBias(fc.tuple(place, fc.constantFrom(...MARKS)))
    .map(([at, mark]) => edited(text, { kind: "insert", at, from: 0, mark: mark.repeat(length / mark.length) }));
}

/** The text with a line or two of it over and over. */
export function withRepeats(text: string, count: number) {
  const lines = text.split(/^/m);
  return fc.noBias(fc.tuple(fc.nat(lines.length - 1), fc.integer({ min: 1, max: 3 }))).map(([row, size]) =>
    lines
      .toSpliced(
        row,
        0,
        lines
          .slice(row, row + size)
          .join("")
          .repeat(count / size),
      )
      .join(""),
  );
}

function edited(text: string, { kind, at, from, mark }) {
  const offset = at % (text.length + 1);
  const lines = text.split("\n");
  const row = at % lines.length;
  const withLines = (count: number, ...others: string[]) => lines.toSpliced(row, count, ...others).join("\n");
  switch (kind) {
    case "insert":
      return text.slice(0, offset) + mark + text.slice(offset);
    case "delete":
      return text.slice(0, offset) + text.slice(offset + 1 + (from % 8));
    case "drop line":
      return withLines(1);
    case "copy line":
      return withLines(0, lines[from % lines.length]);
    case "indent":
      return withLines(1, `    ${lines[row]}`);
    case "dedent":
      return withLines(1, lines[row].replace(/^ {1,4}/, ""));
    case "join":
      return withLines(2, `${lines[row]}; ${lines[row + 1]?.trim() ?? ""}`);
    default:
      return text.slice(0, offset);
  }
}

/** CHANGEBOOK_FUZZ=50 tries fifty times as many texts, and others each time. A failure prints its seed. */
export const TIMES = Number(process.env.CHANGEBOOK_FUZZ ?? 1);

export function runs(count: number) {
  return { numRuns: Math.ceil(count * TIMES), ...(TIMES === 1 && { seed: 1 }) };
}
