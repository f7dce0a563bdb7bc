// What a diff asks about the text of a file, and the answers where indentation tells enough.
import type { Hunk } from "../../model/patch.ts";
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

/** One side of a hunk. */
export interface Passage {
  lines: string[];
  start?: LineState;
}

export interface Source {
  syntax: Syntax;
  outline(lines: string[]): LineState[];
  /** The indexes of lines from which `outline` can start anew, so that a hunk needs only the lines around it. */
  listStarts?(lines: string[]): number[];
  /** For a hunk whose file is not at hand: lines to outline before one side's `lines`. */
  guessLinesAbove?(hunk: Hunk, lines: string[]): string[];
  /**
   * From what is known of a file's two texts, a test of whether two passages only spell the same thing differently. In
   * doubt they do not: a fold must hide nothing.
   */
  restyling(before: string, after: string): (old: Passage, next: Passage) => boolean;
}

/** Longer lines are data, and could overflow the stack of a regular expression. */
export const LONGEST_LINE = 20_000;

/** `opener` captures the name of a block that a line opens. In a `freeForm` text, indentation means nothing. */
export function indentedSource({ opener, freeForm }: { opener?: RegExp; freeForm?: boolean }): Omit<Source, "syntax"> {
  const spacing = ({ lines }: Passage): string =>
    lines
      .map((line) => (freeForm ? line.trim() : line.trimEnd()))
      .filter(Boolean)
      .join("\n");
  return {
    outline: (lines) => outlineByIndentation(lines, opener),
    restyling: () => (old, next) => spacing(old) === spacing(next),
  };
}

function outlineByIndentation(lines: string[], opener: RegExp | undefined): LineState[] {
  const keys: { indent: number; name: string }[] = [];
  return lines.map((line) => {
    const key = opener?.exec(line.slice(0, 500));
    const indent = line.search(key ? /[^\s-]/ : /\S/);
    while (indent >= 0 && (keys.at(-1)?.indent ?? -1) >= indent + Number(/^\s*[-\]}]/.test(line) && !key)) keys.pop();
    if (key) keys.push({ indent, name: key[1] ?? key[2] ?? key[3] ?? "" });
    return { open: "", bracketed: false, scope: keys.map(({ name }) => name).join("\n") };
  });
}
