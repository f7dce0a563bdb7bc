// This runs over every byte of a release, so it leaps from one bracket or quote to the next and makes no tokens, as
// ../../lexer.ts would.

/** A logical line: one that goes on through brackets, strings and backslashes. Blank lines and comments are none. */
export interface Line {
  /** Where its indentation starts. */
  start: number;
  /** Where its first token starts. */
  head: number;
  /** Where its line feed is. */
  end: number;
  indent: number;
  /** It is one string, of a kind that can be a docstring, and nothing else. */
  isString: boolean;
}

const codeOf = (character: string): number => character.charCodeAt(0);
const [SPACE, TAB, FEED, HASH, BACKSLASH] = [codeOf(" "), codeOf("\t"), codeOf("\n"), codeOf("#"), codeOf("\\")];
/** A form feed, after which Python counts the indentation anew. */
const PAGE = codeOf("\f");
const NOTABLE = /[\n#\\"'()[\]{}]/g;
const PREFIX = /^[rRuU]?$/;

/** Nothing where a bracket or a string is left open. */
export function logicalLines(text: string): Line[] | undefined {
  const lines: Line[] = [];
  for (let start = 0; start < text.length; ) {
    let [head, indent] = [start, 0];
    for (
      let code = text.charCodeAt(head);
      code === SPACE || code === TAB || code === PAGE;
      code = text.charCodeAt(++head)
    ) {
      indent = code === PAGE ? 0 : indent + (code === TAB ? 8 : 1);
    }
    const code = text.charCodeAt(head);
    if (head === text.length || code === FEED || code === HASH) start = endOfLine(text, head) + 1;
    else {
      const line = { start, head, end: text.length, indent, isString: false };
      if (!findEnd(text, line)) return undefined;
      lines.push(line);
      start = line.end + 1;
    }
  }
  return lines;
}

function findEnd(text: string, line: Line): boolean {
  let depth = 0;
  NOTABLE.lastIndex = line.head;
  while (NOTABLE.test(text)) {
    const at = NOTABLE.lastIndex - 1;
    switch (text[at]) {
      case "\n":
        if (depth) break;
        line.end = at;
        return true;
      case "#":
        NOTABLE.lastIndex = endOfLine(text, at);
        break;
      case "\\":
        NOTABLE.lastIndex = at + 2;
        break;
      case '"':
      case "'": {
        const end = endOfString(text, at);
        if (end < 0) return false;
        line.isString = at - line.head < 2 && text.charCodeAt(end) === FEED && PREFIX.test(text.slice(line.head, at));
        NOTABLE.lastIndex = end;
        break;
      }
      case "(":
      case "[":
      case "{":
        depth++;
        break;
      default:
        if (--depth < 0) return false;
    }
  }
  return depth === 0;
}

function endOfLine(text: string, from: number): number {
  const end = text.indexOf("\n", from);
  return end < 0 ? text.length : end;
}

/** The place after the closing quote, or -1. */
function endOfString(text: string, start: number): number {
  const mark = text.charAt(start);
  const quote = text[start + 1] === mark && text[start + 2] === mark ? mark.repeat(3) : mark;
  for (let at = text.indexOf(quote, start + quote.length); at >= 0; at = text.indexOf(quote, at + 1)) {
    let before = at - 1;
    while (text.charCodeAt(before) === BACKSLASH) before--;
    if ((at - before) % 2 === 0) continue;
    const isOpen = quote === mark && /[^\\]\n/.test(text.slice(start, at));
    return isOpen ? -1 : at + quote.length;
  }
  return -1;
}
