// The Markdown parser recurses into what nests, and takes time by the square of the marks in a paragraph.
import { DEEPEST } from "../../model/limits.ts";

const MOST_MARKS = 3000;
const CONTAINERS = new RegExp(
  String.raw`^(?:[ \t]*(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])){${DEEPEST.markdown + 1}}|^[ \t]{${DEEPEST.markdown * 4},}[-*+>\d]`,
);
const STARTS_BLOCK = /^[\s>]*(?:$|[-*+] |\d+[.)] |\||#)/;
const RULE = /^[\s*_~-]*$/;
const MARKS = /[*~[\]]|(?<![a-z\d])_|_(?![a-z\d])/gi;
/** The tags that stay open until they are closed. */
const TAGS = /<(\/?)(?!(?:br|hr|img|input|source|p|li|d[dt]|t[rdh])\b)[a-z][a-z\d]*(?=[\s>])/gi;

/** The text itself, or where it is past a limit, a block that shows it as it is written. */
export function withinMarkdownLimits(markdown: string): string {
  if (markdown.length <= DEEPEST.markdown || !isPastLimit(markdown)) return markdown;
  return markdown.replace(/^/gm, "    ");
}

function isPastLimit(markdown: string): boolean {
  let [spent, marks, tags] = [0, 0, 0];
  let fence: string | undefined;
  for (const line of markdown.split(/\r\n?|\n/)) {
    if (fence) {
      if (line.trimStart().startsWith(fence)) fence = undefined;
      continue;
    }
    if (CONTAINERS.test(line)) return true;
    fence = /^\s*(`{3,}(?!`)(?!.*`)|~{3,})/.exec(line)?.[1];
    if (fence || STARTS_BLOCK.test(line)) [spent, marks] = [spent + marks ** 2, 0];
    if (!RULE.test(line)) marks += line.match(MARKS)?.length ?? 0;
    if (spent + marks ** 2 > MOST_MARKS ** 2) return true;
    for (const [, closes] of line.matchAll(TAGS)) {
      tags = Math.max(tags + (closes ? -1 : 1), 0);
      if (tags > DEEPEST.html) return true;
    }
  }
  return false;
}
