import type { Token } from "markdown-it";
import { element, inlineCode, mergeText, text } from "../build.ts";
import { type Context, locate } from "../context.ts";
import type { Line } from "../lines.ts";
import type { Inline } from "../nodes.ts";
import { addAttributes, parseAttributes } from "./attributes.ts";
import { isComponent, readInlineComponent } from "./components.ts";
import { type Tag, toHtmlAttributes, VOID } from "./tags.ts";
import { type Payload, tokenizeInline } from "./tokenizer.ts";

interface Frame {
  children: Inline[];
  /** The name of the token or tag that closes it. */
  closer: string;
  build: (children: Inline[]) => Inline[];
}

const WRAPPERS: Record<string, "emphasis" | "strong" | "delete"> = {
  em_open: "emphasis",
  strong_open: "strong",
  s_open: "delete",
};

export function parseMarkdownInline(lines: readonly Line[], context: Context): Inline[] {
  // Two spaces at the end of a line are a line break.
  const source = lines.map((line) => (line.written?.endsWith("  ") ? `${line.text}  ` : line.text)).join("\n");
  const root: Frame = { children: [], closer: "", build: (children) => children };
  const open: Frame[] = [];
  const top = (): Frame => open.at(-1) ?? root;
  const add = (nodes: Inline[]): void => {
    for (const node of nodes) top().children.push(node);
  };
  const close = (closer: string): void => {
    const index = open.findLastIndex((frame) => frame.closer === closer);
    while (index >= 0 && open.length > index) {
      const frame = open.pop() ?? root;
      add(frame.build(mergeText(frame.children)));
    }
  };
  let row = 0;
  for (const token of tokenizeInline(source.trim(), context)) {
    const at = lines[row] ?? lines.at(-1);
    if (!at) break;
    const located = (nodes: Inline[]): Inline[] =>
      nodes.flatMap((node): Inline[] => (node.type === "text" ? [node] : locate([node], at)));
    const begin = (closer: string, build: Frame["build"]): void => {
      if (open.length < 50) open.push({ children: [], closer, build: (children) => located(build(children)) });
    };
    const { inline, tag, attributes }: Payload = token.meta ?? {};
    const last = top().children.at(-1);
    if (inline) add(located(inline(at)));
    else if (attributes && last && last.type !== "text") addAttributes(last, parseAttributes(attributes));
    else if (tag?.kind === "close") close(`<${tag.name}`);
    else if (tag?.kind === "empty") add(located(readTag(tag, [], at, context)));
    else if (tag) begin(`<${tag.name}`, (children) => readTag(tag, children, at, context));
    else if (token.nesting === 1) begin(token.tag, (children) => [wrap(token, children, context)]);
    else if (token.nesting === -1) close(token.tag);
    else if (!attributes) add(located([readLeaf(token)]));
    row += token.type.endsWith("break") ? 1 : token.content.split("\n").length - 1;
  }
  while (open.length > 0) close(top().closer);
  return markAbbreviations(mergeText(root.children), context);
}

function readTag(tag: Tag, children: Inline[], at: Line, context: Context): Inline[] {
  if (isComponent(tag, context)) return readInlineComponent(tag, children, at, context);
  return [element(tag.name, VOID.test(tag.name) ? [] : children, toHtmlAttributes(tag))];
}

function attributeOf(token: Token, name: string): string | undefined {
  return token.attrGet(name)?.toString();
}

function wrap(token: Token, children: Inline[], context: Context): Inline {
  const type = WRAPPERS[token.type];
  if (type) return { type, children };
  const url = attributeOf(token, "href") ?? "";
  // In MyST a link may name a label, a page or a symbol, and take its text from that.
  const [, scheme, target = ""] = /^(project:|path:)?(.*)/s.exec(url) ?? [];
  if (
    context.syntax === "myst" &&
    url &&
    (scheme || /^#?[\w.-]+$/.test(url) || children.length === 0) &&
    !/^(?:https?|mailto):/.test(url)
  ) {
    const titled = children.length > 0 && token.markup !== "autolink";
    const isPage = /\.(?:md|rst)(?:#|$)/.test(target);
    const kind = scheme === "path:" ? "download" : isPage ? "page" : "any";
    const name = target.replace(/^#/, "");
    if (!titled || scheme || !/\.(?:md|rst|html|pdf|txt|py|png|svg|zip)$/.test(target))
      return {
        type: "reference",
        kind,
        target: name,
        titled,
        scope: context.scope,
        children: titled ? children : [text(name)],
      };
  }
  return { type: "link", url, title: attributeOf(token, "title"), children };
}

function readLeaf(token: Token): Inline {
  switch (token.type) {
    case "softbreak":
      return text("\n");
    case "hardbreak":
      return { type: "break" };
    case "code_inline":
      return inlineCode(token.content);
    case "html_inline":
      return { type: "html", value: token.content };
    case "image": {
      const alt = (token.children ?? []).map(({ content }) => content).join("");
      return { type: "image", url: attributeOf(token, "src") ?? "", title: attributeOf(token, "title"), alt };
    }
    default:
      return text(token.content);
  }
}

function markAbbreviations(nodes: Inline[], { document: { abbreviations } }: Context): Inline[] {
  if (abbreviations.size === 0) return nodes;
  const names = [...abbreviations.keys()]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[^\w\s]/g, "\\$&"));
  const pattern = new RegExp(`(?<!\\w)(${names.join("|")})(?!\\w)`);
  const mark = (node: Inline): Inline[] => {
    if (node.type === "emphasis" || node.type === "strong" || node.type === "link")
      return [{ ...node, children: node.children.flatMap(mark) }];
    if (node.type !== "text") return [node];
    return mergeText(
      node.value
        .split(pattern)
        .map((part, index) =>
          index % 2 ? element("abbr", [text(part)], { title: abbreviations.get(part) ?? "" }) : text(part),
        ),
    );
  };
  return nodes.flatMap(mark);
}
