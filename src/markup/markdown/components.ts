// Components of MDX and Vue, and HTML with Markdown inside.
import type { StateBlock } from "markdown-it";
import { admonition, caption, code, element, link, paragraph, tab, text } from "../build.ts";
import { type BlockRule, type Context, count, deferInline, parseBlocks, warn } from "../context.ts";
import { dedent, joinLines, type Line, trimLines, withText } from "../lines.ts";
import type { Block, Inline } from "../nodes.ts";
import { findClosingTag, readLiteral, scanTag, type Tag, toHtmlAttributes } from "./tags.ts";

export function isComponent({ name }: Tag, { syntax }: Context): boolean {
  return (syntax === "mdx" || syntax === "vitepress") && /^[A-Z]/.test(name);
}

const INLINE_TAGS = /^(?:a|abbr|b|code|em|i|img|kbd|mark|small|span|strong|sub|sup|u|Badge|Link|Icon)$/;
const PHRASE_TAGS = /^(?:p|h[1-6]|summary|figcaption|dt|button|label)$/;
const VERBATIM_TAGS = /^(?:script|style|pre|textarea)$/;

/** Unlike the other rules this one works on offsets, since a tag may begin or end within a line. */
export function createElementRule(state: StateBlock, endLine: number): BlockRule {
  return (source, start, context) => {
    const { src, eMarks } = state;
    const parts: ((at: Line) => Block[])[] = [];
    let offset = (state.bMarks[start] ?? 0) + (state.tShift[start] ?? 0);
    let row = start;
    const rowAt = (position: number): number => {
      while ((eMarks[row] ?? position) < position) row++;
      return row;
    };
    const cut = (from: number, to: number): Line[] => {
      const [first, last] = [rowAt(from), rowAt(to)];
      const lines = source.slice(first, last + 1).map((line, index) => {
        // Columns are counted from the end, because a list or a quotation has taken the start.
        const column = (position: number): number =>
          Math.max(0, line.text.length - ((eMarks[first + index] ?? 0) - position));
        return withText(
          line,
          line.text.slice(index ? 0 : column(from), first + index === last ? column(to) : undefined).trimEnd(),
        );
      });
      return trimLines([...dedent(lines.slice(0, 1)), ...dedent(lines.slice(1))]);
    };
    for (let tag = scanTag(src, offset); tag && isOurs(tag, context); tag = scanTag(src, offset)) {
      const limit = eMarks[endLine - 1] ?? src.length;
      // Each search that fails reads to the end of the text, so only some may.
      const closing =
        tag.kind === "open" && count(context, "unclosed tags", 0) < 100 ? findClosingTag(src, tag, limit) : undefined;
      if (tag.kind === "open" && !closing) count(context, "unclosed tags");
      if (tag.end > limit || (!closing && tag.kind !== "empty" && !isComponent(tag, context))) break;
      const lines = closing ? cut(tag.end, closing.start) : [];
      offset = closing?.end ?? tag.end;
      const isOneLine = rowAt(offset) === start;
      const rest = src.slice(offset, eMarks[row]);
      if (parts.length === 0 && INLINE_TAGS.test(tag.name) && (isOneLine || rest.trim())) return undefined;
      const found = tag;
      parts.push((at) => readElement(found, lines, isOneLine, at, context));
      offset += rest.length - rest.trimStart().length;
    }
    if (parts.length === 0) return undefined;
    const rest = cut(offset, eMarks[rowAt(offset)] ?? offset);
    return { end: row + 1, read: (at) => [...parts.flatMap((read) => read(at)), ...parseBlocks(rest, context)] };
  };
}

function isOurs(tag: Tag, context: Context): boolean {
  if (context.syntax === "mkdocs") return "markdown" in tag.attributes && tag.attributes.markdown !== "0";
  return (
    context.syntax === "mdx" ||
    isComponent(tag, context) ||
    (context.syntax === "vitepress" && /^(?:script|style)$/.test(tag.name))
  );
}

function readElement(tag: Tag, lines: Line[], isOneLine: boolean, at: Line, context: Context): Block[] {
  if (tag.kind === "close") return [];
  if (isComponent(tag, context)) return readComponent(tag, lines, at, context);
  // Vue's scripts are part of a program that is not run.
  if (context.syntax === "vitepress") return [];
  if (VERBATIM_TAGS.test(tag.name)) return [element(tag.name, [text(unwrap(lines))], toHtmlAttributes(tag))];
  const isPhrase = PHRASE_TAGS.test(tag.name) || INLINE_TAGS.test(tag.name) || tag.attributes.markdown === "span";
  const isInline = (isPhrase && lines.every((line) => line.text)) || (isOneLine && !lines[0]?.text.startsWith("<"));
  return [
    element(tag.name, isInline ? deferInline(lines, context) : parseBlocks(lines, context), toHtmlAttributes(tag)),
  ];
}

function unwrap(lines: readonly Line[]): string {
  const source = joinLines(lines);
  return (/^\{.*\}$/s.test(source) ? readLiteral(source.slice(1, -1).trim()) : undefined) ?? source;
}

function readComponent(tag: Tag, lines: Line[], at: Line, context: Context): Block[] {
  const { attributes, expressions } = tag;
  const { title = attributes.label, href = attributes.to } = attributes;
  const parse = (): Block[] => parseBlocks(lines, context);
  const head = (): ReturnType<typeof caption> | undefined => (title ? caption(title, at, context) : undefined);
  switch (tag.name) {
    case "Tabs":
      return parse().map((block) => (block.type === "tabs" ? applyTabValues(block, tag) : block));
    case "TabItem":
    case "Tab": {
      const node = tab(title ?? attributes.value ?? "Tab", parse(), "default" in attributes);
      return [attributes.value ? { ...node, data: { attributes: { value: attributes.value } } } : node];
    }
    case "Admonition":
    case "Aside":
    case "Callout":
      return [admonition(attributes.type ?? "note", head(), parse())];
    case "Details":
      return [
        {
          ...admonition("details", attributes.summary ? caption(attributes.summary, at, context) : undefined, parse()),
          collapsed: true,
        },
      ];
    case "Card":
      return [admonition("card", head() ?? false, parse())];
    case "LinkCard":
      return [
        admonition(
          "card",
          { type: "caption", children: [link(href ?? "", [text(title ?? "")])] },
          attributes.description ? [paragraph([text(attributes.description)])] : [],
        ),
      ];
    case "Steps":
    case "CardGrid":
    case "FileTree":
    case "Fragment":
    case "ClientOnly":
      return parse();
    case "TOCInline":
      return [{ type: "pageContents" }];
    case "CodeBlock":
    case "Code": {
      const value = attributes.code ?? unwrap(lines);
      if (expressions.code || /^\{\w+\}$/.test(value)) break;
      const content = value.split("\n").map((each) => withText(at, each));
      return [{ ...code(content, attributes.language ?? attributes.lang), ...(title && { title }) }];
    }
  }
  if (/^(?:Link|LinkButton|Badge)$/.test(tag.name))
    return [paragraph(readInlineComponent(tag, deferInline(lines, context), at, context))];
  const inline = readInlineComponent(tag, [], at, context);
  return [...(inline.length > 0 ? [paragraph(inline)] : []), ...parse()];
}

/** Docusaurus may list the labels on `Tabs` itself, and name there the tab to show first. */
function applyTabValues(tabs: Extract<Block, { type: "tabs" }>, { attributes, expressions }: Tag): Block {
  const field = (entry: string, name: string): string | undefined =>
    new RegExp(`${name}: *(["'])(.*?)\\1`).exec(entry)?.[2];
  const labels = new Map(
    (expressions.values ?? "").split("}").map((entry) => [field(entry, "value"), field(entry, "label")]),
  );
  for (const each of tabs.children) {
    const value = each.data?.attributes?.value;
    const label = value && labels.get(value);
    if (label) each.children[0] = { type: "caption", children: [text(label)] };
    if (value && value === attributes.defaultValue) each.selected = true;
    if (each.data) delete each.data.attributes;
  }
  return tabs;
}

export function readInlineComponent(
  { name, attributes }: Tag,
  children: Inline[],
  at: Line,
  context: Context,
): Inline[] {
  const { href = attributes.to, title = attributes.text } = attributes;
  if (name === "Badge") return [element("span", title ? [text(title)] : children, { class: "badge" })];
  if (href && /^Link(?:Button)?$/.test(name)) return [link(href, children)];
  warn(context, at, `The component <${name}> is not run, so only its text is shown.`);
  if (children.length > 0 || !title) return children;
  return [href ? link(href, [text(title)]) : text(title)];
}
