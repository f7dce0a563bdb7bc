// GitHub's Markdown, on the one parser and renderer.
import type { Root } from "hast";
import type { Root as Tree } from "mdast";
import { parseMarkup } from "../../markup/index.ts";
import type { TextCache } from "../cache/texts.ts";
import { escapeText, type Html } from "./html.ts";
import { groupLanguages } from "./languages.ts";
import { withinMarkdownLimits } from "./limits.ts";
import { finishHtml, renderHtml, toElements } from "./render.ts";
import { textOf } from "./tidy.ts";

/** One line that starts with a letter and has nothing that Markdown could take for markup or for a link. */
const PLAIN = /^(?!.*(?:www\.|:\/\/))[a-z][a-z0-9 .,;:'"()/%=?!+-]*$/i;

const SUMMARY_LENGTH = 200;

function isPlainText(markdown: string): boolean {
  return PLAIN.test(markdown);
}

export function parseDocstring(markdown: string): Tree {
  return parseMarkup(withinMarkdownLimits(markdown), { syntax: "markdown", html: false }).tree;
}

export function docstringTree(markdown: string): Root {
  return toElements(groupLanguages(parseDocstring(markdown)), { author: "package" });
}

/** A docstring, with its highest headings at `level`. */
export function docsHtml(texts: TextCache, markdown: string | undefined, level: 2 | 3 | 4 | 5): Html | undefined {
  if (!markdown?.trim()) return undefined;
  // Most texts have no heading, and then one rendering serves every level.
  return texts.get(`html ${/#|^[ \t>]*[=-]+[ \t]*$|\[\^/m.test(markdown) ? level : 2}`, markdown, () => {
    if (isPlainText(markdown)) return `<p>${escapeText(markdown.trimEnd())}</p>` as Html;
    return finishHtml(docstringTree(markdown), { author: "package", level });
  });
}

export function readmeHtml(texts: TextCache, markdown: string): Html {
  return texts.get("readme", markdown, () => {
    const { tree } = parseMarkup(withinMarkdownLimits(markdown), { syntax: "markdown" });
    return renderHtml(tree, { author: "package", level: 2, anchored: true });
  });
}

/** A guide with harmless tags only. Its URLs are as written, and must be checked before `finishHtml`. */
export function guideTree(markdown: string): Root {
  return toElements(parseMarkup(withinMarkdownLimits(markdown), { syntax: "markdown" }).tree, { author: "owner" });
}

export function summaryOf(texts: TextCache, docs = ""): string {
  return texts.get("sentence", docs, firstSentence);
}

/** As plain text. */
export function firstSentence(markdown: string): string {
  const opening = markdown.trim().split(/\n\s*\n/, 1)[0] ?? "";
  const text = (isPlainText(opening) ? opening : textOf(docstringTree(opening))).replace(/\s+/g, " ").trim();
  const sentence = /^.*?(?<!\b(?:e\.g|i\.e|etc|vs))[.!?](?= [^a-z]|$)/.exec(text)?.[0] ?? text;
  return sentence.length <= SUMMARY_LENGTH ? sentence : `${sentence.slice(0, SUMMARY_LENGTH).replace(/ \S*$/, "")}…`;
}
