// Python's tokens, for the work that the parser cannot do: text that it rejects, part of a file, or no time to load it.

const tripleQuoted = (quote: string): string =>
  String.raw`${quote}{3}[^${quote}\\]*(?:(?:\\[\s\S]?|${quote}(?!${quote}{2}))[^${quote}\\]*)*(${quote}{3})?`;
const quoted = (quote: string): string => String.raw`${quote}[^${quote}\\\n]*(?:\\[\s\S][^${quote}\\\n]*)*${quote}`;

/** Its groups are the closing quotes of a triple-quoted string, which the text may end without. */
const STRING = [tripleQuoted('"'), tripleQuoted("'"), quoted('"'), quoted("'")].join("|");
const OPERATOR = String.raw`(?:\*\*|//|<<|>>)=?|->|[-+*/%&|^@<>=!:]=`;
const TOKEN = new RegExp(
  String.raw`[rbuftRBUFT]{0,2}(?:${STRING})|#.*|[\w.]+|\n[ \t]*|[ \t]+|\\[\s\S]|${OPERATOR}|[\s\S]`,
  "g",
);
const STRING_OR_COMMENT = new RegExp(String.raw`${STRING}|#.*|\\["']`, "g");

/** Joined, they are the text again. A dotted name is one token, and so is a line end with the indentation after it. */
export function tokenize(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

/** 1 for a bracket that opens, -1 for one that closes, and else 0. */
export function nesting(token: string): number {
  if (token === "(" || token === "[" || token === "{") return 1;
  return token === ")" || token === "]" || token === "}" ? -1 : 0;
}

/**
 * A line without its comment and the insides of its strings: `""` stands for a short string, and its opening quotes for
 * a triple-quoted one. `open` is the quotes of a string that is open, at the line's start and then at its end.
 */
export function stripLine(line: string, open: string): { code: string; open: string } {
  if (open ? !line.includes(open) : !/["'#]/.test(line)) return { code: open ? "" : line, open };
  let stillOpen = "";
  const code = (open + line).replace(STRING_OR_COMMENT, (token, double?: string, single?: string) => {
    const quotes = /^("""|''')/.exec(token)?.[0];
    if (quotes && !double && !single) stillOpen = quotes;
    return quotes ?? (token[0] === "#" ? "" : token[0] === "\\" ? token : '""');
  });
  return { code: code.slice(open.length), open: stillOpen };
}
