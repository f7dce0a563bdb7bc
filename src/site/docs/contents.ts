// Fills in the lists that only the whole site knows: toctrees, and a page's list of its own headings.
import type { List, ListItem, PhrasingContent, RootContent } from "mdast";
import { visit } from "unist-util-visit";
import { flatten } from "../../markup/anchors.ts";
import { plainText } from "../../markup/build.ts";
import type { Toctree } from "../../markup/nodes.ts";
import { listEntries } from "./nav.ts";
import type { DocsPage } from "./pages.ts";

interface Line {
  title: string;
  url: string;
  children: Line[];
}

/** Gives each page's tree without its toctrees. `missing` is told of an entry that names no page. */
export function fillContents(pages: DocsPage[], missing: (page: DocsPage, target: string, line: number) => void): void {
  const outline = (page: DocsPage, above: DocsPage[]): Line[] => {
    const top: Line[] = [];
    const open: [depth: number, lines: Line[]][] = [[0, top]];
    for (const node of flatten(page.tree, [])) {
      if (node.type === "toctree" && !node.hidden) open.at(-1)?.[1].push(...expand(node, page, above));
      if (node.type !== "heading" || node.depth === 1) continue;
      while ((open.at(-1)?.[0] ?? 0) >= node.depth) open.pop();
      const line = { title: plainText(node), url: `/${encodeURI(page.file)}#${node.id}`, children: [] };
      open.at(-1)?.[1].push(line);
      open.push([node.depth, line.children]);
    }
    return top;
  };
  const expand = (toctree: Toctree, from: DocsPage, above: DocsPage[]): Line[] =>
    listEntries(toctree, from, pages, above.length === 1 ? (...entry) => missing(from, ...entry) : undefined).map(
      ({ title, page, url }) => ({
        title,
        url: url ?? `/${encodeURI(page?.file ?? "")}`,
        children: page && !above.includes(page) ? outline(page, [...above, page]) : [],
      }),
    );

  const lists = new Map<RootContent, RootContent[]>();
  for (const page of pages) {
    for (const node of flatten(page.tree, [])) {
      if (node.type !== "toctree" && node.type !== "pageContents") continue;
      const lines = node.type === "toctree" ? expand(node, page, [page]) : outline(page, pages);
      const caption = node.type === "toctree" && node.caption;
      const head: RootContent[] = caption
        ? [{ type: "paragraph", children: [{ type: "strong", children: [words(caption)] }] }]
        : [];
      const isShown = lines.length > 0 && !(node.type === "toctree" && node.hidden);
      lists.set(node, isShown ? [...head, toList(lines, Math.max(node.maxDepth ?? 0, 0) || Infinity)] : []);
    }
  }
  for (const { tree } of pages) {
    visit(tree, (node, index, parent) => {
      const made = lists.get(node as RootContent);
      if (!made || !parent || index === undefined) return undefined;
      (parent.children as RootContent[]).splice(index, 1, ...made);
      return index;
    });
  }
}

function toList(lines: Line[], depth: number): List {
  const children = lines.map(
    ({ title, url, children: below }): ListItem => ({
      type: "listItem",
      spread: false,
      children: [
        { type: "paragraph", children: [{ type: "link", url, children: [words(title)] }] },
        ...(depth > 1 && below.length > 0 ? [toList(below, depth - 1)] : []),
      ],
    }),
  );
  return { type: "list", spread: false, children };
}

function words(value: string): PhrasingContent {
  return { type: "text", value };
}
