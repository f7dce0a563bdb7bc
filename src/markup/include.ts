import { type Context, count, DEEPEST, type IncludeRequest, warn } from "./context.ts";
import { type Line, splitLines } from "./lines.ts";

/** Files that include each other twice over would grow without bound. */
const MOST_FILES = 2000;
const MOST_CHARACTERS = 10_000_000;

/** The lines of an included file with the context to parse them in, or else a warning. */
export function readInclude(
  path: string,
  base: IncludeRequest["base"],
  at: Line,
  context: Context,
): { lines: Line[]; context: Context } | undefined {
  const { options } = context.document;
  const refuse = (reason: string): undefined => void warn(context, at, `Cannot include "${path}": ${reason}.`);
  if (/^[a-z]+:\/\//i.test(path)) return refuse("only the project's own files are read");
  if (count(context, "included files") > MOST_FILES || count(context, "included text", 0) > MOST_CHARACTERS)
    return refuse("the page includes too much");
  const found = options.include?.({ path, base, from: at.file ?? options.file ?? "" });
  if (!found) return refuse("there is no such file in the project");
  if (context.including.includes(found.file) || context.including.length > DEEPEST) return refuse("it includes itself");
  count(context, "included text", found.text.length);
  const lines = splitLines(found.text, context.syntax === "rst" ? 8 : 4, found.file);
  if (!lines.at(-1)?.text) lines.pop();
  return { lines, context: { ...context, including: [...context.including, found.file] } };
}
