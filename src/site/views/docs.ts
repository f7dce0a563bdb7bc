// The pages of a project's own docs.
import { toHtml } from "hast-util-to-html";
import { splitPath } from "../../model/id.ts";
import type { TextCache } from "../cache/texts.ts";
import type { Docs, OpenPage } from "../docs/docs.ts";
import { MATHS_FILE, MERMAID_FILE } from "../docs/files.ts";
import { listInOrder, type NavItem } from "../docs/nav.ts";
import type { Findable } from "../search/format.ts";
import type { Html } from "../text/html.ts";
import { finishHtml } from "../text/render.ts";
import { MARKDOWN_FILE, pageUrl } from "../urls.ts";
import { embedView } from "./embed.ts";
import type { Frame, NavNode } from "./frame.ts";
import type { GuideView, PagePart } from "./guides.ts";

export function docsRoutes(
  { pages, nav }: Docs,
  base: string,
  texts: TextCache,
): [string, () => { frame: Frame; view: GuideView }][] {
  const order = listInOrder(nav);
  const linkAt = (index: number): GuideView["next"] => {
    const item = order[index];
    return item?.page && { text: item.title, href: pageUrl(base, item.page.path) };
  };
  return pages.map((page) => [
    page.path,
    () => {
      const { title, description, heading, contents, edit, updated, frontMatter } = page;
      const index = order.findIndex((item) => item.page === page);
      const hides = (part: string): boolean => Array.isArray(frontMatter.hide) && frontMatter.hide.includes(part);
      const frame: Frame = {
        title,
        description,
        context: "docs",
        resultKind: "guide",
        isDocs: true,
        tree: buildTree(nav, page, base),
        styles: page.hasMaths ? [base + MATHS_FILE] : [],
      };
      const view: GuideView = {
        kind: "guide",
        title,
        titleId: heading?.properties.id?.toString(),
        heading: heading && (toHtml(heading.children) as Html),
        parts: buildParts(page, texts),
        contents: hides("toc") || frontMatter.hide_table_of_contents === true ? [] : contents,
        listing: [],
        source: { edit, updated, markdown: pageUrl(base, page.path) + MARKDOWN_FILE },
        diagrams: page.hasDiagram ? base + MERMAID_FILE : undefined,
        ...(index >= 0 && { previous: linkAt(index - 1), next: linkAt(index + 1) }),
      };
      return { frame, view };
    },
  ]);
}

function buildParts({ linked, embedded }: OpenPage, texts: TextCache): PagePart[] {
  const html = finishHtml(structuredClone(linked), { author: "project", level: 2, texts });
  const views = embedded.map(embedView);
  return html.split(/<!--((?:embed|members) \d+)-->/).flatMap((piece, index): PagePart[] => {
    if (index % 2 === 0) return [piece as Html];
    const embed = views[Number(piece.split(" ")[1])];
    return embed ? [{ embed, part: piece.startsWith("embed") ? "embed" : "members" }] : [];
  });
}

function buildTree(items: NavItem[], current: OpenPage, base: string): NavNode[] {
  return items.map(({ title, page, url, children }) => {
    const below = buildTree(children, current, base);
    const href = page ? pageUrl(base, page.path) : url?.replace(/^\//, base);
    return {
      text: title,
      href,
      current: page === current,
      open: page === current || below.some(({ open }) => open),
      children: below,
    };
  });
}

export function docsFindables({ pages }: Docs): Findable[] {
  return pages.flatMap(({ path, title, targets }): Findable[] => [
    { kind: "guide", name: title, owner: "", label: "page", path: pageUrl("", path), rank: 0 },
    ...targets.flatMap(({ kind, id, name, title: heading }): Findable[] => {
      const place = { kind: "guide", owner: title, path: pageUrl("", path, encodeURI(id)), rank: 1 } as const;
      if (kind === "heading")
        return heading && heading !== title ? [{ ...place, name: heading, label: "section" }] : [];
      return kind === "symbol" || kind === "term" ? [{ ...place, name: splitPath(name)[1], label: kind }] : [];
    }),
  ]);
}
