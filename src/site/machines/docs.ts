import type { BlockContent, Nodes } from "mdast";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { memoized } from "../../model/memoized.ts";
import { isOutsideUrl } from "../text/html.ts";

// Definitions are off too, since those of one docstring would reach into all the others of a file.
const parser = unified()
  .data("micromarkExtensions", [{ disable: { null: ["htmlFlow", "htmlText", "definition", "gfmFootnoteDefinition"] } }])
  .use(remarkParse)
  .use(remarkGfm, { singleTilde: false });

/** A package's docs as blocks that can stand in a larger file: no HTML, heading or image, and only links to the web. */
export const docsBlocks = memoized(
  (docs): BlockContent[] => parser.parse(docs).children.flatMap(tamed) as BlockContent[],
);

function tamed(node: Nodes): Nodes[] {
  if (node.type === "image") return [{ type: "text", value: node.alt ?? "" }];
  if (!("children" in node)) return [node];
  const children = node.children.flatMap(tamed);
  if (node.type === "link" && !isOutsideUrl(node.url)) return children;
  const own =
    node.type === "heading" ? { type: "paragraph", children: [{ type: "strong", children }] } : { ...node, children };
  return [own as Nodes];
}
