// Written notes in the Markdown and the feeds of a release.
import type { BlockContent } from "mdast";
import { type DefaultTreeAdapterTypes, parseFragment } from "parse5";
import type { Element } from "xast";
import { x } from "xastscript";
import type { Comparison, Writing } from "../../model/change.ts";
import { markdownReport } from "../../report/markdown.ts";
import { heading } from "../../report/mdast.ts";
import type { Scope } from "../catalog/links.ts";
import { ownWritings } from "../views/written.ts";
import { bounded } from "../written/bounded.ts";
import { writingHtml } from "../written/html.ts";
import { docsBlocks } from "./docs.ts";
import type { Publisher } from "./publisher.ts";

export function releaseMarkdown(comparison: Comparison): string {
  const blocks = ({ markdown }: Writing): BlockContent[] => docsBlocks(bounded(markdown.replace(/^\n+/, "")));
  const lead = ownWritings(comparison).flatMap((writing) => [
    heading(3, [writing.kind === "note" ? "Notes" : "From the changelog"]),
    ...blocks(writing),
  ]);
  return markdownReport(comparison, { lead, below: ({ migrations = [] }) => migrations.flatMap(blocks) });
}

/** As the page has it, with whole addresses and none of the page's styling. */
export function writingXhtml(scope: Scope, writing: Writing, address: Publisher["address"]): (Element | string)[] {
  const convert = (node: DefaultTreeAdapterTypes.ChildNode): (Element | string)[] => {
    if ("value" in node) return [node.value];
    if (!("tagName" in node)) return [];
    const kept = node.attrs.filter(({ name }) => ["href", "src", "alt"].includes(name));
    const attributes = kept.map(({ name, value }) => [
      name,
      name !== "alt" && value.startsWith("/") ? address(value) : value,
    ]);
    const children = node.childNodes.flatMap(convert);
    return node.tagName === "span" ? children : [x(node.tagName, Object.fromEntries(attributes), children)];
  };
  return parseFragment(writingHtml(scope, writing, 3)).childNodes.flatMap(convert);
}
