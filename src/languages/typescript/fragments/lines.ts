// Tells code from comments and strings, in lines that may start or end anywhere in a file.

export interface Line {
  text: string;
  /** Trimmed, without comments, and with strings emptied. */
  code: string;
}

const PIECE = /\/\*.*?(\*\/|$)|\/\/.*|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`/g;

export function startsInComment(texts: string[]): boolean {
  const first = texts.find((text) => /\/\*|\*\//.test(text)) ?? "/*";
  return !first.includes("/*") || /^\s*\*/.test(texts.find((text) => text.trim()) ?? "");
}

/** A comment whose start is unseen gets one. */
export function scanLines(texts: string[], inComment: boolean): Line[] {
  let isOpen = false;
  return [...(inComment ? ["/**"] : []), ...texts].map((text) => {
    const rest = isOpen ? `/* ${text}` : text;
    isOpen = false;
    const code = rest.replace(PIECE, (piece, end) => {
      isOpen = end === "";
      return piece[0] === "/" ? "" : '""';
    });
    return { text, code: code.trim() };
  });
}

/** A tab counts as one. */
export function indentOf(text: string): number {
  return text.search(/\S|$/);
}
