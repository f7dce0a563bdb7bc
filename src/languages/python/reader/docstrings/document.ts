import { mapProse, splitLines } from "../../../../model/prose.ts";
import { keepLiterals } from "./markdown.ts";
import { blocksToMarkdown } from "./rst-blocks.ts";
import { definitionsIn } from "./rst-directives.ts";
import type { Definitions } from "./rst-inline.ts";

const RST = /^ *\.\. (?:[\w:-]+::|[_|])|:[a-z]+:`[^`]|\w ?::$|[\w>]`__?(?!\w)|^ *>>> |^!!! |[\b]/m;
const MARKDOWN = /^ *```|^~~~[a-z]|^#{1,6} \S|\]\([^\s()]{1,500}\)/m;

/** Whether a text has marks, outside its fences, that Markdown would show wrongly. */
export function looksLikeRst(text: string): boolean {
  if (!RST.test(text)) return false;
  let found = false;
  mapProse(
    splitLines(text).map((line) => line.trimStart()),
    (paragraph) => {
      found ||= RST.test(paragraph);
      return "";
    },
  );
  return found;
}

export function looksLikeMarkdown(text: string): boolean {
  return MARKDOWN.test(text) && !looksLikeRst(text);
}

/** A whole reStructuredText document as Markdown. */
export function rstToMarkdown(text: string): string {
  const lines = splitLines(text);
  return blocksToMarkdown(lines, definitionsIn(lines));
}

/** Part of a docstring as Markdown. Each part is judged alone, so that it reads the same wherever it stands. */
export function proseToMarkdown(lines: readonly string[], definitions: Definitions, isMarkdown: boolean): string {
  const markdown =
    isMarkdown || looksLikeMarkdown(lines.join("\n"))
      ? mapProse(lines, keepLiterals)
      : blocksToMarkdown(lines, definitions);
  return markdown.replaceAll("\b", "").trim();
}
