import type { Element, ElementContent, Nodes, Root } from "hast";
import { visit } from "unist-util-visit";
import { tokenize } from "./highlight.ts";
import { isOutsideUrl } from "./html.ts";

export interface Placement {
  /** The level of the text's highest headings. */
  level: number;
  /** Gives headings ids, so that a table of contents works. Only one text on a page may have it. */
  anchored?: boolean;
  /** It is a guide: its ids, and its links and images within the site, have been checked and stay. */
  checked?: boolean;
}

/** Fits a sanitised tree into a page: nothing loads from elsewhere, no link is dead, and no id clashes. */
export function tidy(tree: Root, placement: Placement): void {
  visit(tree, "element", (node) => {
    for (const name of ["name", "ariaDescribedBy", "ariaLabelledBy", "accessKey", "tabIndex"]) {
      delete node.properties[name];
    }
    if (!placement.checked) delete node.properties.id;
  });
  const ids = placeHeadings(tree, placement);
  const rewrite = (node: ElementContent, inLink: boolean): ElementContent[] => {
    if (node.type !== "element") return [node];
    const written = node.tagName === "a" ? String(node.properties.href ?? "") : "";
    const href = placement.checked ? written || undefined : linkTarget(written, ids);
    node.children = node.children.flatMap((child) => rewrite(child, inLink || href !== undefined));
    switch (node.tagName) {
      case "a":
        if (placement.checked) return [node];
        return href && textOf(node).trim() ? [element("a", { href }, node.children)] : node.children;
      case "img":
        return placement.checked && String(node.properties.src).startsWith("/") ? [node] : image(node, inLink);
      case "picture":
      case "source":
        return node.children;
      case "input":
        return [{ type: "text", value: node.properties.checked ? "☑" : "☐" }];
      case "pre":
        return [codeBlock(node)];
      case "table":
        return [element("table", { tabIndex: 0 }, node.children)];
      case "th":
        return textOf(node).trim() ? [node] : [element("td", {}, [])];
      default:
        return isHeading(node) && !textOf(node).trim() ? [] : [node];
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

function codeBlock(pre: Element): Element {
  const code = pre.children.find((child) => child.type === "element");
  const language = /language-([\w+-]+)/.exec(String(code?.properties.className ?? ""))?.[1] ?? "";
  const tokens = tokenize(textOf(pre).replace(/\n$/, ""), language.toLowerCase()).map(({ text, className }) => {
    const content: ElementContent = { type: "text", value: text };
    return className ? element("span", { className: [className] }, [content]) : content;
  });
  // A block that scrolls must be reachable by keyboard.
  return element("pre", { tabIndex: 0 }, [element("code", {}, tokens)]);
}

export function element(tagName: string, properties: Element["properties"], children: ElementContent[]): Element {
  return { type: "element", tagName, properties, children };
}
