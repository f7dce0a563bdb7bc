// The one renderer: a tree of src/markup, whatever syntax it came from, to HTML.
import type { Element, ElementContent, Root } from "hast";
import { raw } from "hast-util-raw";
import { defaultSchema, type Schema, sanitize } from "hast-util-sanitize";
import { toHtml } from "hast-util-to-html";
import type { Root as Tree } from "mdast";
import { toHast } from "mdast-util-to-hast";
import { SKIP, visit } from "unist-util-visit";
import { VFile } from "vfile";
import { flatten } from "../../markup/anchors.ts";
import type { CrossReference, Embed } from "../../markup/nodes.ts";
import type { TextCache } from "../cache/texts.ts";
import { renderCode } from "./code.ts";
import { CLASSES, createHandlers } from "./handlers.ts";
import type { Html } from "./html.ts";
import { type Author, element, isHeading, type Placement, text, textOf, tidy } from "./tidy.ts";

export type Reference = Pick<CrossReference, "kind" | "target" | "role" | "scope" | "inventory">;

export interface Destination {
  href: string;
  /** What to show where the author chose no text, such as the title of a page. */
  title?: string;
}

export type Resolve = (reference: Reference) => Destination | undefined;

export interface Reading {
  author: Author;
  /** Without it, or where it finds nothing, a reference shows as its text. */
  resolve?: (reference: CrossReference) => Destination | undefined;
  /** What stands for an embedded symbol, in a project's docs. */
  embed?: (node: Embed, added: ElementContent[]) => ElementContent[];
}

export interface Finish extends Placement {
  resolve?: Resolve;
  /** Links each name in backticks that `resolve` knows. */
  mentions?: boolean;
  /** Keeps highlighted code, which is the slow part, for the next build. */
  texts?: TextCache;
}

export function renderHtml(tree: Tree, options: Finish): Html {
  return finishHtml(toElements(tree, options), options);
}

/** GitHub's, with what our own nodes need. URLs are left to `tidy`, or to the caller that checks them. */
const HARMLESS: Schema = {
  ...defaultSchema,
  clobber: [],
  protocols: { ...defaultSchema.protocols, href: [], src: [] },
  tagNames: [...(defaultSchema.tagNames ?? []), "abbr", "dfn", "figure", "figcaption", "mark"],
  attributes: {
    ...defaultSchema.attributes,
    ...Object.fromEntries(["div", "details", "p", "span", "dl"].map((tag) => [tag, [["className", ...CLASSES]]])),
    a: [...(defaultSchema.attributes?.a ?? []), "dataReference"],
    pre: ["dataTitle", "dataMarked", "dataFirst"],
  },
};

/** The first half of `renderHtml`, for a caller that checks or rewrites links before `finishHtml`. */
export function toElements(tree: Tree, { author, resolve, embed }: Reading): Root {
  const references: CrossReference[] = [];
  const hasHtml = flatten(tree, []).some(({ type }) => type === "html" || type === "element");
  const handlers = createHandlers(references, embed);
  const loose = toHast(tree, { handlers, allowDangerousHtml: true, clobberPrefix: "" }) as Root;
  // Only with a file, be it empty, do the elements keep their lines.
  const parsed = hasHtml ? raw(loose, { file: new VFile() }) : loose;
  const root = (author === "project" ? parsed : sanitize(parsed, HARMLESS)) as Root;
  visit(root, "element", (node, index, parent) => {
    if (node.properties.dataReference === undefined || !parent || index === undefined) return undefined;
    const reference = references[Number(node.properties.dataReference)];
    const found = reference && resolve?.(reference);
    const children = found?.title && !reference?.titled ? [text(found.title)] : node.children;
    parent.children.splice(index, 1, ...(found ? [resolvedLink(found, children)] : children));
    return index;
  });
  return root;
}

export function finishHtml(tree: Root, options: Finish): Html {
  tidy(tree, options);
  visit(tree, "element", (node, index, parent) => {
    const code = renderCode(node, options);
    if (!code || !parent || index === undefined) return undefined;
    parent.children[index] = code;
    return SKIP;
  });
  if (options.mentions && options.resolve) linkMentions(tree, options.resolve);
  return toHtml(tree, { allowDangerousHtml: true }) as Html;
}

function linkMentions(tree: Root, resolve: Resolve): void {
  visit(tree, "element", (node, index, parent) => {
    if (["a", "pre", "summary"].includes(node.tagName) || isHeading(node)) return SKIP;
    const found = node.tagName === "code" ? resolve({ kind: "mention", target: textOf(node) }) : undefined;
    if (!found || !parent || index === undefined) return undefined;
    parent.children[index] = resolvedLink(found, [node]);
    return SKIP;
  });
}

function resolvedLink({ href }: Destination, children: ElementContent[]): Element {
  return { ...element("a", { href }, children), data: { resolved: true } };
}
