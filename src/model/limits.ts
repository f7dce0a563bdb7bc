// How deep and how long what a package holds may be. docs/limits.md states these, and those on size.
import { Problem } from "./problem.ts";

export const DEEPEST = {
  folders: 100,
  /** Python's own limit. */
  blocks: 100,
  brackets: 500,
  /** Bases of bases, and aliases, re-exports or references that each name the next. */
  chain: 200,
  data: 400,
  /** As in browsers. */
  html: 512,
  markdown: 50,
};

export const LONGEST = { path: 4096, hunkLine: 10_000, indentation: 1000, textBytes: 500 * 2 ** 20 };

/** How many files a reader gives up on, one by one, before it gives up on the release. */
const MOST_LEFT_OUT = 5;

/** The message is a clause about a file: "it nests more than…". */
export class PastLimit extends Error {
  readonly file: string;

  constructor(reason: string, file = "") {
    super(reason);
    this.file = file;
  }
}

export function nestsPast(limit: number, what = "levels"): string {
  return `it nests more than the limit of ${limit} ${what} deep`;
}

export function checkChain(length: number, links: string, file: string): void {
  if (length > DEEPEST.chain) {
    throw new PastLimit(`it has a chain of more than the limit of ${DEEPEST.chain} ${links}`, file);
  }
}

/** Reads again without each file that turns out to be past a limit. `read` gets those files, each with the reason. */
export function withinLimits<T>(origin: string, read: (leftOut: ReadonlyMap<string, string>) => T): T {
  const leftOut = new Map<string, string>();
  for (;;) {
    try {
      return read(leftOut);
    } catch (error) {
      if (!(error instanceof PastLimit)) throw error;
      if (leftOut.has(error.file) || leftOut.size === MOST_LEFT_OUT) {
        throw pastLimit(`${origin}: ${error.file}`, error.message);
      }
      leftOut.set(error.file, error.message);
    }
  }
}

export function pastLimit(shown: string, reason: string): Problem {
  return new Problem(`${shown}: ${reason}.`, "Check that it is the right file. If it is, please report the limit.");
}

/** The problem, if an error tells of a limit. */
export function limitProblem(error: unknown, shown: string): Problem | undefined {
  if (error instanceof PastLimit) return pastLimit(error.file ? `${shown}: ${error.file}` : shown, error.message);
  // Several kinds of nesting, each within its limit, can together be too much for the stack.
  const isOverflow = error instanceof RangeError && error.message.includes("call stack");
  return isOverflow ? pastLimit(shown, "it nests deeper than the limit of the stack") : undefined;
}
