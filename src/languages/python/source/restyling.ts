// Whether two passages of Python only spell the same thing differently.
import { memoized, once } from "../../../model/memoized.ts";
import type { Passage } from "../../../site/diff/source.ts";
import { nesting, tokenize } from "../lexer.ts";

interface Imports {
  text: string;
  /** What each name that an inert import binds stands for. */
  names: Map<string, string>;
  spell(token: string): string;
}

/** An import of one of these standard modules does nothing but bind a name. Any other import is a real edit. */
const INERT = "abc|builtins|collections|collections\\.abc|copy|enum|functools|re|sys|typing|warnings";
const IMPORT = new RegExp(
  `\\n(?:import (${INERT})(?: as (\\w+))?|from (${INERT}) import (\\w+(?: as \\w+)?(?:, \\w+(?: as \\w+)?)*)) *$`,
  "gm",
);
const LONGEST_PASSAGE = 2_000_000;

export function restyling(before: string, after: string): (old: Passage, next: Passage) => boolean {
  const importsIn = (text: string): Imports => {
    const names = new Map(bindingsIn(text));
    return { text, names, spell: memoized((token) => spelling(token, names)) };
  };
  const readImports = once(() => [importsIn(before), importsIn(after)] as const);
  const isShort = ({ lines }: Passage): boolean => lines.reduce((sum, line) => sum + line.length, 0) <= LONGEST_PASSAGE;
  return (old, next) => {
    const [oldFile, newFile] = readImports();
    return isShort(old) && isShort(next) && normalize(old, oldFile, newFile) === normalize(next, newFile, oldFile);
  };
}

function bindingsIn(text: string): [name: string, meaning: string][] {
  return [...`\n${text}`.matchAll(IMPORT)].flatMap(([, module, alias, source, list = ""]): [string, string][] => {
    if (module) return [[alias ?? module, module]];
    return list.split(", ").map((item) => {
      const [name = "", local = name] = item.split(" as ");
      return [local, `${source}.${name}`];
    });
  });
}

/** Python as its tokens, with names in full, one kind of quotes, and no layout but the indentation of statements. */
function normalize({ lines, start }: Passage, file: Imports, other: Imports): string {
  const code = lines.filter((line) => !isIdleImport(line, other));
  const tokens: string[] = [];
  // For each open bracket, whether a last comma in it would make a tuple of one.
  const brackets: boolean[] = start?.bracketed ? [true] : [];
  const text = `${start?.open || "\n"}${code.join("\n")}\n`;
  for (const token of tokenize(text)) {
    const last = tokens.at(-1) ?? "";
    if (!token.trim()) {
      if (token[0] !== "\n" || brackets.length > 0) continue;
      // Of blank lines and the line after them, only the last indentation counts.
      if (last[0] === "\n") tokens.pop();
      tokens.push(token);
      continue;
    }
    if (nesting(token) > 0) brackets.push(token === "(" && !isCallee(last));
    if (nesting(token) < 0 && !brackets.pop() && last === ",") tokens.pop();
    // Past its second item, a tuple is one with or without a last comma.
    if (last === "," && nesting(token) >= 0 && brackets.length > 0)
      brackets[brackets.length - 1 - nesting(token)] = false;
    tokens.push(file.spell(token));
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
  if (/^\w*("""|''')/.test(token)) return token.replace(/(?<![\w.])_?builtins\.(?=\w)| +$/gm, "");
  return /["']$/.test(token) ? token.replace(/^(\w*)'([^"\\]*)'$/, '$1"$2"') : inFull(token);
}
