import type { BlockContent, Nodes, Paragraph } from "mdast";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { formatMarkdown } from "../../report/mdast.ts";
import type { TextCache } from "../cache/texts.ts";
import { isOutsideUrl } from "../text/html.ts";
import { withinMarkdownLimits } from "../text/limits.ts";
import { isPlainText } from "../text/markdown.ts";

// Definitions are off too, since those of one docstring would reach into all the others of a file.
const parser = unified()
  .data("micromarkExtensions", [{ disable: { null: ["htmlFlow", "htmlText", "definition", "gfmFootnoteDefinition"] } }])
  .use(remarkParse)
  .use(remarkGfm, { singleTilde: false });

/** A package's docs as blocks that can stand in a larger file: no HTML, heading or image, and only links to the web. */
export function docsBlocks(texts: TextCache, docs: string): BlockContent[] {
  return texts.get("blocks", docs, () => {
    if (isPlainText(docs)) return [verbatim(docs.trimEnd())];
    const blocks = parser.parse(withinMarkdownLimits(docs)).children.flatMap(tamed) as BlockContent[];
    return blocks.map((block) => (block.type === "paragraph" ? verbatim(formatMarkdown([block]).trimEnd()) : block));
  });
}

/** The paragraph, written out already. Escaping is slow, and a generated package says the same things many times. */
export function written(texts: TextCache, paragraph: Paragraph): Paragraph {
  return texts.get("paragraph", JSON.stringify(paragraph), () => verbatim(formatMarkdown([paragraph]).trimEnd()));
}

function verbatim(markdown: string): Paragraph {
  return { type: "paragraph", children: [{ type: "html", value: markdown }] };
}

function tamed(node: Nodes): Nodes[] {
  if (node.type === "image") return [{ type: "text", value: node.alt ?? "" }];
  if (!("children" in node)) return [node];
  const children = node.children.flatMap(tamed);
  if (node.type === "link" && !isOutsideUrl(node.url)) return children;
  const own =
    node.type === "heading" ? { type: "paragraph", children: [{ type: "strong", children }] } : { ...node, children };
  return [own as Nodes];
}
