/** Turns lines in a docstring's own markup into Markdown. */
export type Convert = (lines: readonly string[]) => string;

export function codeSpan(text: string): string {
  const code = text.replace(/\s+/g, " ").trim();
  return code.includes("`") ? `${fenceFor(code, 2)} ${code} ${fenceFor(code, 2)}` : code && `\`${code}\``;
}

export function fenced(code: string, language: string): string {
  const fence = fenceFor(code, 3);
  return `${fence}${language}\n${code}\n${fence}`;
}

function fenceFor(code: string, least: number): string {
  return "`".repeat((code.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), least));
}

export function listItem(text: string, marker = "-"): string {
  return `${marker} ${text.replace(/\n(?=.)/g, `\n${" ".repeat(marker.length + 1)}`)}`.trimEnd();
}

export function quoted(text: string): string {
  return text
    .split("\n")
    .map((line) => `> ${line}`.trimEnd())
    .join("\n");
}

/** A text that follows a label on its line, unless it begins with a block that needs a line of its own. */
export function labelled(label: string, text: string): string {
  return `${label}${/^(?:```|~~~|[-*+>|] |#+ |\d+[.)] )/.test(text) ? "\n\n" : " "}${text}`.trim();
}

const KEPT = [
  /\\./,
  /``.{1,500}?``|`[^`]{1,500}`/,
  /\bhttps?:\/\/[^\s<>"`]+/,
  /\]\([^\s()]{1,500}\)/,
  // Emphasis that was meant: it stands apart from the text around it, and `*args` does not open any.
  /(?<![^\s(["'>])(?<stars>\*{1,3})(?!(?:kw)?args[\s,)])[\p{L}\p{N}`[(_][^*]{0,300}(?<![\s(\\])\k<stars>(?![\p{L}\p{N}*])/u,
  /(?<!\S)~~[^~]{1,300}~~/,
];
const DUNDER = /(?<![\w/])(?<dunder>(?:\w{1,80}\.){0,8}__[a-z][a-z\d_]{0,60}__(?:\.\w{1,80}){0,8}(?:\(\))?)(?!\w)/;
const STRAY = /(?<stray>\*+|~+|(?<![\p{L}\p{N}\s_])_+(?![\p{L}\p{N}\s_]))/u;
const PIECE = new RegExp([...KEPT, DUNDER, STRAY].map(({ source }) => source).join("|"), "gsu");

/** Keeps Markdown from eating what a paragraph means literally: `__init__`, and the stars of `"*" or "*.com"`. */
export function keepLiterals(paragraph: string): string {
  if (!/[*~]|__|\W_\W/.test(paragraph)) return paragraph;
  const paired = [..."*~_"].filter((mark) => paragraph.indexOf(mark) < paragraph.lastIndexOf(mark));
  let result = "";
  let done = 0;
  for (const { 0: piece, index, groups } of paragraph.matchAll(PIECE)) {
    const isSpaced = !paragraph[index - 1]?.trim() && !paragraph[index + piece.length]?.trim();
    const isStray = groups?.stray && !isSpaced && paired.includes(piece.charAt(0));
    result +=
      paragraph.slice(done, index) + (groups?.dunder ? codeSpan(piece) : isStray ? piece.replace(/./g, "\\$&") : piece);
    done = index + piece.length;
  }
  return result + paragraph.slice(done);
}
