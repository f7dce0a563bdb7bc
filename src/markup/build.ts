// Builders of the nodes that several syntaxes share.
import type { BlockContent, Code, ListItem, Nodes, Paragraph, Text } from "mdast";
import { type Context, deferInline, locate } from "./context.ts";
import { joinLines, type Line, trimLines, withText } from "./lines.ts";
import type { Admonition, Attributes, Block, Caption, Element, Inline, Tab } from "./nodes.ts";

export function text(value: string): Text {
  return { type: "text", value };
}

export function inlineCode(value: string): Inline {
  return { type: "inlineCode", value };
}

export function link(url: string, children: Inline[]): Inline {
  return { type: "link", url, children };
}

export function element(tag: string, children: Block[], attributes: Attributes = {}): Element {
  return { type: "element", tag, attributes, children };
}

export function paragraph(children: Inline[]): Paragraph {
  return { type: "paragraph", children };
}

/** For mdast's parents that take only flow content, which is all that the block parsers give. */
export function flow(blocks: Block[]): BlockContent[] {
  return blocks as BlockContent[];
}

export function listItem(blocks: Block[]): ListItem {
  return { type: "listItem", spread: false, children: flow(blocks) };
}

export function caption(title: string, at: Line, context: Context): Caption {
  return { type: "caption", children: deferInline([withText(at, title)], context) };
}

/** Without a title it is named after its kind, and with `false` it has none. */
export function admonition(kind: string, title: Caption | undefined | false, children: Block[]): Admonition {
  const name = kind === "seealso" ? "See also" : kind.charAt(0).toUpperCase() + kind.slice(1);
  const head: Caption[] = title === false ? [] : [title ?? { type: "caption", children: [text(name)] }];
  return { type: "admonition", kind: kind.toLowerCase(), children: [...head, ...children] };
}

export function tab(title: Caption | string, children: Block[], selected = false): Tab {
  const head: Caption = typeof title === "string" ? { type: "caption", children: [text(title)] } : title;
  return { type: "tab", ...(selected && { selected }), children: [head, ...children] };
}

/** Its position is that of the code itself, without fence or directive. */
export function code(lines: readonly Line[], lang?: string): Code {
  const content = trimLines(lines);
  const node: Code = { type: "code", ...(lang && { lang }), value: joinLines(content) };
  locate([node], content[0], content.at(-1));
  return node;
}

/** Gathers each run of loose tabs into a set. */
export function groupTabs(blocks: Block[]): Block[] {
  const result: Block[] = [];
  let open: Tab[] | undefined;
  for (const block of blocks) {
    if (block.type === "tab" && open) open.push(block);
    else if (block.type === "tab") {
      open = [block];
      result.push({ type: "tabs", children: open, position: block.position });
    } else {
      // An empty set only marks where a new one begins.
      if (block.type !== "tabs" || block.children.length > 0) result.push(block);
      open = undefined;
    }
  }
  return result;
}

export function plainText(node: Nodes): string {
  if (node.type === "html") return "";
  if ("value" in node) return node.value;
  return "children" in node ? node.children.map(plainText).join("") : "";
}

export function mergeText(nodes: Inline[]): Inline[] {
  const result: Inline[] = [];
  for (const node of nodes) {
    const last = result.at(-1);
    if (node.type === "text" && last?.type === "text") last.value += node.value;
    else if (node.type !== "text" || node.value) result.push(node);
  }
  return result;
}
