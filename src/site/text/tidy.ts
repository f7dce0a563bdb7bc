import type { Element, ElementContent, Nodes, Root } from "hast";
import { visit } from "unist-util-visit";
import { isOutsideUrl } from "./html.ts";

/**
 * Who wrote a text, which says how far it is trusted. That of a `package` keeps harmless tags and links to the web. That
 * of the site's `owner`, a guide or a note, keeps its ids and its links within the site too, which the caller checks. A
 * `project`'s own docs keep all their HTML and their remote images.
 */
export type Author = "package" | "owner" | "project";

export interface Placement {
  author: Author;
  /** The level of the text's highest headings. */
  level: number;
  /** Gives a package's headings ids, so that a table of contents works. Only one text on a page may have it. */
  anchored?: boolean;
}

/** Fits a tree into a page: nothing of a stranger's loads from elsewhere, no link is dead, and no id clashes. */
export function tidy(tree: Root, placement: Placement): void {
  const { author } = placement;
  visit(tree, "element", ({ properties }) => {
    delete properties.dataFile;
    if (author === "project") return;
    for (const name of ["name", "ariaDescribedBy", "ariaLabelledBy", "accessKey", "tabIndex"]) delete properties[name];
    if (author === "package") delete properties.id;
  });
  const ids = placeHeadings(tree, placement);
  const rewrite = (node: ElementContent, inLink: boolean): ElementContent[] => {
    if (node.type !== "element") return [node];
    const written = node.tagName === "a" ? String(node.properties.href ?? "") : "";
    const isKept = author !== "package" || node.data?.resolved;
    const href = isKept ? written || undefined : linkTarget(written, ids);
    node.children = node.children.flatMap((child) => rewrite(child, inLink || href !== undefined));
    switch (node.tagName) {
      case "a":
        if (isKept) return [node];
        return href && textOf(node).trim() ? [element("a", { href }, node.children)] : node.children;
      case "img":
        if (author === "project") return [node];
        return author === "owner" && String(node.properties.src).startsWith("/") ? [node] : image(node, inLink);
      case "picture":
      case "source":
        return author === "project" ? [node] : node.children;
      case "input":
        if (author === "project" && !node.properties.disabled) return [node];
        return [{ type: "text", value: node.properties.checked ? "☑" : "☐" }];
      case "table":
        return [element("table", { ...(author === "project" && node.properties), tabIndex: 0 }, node.children)];
      case "th":
        return textOf(node).trim() || author === "project" ? [node] : [element("td", {}, [])];
      default:
        return isHeading(node) && !textOf(node).trim() && author !== "project" ? [] : [node];
    }
  };
  tree.children = tree.children.flatMap((child) =>
    child.type === "doctype" ? [] : rewrite(child as ElementContent, false),
  );
}

export function textOf(node: Nodes): string {
  if (node.type === "text") return node.value;
  return "children" in node ? node.children.map(textOf).join("") : "";
}

export function isHeading(node: Element): boolean {
  return /^h[1-6]$/.test(node.tagName);
}

/** Moves headings below the page's own, skipping no level, and gives the ids that they got. */
function placeHeadings(tree: Root, { level, anchored }: Placement): Set<string> {
  const ids = new Set<string>();
  let above: string[] = [];
  visit(tree, "element", (node) => {
    if (!isHeading(node)) return;
    above = [...above.filter((tag) => tag < node.tagName), node.tagName];
    node.tagName = `h${Math.min(level + above.length - 1, 6)}`;
    const title = textOf(node).trim();
    const id = headingId(title);
    if (!anchored || !title || ids.has(id)) return;
    ids.add(id);
    node.properties.id = id;
  });
  return ids;
}

function headingId(title: string): string {
  return `readme-${title
    .toLowerCase()
    .replaceAll(" ", "-")
    .replace(/[^\w-]/g, "")}`;
}

function linkTarget(href: string, ids: Set<string>): string | undefined {
  if (isOutsideUrl(href)) return href;
  return href.startsWith("#") && ids.has(headingId(href)) ? `#${headingId(href)}` : undefined;
}

function image(node: Element, inLink: boolean): ElementContent[] {
  const [source, alt] = [String(node.properties.src ?? ""), String(node.properties.alt ?? "").trim()];
  if (!alt) return [];
  const label = element("span", { className: ["image"] }, [{ type: "text", value: alt }]);
  return [inLink || !isOutsideUrl(source) ? label : element("a", { href: source }, [label])];
}

export function element(tagName: string, properties: Element["properties"], children: ElementContent[]): Element {
  return { type: "element", tagName, properties, children };
}

export function text(value: string): ElementContent {
  return { type: "text", value };
}

declare module "hast" {
  interface ElementData {
    /** A link that the resolver made. No text can forge this, as it can an attribute. */
    resolved?: true;
  }
}
