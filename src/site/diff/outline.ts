// Where each line of a text stands, told from strings, brackets and indentation alone, so that part of a file will do.
import type { Syntax } from "./syntax.ts";

/** How things stand where a line starts. */
export interface LineState {
  /** The quotes of a string that is open. */
  open: string;
  /** It lies in brackets, where indentation means nothing. */
  bracketed: boolean;
  /** The names that enclose it or that it defines, outermost first, joined by line ends. */
  scope: string;
}

const PYTHON_TOKEN = /"""|'''|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|#.*|[()[\]{}]/g;
const DEFINITION = /^\s*(?:(class)|(?:async\s+)?def)\s+([\p{ID_Continue}]+)/u;
const ASSIGNMENT = /^\s*(?!(?:else|try|except|finally)\b)([\p{ID_Continue}]+)\s*[:=]/u;
const KEY = /^[\s-]*(?:"((?:\\.|[^"\\])*)"|'([^']*)'|([^\s"'#][^\s]*?))\s*:(?:\s|$)/;
const DECLARATION =
  /^\s*(?:(?:export|declare|default|abstract|public|protected|static|readonly|async|get|set|const)\s+)*(?:(?:class|interface|enum|namespace|function|type|const|let|var)\s+([\w$]+)|(?!(?:if|for|while|switch|return)\b)([\w$]+)\??[:(<])/;

/** What names a block, where indentation shows how blocks nest. */
const OPENERS: Partial<Record<Syntax, RegExp>> = { json: KEY, yaml: KEY, typescript: DECLARATION };

/** Longer lines are data, and could overflow the stack of a regular expression. */
export const LONGEST_LINE = 20_000;

/** `open`: the quotes of a string that is open at the first line. */
export function scanLineStates(lines: string[], syntax: Syntax | undefined, open = ""): LineState[] {
  if (syntax === "python") return pythonOutline(lines, open);
  const keys: { indent: number; name: string }[] = [];
  return lines.map((line) => {
    const key = (syntax && OPENERS[syntax])?.exec(line.slice(0, 500));
    const indent = line.search(key ? /[^\s-]/ : /\S/);
    while (indent >= 0 && (keys.at(-1)?.indent ?? -1) >= indent + Number(/^\s*[-\]}]/.test(line) && !key)) keys.pop();
    if (key) keys.push({ indent, name: key[1] ?? key[2] ?? key[3] ?? "" });
    return { open: "", bracketed: false, scope: keys.map(({ name }) => name).join("\n") };
  });
}

function pythonOutline(lines: string[], openAtFirst: string): LineState[] {
  const stack: { indent: number; scope: string; kind: "class" | "def" | "value" }[] = [];
  let decorators: LineState[] = [];
  const lexer = { open: openAtFirst, depth: 0 };
  return lines.map((line) => {
    const indent = line.search(/[^\s#]|$|#/);
    const first = line[indent] ?? "#";
    if (!lexer.open && lexer.depth === 0 && first !== "#") {
      // A string below an assignment is its docs.
      const isDocs = "\"'".includes(first) && stack.at(-1)?.kind === "value";
      while ((stack.at(-1)?.indent ?? -1) >= indent + Number(isDocs)) stack.pop();
      const outer = stack.at(-1);
      const definition = DEFINITION.exec(line);
      const name = definition?.[2] ?? (outer?.kind === "def" ? undefined : ASSIGNMENT.exec(line)?.[1]);
      const kind = definition ? (definition[1] ? "class" : "def") : "value";
      if (name) stack.push({ indent, kind, scope: outer ? `${outer.scope}\n${name}` : name });
      if (first !== "@") {
        for (const state of decorators) state.scope = stack.at(-1)?.scope ?? "";
        decorators = [];
      }
    }
    const state = { open: lexer.open, bracketed: lexer.depth > 0, scope: stack.at(-1)?.scope ?? "" };
    if (decorators.length > 0 || (first === "@" && !lexer.open)) decorators.push(state);
    if (line.length < LONGEST_LINE) advance(lexer, line);
    return state;
  });
}

function advance(lexer: { open: string; depth: number }, line: string): void {
  for (let at = 0; at < line.length; ) {
    if (lexer.open) {
      const end = line.indexOf(lexer.open, at);
      if (end < 0) return;
      const isEscaped = line[end - 1] === "\\" && line[end - 2] !== "\\";
      at = end + (isEscaped ? 1 : 3);
      if (!isEscaped) lexer.open = "";
      continue;
    }
    PYTHON_TOKEN.lastIndex = at;
    const token = PYTHON_TOKEN.exec(line)?.[0];
    if (token === undefined) return;
    at = PYTHON_TOKEN.lastIndex;
    if (token === '"""' || token === "'''") lexer.open = token;
    else if ("([{".includes(token)) lexer.depth++;
    else if (")]}".includes(token)) lexer.depth = Math.max(lexer.depth - 1, 0);
  }
}

/** For a hunk whose file is not at hand: whether it seems to start inside a docstring. */
export function guessOpen(lines: string[]): string {
  const at = lines.findIndex((line) => line.includes('"""'));
  if (at < 0) return lines.some((line) => /^\s*:(param|rtype|returns?)\b/.test(line)) ? '"""' : "";
  const [line = "", above, below] = [lines[at], lines.slice(0, at).findLast((one) => one.trim()), lines[at + 1]];
  if (/"""\s*[^\s),]|[=(]\s*\w*"""/.test(line)) return "";
  if (line.trim() !== '"""') return '"""';
  if (above === undefined)
    return !below?.trim() || /^\s*(@|return\b|\w+: \w+\[|[\w.]+\(|\.\.\.)/.test(below) ? '"""' : "";
  return /:\s*$|^\s*\w+: \S+(, \S+)*$/.test(above) ? "" : '"""';
}
