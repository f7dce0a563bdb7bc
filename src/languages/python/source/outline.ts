// Where each line of Python stands, told from strings, brackets and indentation alone, so that part of a file will do.
import type { Hunk } from "../../../model/patch.ts";
import { type LineState, LONGEST_LINE } from "../../../site/diff/source.ts";
import { nesting, stripLine } from "../lexer.ts";

const DEFINITION = /^\s*(?:(class)|(?:async\s+)?def)\s+([\p{ID_Continue}]+)/u;
const ASSIGNMENT = /^\s*(?!(?:else|try|except|finally)\b)([\p{ID_Continue}]+)\s*[:=]/u;

export function outline(lines: string[]): LineState[] {
  const stack: { indent: number; scope: string; kind: "class" | "def" | "value" }[] = [];
  let decorators: LineState[] = [];
  const lexer = { open: "", depth: 0 };
  return lines.map((line) => {
    const indent = line.length - line.trimStart().length;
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
    if (line.length >= LONGEST_LINE) return state;
    const { code, open } = stripLine(line, lexer.open);
    lexer.open = open;
    for (const char of code.match(/[()[\]{}]/g) ?? []) lexer.depth = Math.max(lexer.depth + nesting(char), 0);
    return state;
  });
}

/** The unindented definitions, each from its first decorator. */
export function listStarts(lines: string[]): number[] {
  const starts: number[] = [];
  let [open, isDecorated] = ["", false];
  lines.forEach((line, index) => {
    if (!open && /^(?:@|(?:class|def|async def) )/.test(line)) {
      if (!isDecorated) starts.push(index);
      isDecorated = line[0] === "@";
    }
    const hasQuotes = open ? line.includes(open) : line.includes('"""') || line.includes("'''");
    if (hasQuotes && line.length < LONGEST_LINE) open = stripLine(line, open).open;
  });
  return starts;
}

export function guessLinesAbove(hunk: Hunk, lines: string[]): string[] {
  // The heading is the unindented line above, which may be cut short inside its brackets.
  const heading = /^(class|def|async def) \w+/.exec(hunk.heading)?.[0] ?? "";
  return [heading, hunk.newStart > 1 && startsInDocstring(lines) ? '    """' : ""];
}

function startsInDocstring(lines: string[]): boolean {
  const at = lines.findIndex((line) => line.includes('"""'));
  if (at < 0) return lines.some((line) => /^\s*:(param|rtype|returns?)\b/.test(line));
  const [line = "", above, below] = [lines[at], lines.slice(0, at).findLast((one) => one.trim()), lines[at + 1]];
  if (/"""\s*[^\s),]|[=(]\s*\w*"""/.test(line)) return false;
  if (line.trim() !== '"""') return true;
  if (above === undefined) return !below?.trim() || /^\s*(@|return\b|\w+: \w+\[|[\w.]+\(|\.\.\.)/.test(below);
  return !/:\s*$|^\s*\w+: \S+(, \S+)*$/.test(above);
}
