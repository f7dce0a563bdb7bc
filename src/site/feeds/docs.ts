// A package's text as part of a larger Markdown file: no HTML, heading or image, and only links to the web.
import type { BlockContent, Nodes, PhrasingContent } from "mdast";
import { flow, paragraph, text } from "../../markup/build.ts";
import { formatMarkdown } from "../../report/mdast.ts";
import type { TextCache } from "../cache/texts.ts";
import { isOutsideUrl } from "../text/html.ts";
import { parseDocstring } from "../text/markdown.ts";

/** What may open a tag, a link, or any block but a paragraph. A text without it is fit to stand as it is. */
const MARKUP = /[<[\r]|^(?![\p{L}("']|`(?!``)|$)/mu;

/** Its lists have stars, so that none runs into a list with dashes beside it. */
export function docsMarkdown(texts: TextCache, docs: string): string {
  if (!MARKUP.test(docs)) return docs.trim();
  return texts.get("markdown", docs, () => formatMarkdown(docsBlocks(docs), "*").trimEnd());
}

export function docsBlocks(docs: string): BlockContent[] {
  return flow(parseDocstring(docs).children).flatMap(tame) as BlockContent[];
}

function tame(node: Nodes): Nodes[] {
  const children = "children" in node ? node.children.flatMap(tame) : [];
  switch (node.type) {
    case "image":
      return [text(node.alt ?? "")];
    case "link":
      return isOutsideUrl(node.url) ? [{ ...node, children } as Nodes] : children;
    case "heading":
    case "caption":
      return [paragraph([{ type: "strong", children: children as PhrasingContent[] }])];
    case "admonition":
      return [{ type: "blockquote", children: children as BlockContent[] }];
    case "code":
      return node.value ? [node] : [];
    case "math":
      return [{ type: "code", lang: "math", value: node.value }];
    // The footnotes of one text would reach into all the others of a file.
    case "footnoteReference":
      return [text(`(${node.label})`)];
    case "footnoteDefinition":
      return [paragraph([text(`(${node.label})`)]), ...children];
    default:
      if (!COMMON.has(node.type)) return children;
      return ["children" in node ? ({ ...node, children } as Nodes) : node];
  }
}

/** The other nodes that GitHub's Markdown can write. */
const COMMON = new Set<Nodes["type"]>([
  ...(["paragraph", "blockquote", "list", "listItem", "thematicBreak"] as const),
  ...(["table", "tableRow", "tableCell", "text", "inlineCode", "emphasis", "strong", "delete", "break"] as const),
]);
