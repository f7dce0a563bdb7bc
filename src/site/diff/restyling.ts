// Whether two passages only spell the same thing differently. In doubt they do not: a fold must hide nothing.
import { type LineState, LONGEST_LINE } from "./outline.ts";
import type { Syntax } from "./syntax.ts";

/** One side of a hunk, with all that is known of its file. */
export interface Passage {
  lines: string[];
  start: Pick<LineState, "open" | "bracketed">;
  file: Imports;
}

export interface Imports {
  text: string;
  /** What each name that an inert import binds stands for. */
  names: Map<string, string>;
}

/** An import of one of these standard modules does nothing but bind a name. Any other import is a real edit. */
const INERT = "abc|builtins|collections|collections\\.abc|copy|enum|functools|re|sys|typing|warnings";
const IMPORT = new RegExp(
  `^(?:import (${INERT})(?: as (\\w+))?|from (${INERT}) import (\\w+(?: as \\w+)?(?:, \\w+(?: as \\w+)?)*)) *$`,
  "gm",
);
const TOKEN =
  /"""(?:\\[\s\S]|[^\\])*?(?:"""|$)|'''(?:\\[\s\S]|[^\\])*?(?:'''|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#.*|\n\s*|[\w.]+|[-+*/<>=!&|^%:]+|\S/g;
const LONGEST_PASSAGE = 2_000_000;

export function collectImports(text: string): Imports {
  return { text, names: new Map(bindingsIn(text)) };
}

function bindingsIn(text: string): [name: string, meaning: string][] {
  return [...text.matchAll(IMPORT)].flatMap(([, module, alias, source, list = ""]): [string, string][] => {
    if (module) return [[alias ?? module, module]];
    return list.split(", ").map((item) => {
      const [name = "", local = name] = item.split(" as ");
      return [local, `${source}.${name}`];
    });
  });
}

export function isRestyling(before: Passage, after: Passage, syntax: Syntax | undefined): boolean {
  const sides = [before, after];
  if (sides.some(({ lines }) => lines.some((line) => line.length >= LONGEST_LINE))) return false;
  if (syntax !== "python") return spacing(before.lines, syntax) === spacing(after.lines, syntax);
  if (sides.some(({ lines }) => lines.reduce((sum, line) => sum + line.length, 0) > LONGEST_PASSAGE)) return false;
  return meaningOf(before, after.file) === meaningOf(after, before.file);
}

/** Without blank lines and spaces at the ends of lines, and without indentation where that means nothing. */
function spacing(lines: string[], syntax: Syntax | undefined): string {
  const isFreeForm = syntax === "json" || syntax === "typescript";
  return lines
    .map((line) => (isFreeForm ? line.trim() : line.trimEnd()))
    .filter(Boolean)
    .join("\n");
}

/** Python as its tokens, with names in full, one kind of quotes, and no layout but the indentation of statements. */
function meaningOf({ lines, start, file }: Passage, other: Imports): string {
  const kept = lines.filter((line) => !isIdleImport(line, other));
  const tokens: string[] = [];
  // For each open bracket, whether a last comma in it would make a tuple of one.
  const brackets: boolean[] = start.bracketed ? [true] : [];
  const text = `${start.open || "\n"}${kept.join("\n")}\n`;
  for (const [token] of text.matchAll(TOKEN)) {
    const last = tokens.at(-1) ?? "";
    if (token[0] === "\n") {
      if (brackets.length === 0) tokens.push(token.slice(token.lastIndexOf("\n")));
      continue;
    }
    if ("([{".includes(token)) brackets.push(token === "(" && !isCallee(last));
    if (")]}".includes(token) && !brackets.pop() && last === ",") tokens.pop();
    // Past its second item, a tuple is one with or without a last comma.
    if (last === "," && !")]}".includes(token) && brackets.length > 0)
      brackets[brackets.length - ("([{".includes(token) ? 2 : 1)] = false;
    tokens.push(spelling(token, file.names));
  }
  return tokens.join(" ");
}

function isCallee(token: string): boolean {
  return /[\w)\]]$/.test(token) && !/^(return|yield|in|and|or|not|if|else|is|assert|for|except)$/.test(token);
}

/** An inert import whose names the other release binds alike, or never uses. */
function isIdleImport(line: string, other: Imports): boolean {
  const bindings = /^(import|from) /.test(line) ? bindingsIn(line) : [];
  const isIdle = ([name, meaning]: [string, string]): boolean => {
    if (other.names.has(name)) return other.names.get(name) === meaning;
    return !new RegExp(`(?<![\\w.])${name}${line.startsWith("import") ? "\\.\\w" : "\\b"}`).test(other.text);
  };
  return bindings.length > 0 && bindings.every(isIdle);
}

function spelling(token: string, names: Imports["names"]): string {
  const inFull = (name: string): string =>
    name.replace(/^\w+/, (head) => names.get(head) ?? head).replace(/^_?builtins\./, "");
  if (token[0] === "#") return token.replace(/^#\s*/, "#").trimEnd();
  // Docstrings name types too.
  if (/^("""|''')/.test(token)) return token.replace(/(?<![\w.])_?builtins\.(?=\w)| +$/gm, "");
  if (/^'[^"\\]*'$/.test(token)) return `"${token.slice(1, -1)}"`;
  return inFull(token);
}
