import type { Root } from "hast";
import rehypeRaw from "rehype-raw";
import rehypeSanitize, { defaultSchema } from "rehype-sanitize";
import rehypeStringify from "rehype-stringify";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import remarkRehype from "remark-rehype";
import { unified } from "unified";
import type { TextCache } from "../cache/texts.ts";
import { escapeText, type Html } from "./html.ts";
import { groupLanguages } from "./languages.ts";
import { withinMarkdownLimits } from "./limits.ts";
import { type Placement, textOf, tidy } from "./tidy.ts";

// In a docstring `<group>` is a placeholder and `~5` a rough figure, not markup.
const docstrings = unified()
  .data("micromarkExtensions", [{ disable: { null: ["htmlFlow", "htmlText"] } }])
  .use(remarkParse)
  .use(remarkGfm, { singleTilde: false })
  .use(remarkRehype)
  .use(rehypeSanitize);

const readmes = unified()
  .use(remarkParse)
  .use(remarkGfm)
  .use(remarkRehype, { allowDangerousHtml: true })
  .use(rehypeRaw)
  .use(rehypeSanitize);

// A guide has its page to itself, so its ids need no prefix.
const guides = unified()
  .use(remarkParse)
  .use(remarkGfm)
  .use(remarkRehype, { allowDangerousHtml: true, clobberPrefix: "" })
  .use(rehypeRaw)
  .use(rehypeSanitize, { ...defaultSchema, clobber: [], protocols: { ...defaultSchema.protocols, href: [], src: [] } });

const writer = unified().use(rehypeStringify);

/** One line that starts with a letter and has nothing that Markdown could take for markup or for a link. */
const PLAIN = /^(?!.*(?:www\.|:\/\/))[a-z][a-z0-9 .,;:'"()/%=?!+-]*$/i;

const SUMMARY_LENGTH = 200;

export function isPlainText(markdown: string): boolean {
  return PLAIN.test(markdown);
}

function formatHtml(tree: Root, placement: Placement): Html {
  tidy(tree, placement);
  return tidiedHtml(tree);
}

/** For a tree that `tidy` has seen. */
export function tidiedHtml(tree: Root): Html {
  return writer.stringify(tree) as Html;
}

export function docstringTree(markdown: string): Root {
  return docstrings.runSync(docstrings.parse(withinMarkdownLimits(markdown)));
}

/** A docstring, with its highest headings at `level`. */
export function docsHtml(texts: TextCache, markdown: string | undefined, level: 2 | 3 | 4 | 5): Html | undefined {
  if (!markdown?.trim()) return undefined;
  // Most texts have no heading, and then one rendering serves every level.
  return texts.get(`html ${/#|^[ \t]*[=-]+[ \t]*$|\[\^/m.test(markdown) ? level : 2}`, markdown, () => {
    if (isPlainText(markdown)) return `<p>${escapeText(markdown.trimEnd())}</p>` as Html;
    return formatHtml(groupLanguages(docstringTree(markdown)), { level });
  });
}

export function readmeHtml(markdown: string): Html {
  return formatHtml(readmes.runSync(readmes.parse(withinMarkdownLimits(markdown))), { level: 2, anchored: true });
}

/** A guide with harmless tags only. Its URLs are as written, and must be checked before `guideHtml`. */
export function guideTree(markdown: string): Root {
  const text = withinMarkdownLimits(markdown);
  return guides.runSync(guides.parse(text), text);
}

export function guideHtml(tree: Root): Html {
  return formatHtml(tree, { level: 2, checked: true });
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
