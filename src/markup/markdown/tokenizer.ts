// markdown-it, which MyST and VitePress are built on too, with our rules added. They look up the syntax as they run.
import MarkdownIt, { type StateBlock, type StateInline, type Token } from "markdown-it";
import type { BlockRule, Context, Syntax } from "../context.ts";
import { type Line, type Source, withText } from "../lines.ts";
import type { Block, Inline } from "../nodes.ts";
import { fieldList } from "../rst/lists.ts";
import { ATTRIBUTE_LIST } from "./attributes.ts";
import { createElementRule, isComponent } from "./components.ts";
import { colonFence, definition, displayMath, footnote, mystLine, pageContents, script } from "./containers.ts";
import { INLINE_RULES } from "./inline-rules.ts";
import { abbreviation, callout, embed, slashBlock, tabbed, template, tightHeading } from "./mkdocs.ts";
import { matchAt, scanTag, type Tag } from "./tags.ts";

/** What a token of ours carries. */
export interface Payload {
  blocks?: (first: Line) => Block[];
  inline?: (at: Line) => Inline[];
  tag?: Tag;
  attributes?: string;
}

interface Environment {
  context: Context;
  lines: readonly Line[];
}

/** The first of each pair may interrupt a paragraph. */
const BLOCK_RULES: Record<Syntax, [BlockRule[], BlockRule[]]> = {
  markdown: [[colonFence, footnote, displayMath], []],
  mkdocs: [
    [callout, tabbed, slashBlock, embed, abbreviation, footnote, displayMath],
    [tightHeading, template, pageContents, definition],
  ],
  myst: [
    [colonFence, mystLine, footnote, displayMath],
    [fieldList, definition],
  ],
  vitepress: [[colonFence, footnote, displayMath], [pageContents]],
  mdx: [[colonFence, footnote, displayMath], [script]],
  rst: [[], []],
};

/** The lines of the list item or quotation that is being read, without its indentation. */
function viewSource(state: StateBlock, lines: readonly Line[], start: number, endLine: number): Source {
  const margin = Math.max(state.blkIndent, state.sCount[start] ?? 0);
  const read = (index: number): string => state.getLines(index, index + 1, margin, false).trimEnd();
  return {
    text: (index) => {
      if (index >= endLine) return undefined;
      if (state.isEmpty(index)) return "";
      return index > start && (state.sCount[index] ?? 0) < state.blkIndent ? undefined : read(index);
    },
    slice: (from, to) =>
      lines.slice(from, Math.min(to, endLine)).map((line, index) => withText(line, read(from + index))),
  };
}

function readBlock(state: StateBlock, start: number, endLine: number, silent: boolean): boolean {
  const { context, lines } = state.env.ours as Environment;
  if ((state.sCount[start] ?? 0) - state.blkIndent >= 4) return false;
  const source = viewSource(state, lines, start, endLine);
  const [interrupting, others] = BLOCK_RULES[context.syntax];
  const elements =
    allowsHtml(context) && source.text(start)?.startsWith("<") ? [createElementRule(state, endLine)] : [];
  for (const rule of [...elements, ...interrupting, ...(silent ? [] : others)]) {
    const found = rule(source, start, context);
    if (!found) continue;
    if (silent) return true;
    state.line = Math.min(found.end, endLine);
    const token = state.push("ours", "", 0);
    token.map = [start, state.line];
    token.meta = { blocks: found.read } satisfies Payload;
    return true;
  }
  return false;
}

const ATTRIBUTES = new RegExp(ATTRIBUTE_LIST, "y");

function matchInline({ src, pos }: StateInline, context: Context): { end: number; payload: Payload } | undefined {
  const start = src.charAt(pos);
  for (const rule of INLINE_RULES) {
    if (rule.start !== start || rule.syntaxes?.includes(context.syntax) === false) continue;
    if (rule.pagesOnly && !allowsHtml(context)) continue;
    const match = rule.notAfter?.test(src.charAt(pos - 1)) ? null : matchAt(rule.pattern, src, pos);
    if (match && rule.applies?.(match, context) !== false)
      return { end: pos + match[0].length, payload: { inline: (at) => rule.read(match, at, context) } };
  }
  if (start === "<" && allowsHtml(context)) {
    const tag = scanTag(src, pos);
    return tag && (context.syntax === "mdx" || isComponent(tag, context))
      ? { end: tag.end, payload: { tag } }
      : undefined;
  }
  const takesAttributes = start === "{" && context.syntax !== "markdown" && /[)\]`*_:>]/.test(src.charAt(pos - 1));
  const list = takesAttributes && matchAt(ATTRIBUTES, src, pos);
  return list ? { end: pos + list[0].length, payload: { attributes: list[1] } } : undefined;
}

function readInline(state: StateInline, silent: boolean): boolean {
  const found = matchInline(state, (state.env.ours as Environment).context);
  // While markdown-it looks for the end of a link's text, it would take our brackets for a link within it.
  if (!found || found.end > state.posMax || (silent && state.src[state.pos] === "[")) return false;
  if (!silent) {
    const token = state.push("ours", "", 0);
    token.content = state.src.slice(state.pos, found.end);
    token.meta = { ...found.payload };
  }
  state.pos = found.end;
  return true;
}

function createTokenizer(html: boolean): InstanceType<typeof MarkdownIt> {
  const markdown = new MarkdownIt({ html, linkify: true });
  markdown.linkify.set({ fuzzyLink: false });
  // Addresses stay as written. Whether one is safe is for the renderer to say.
  markdown.normalizeLink = (url) => url;
  markdown.validateLink = () => true;
  markdown.block.ruler.before("table", "ours", readBlock, { alt: ["paragraph", "reference", "blockquote", "list"] });
  markdown.inline.ruler.after("text", "ours", readInline);
  return markdown;
}

const [WITH_HTML, WITHOUT_HTML] = [/* @__PURE__ */ createTokenizer(true), /* @__PURE__ */ createTokenizer(false)];

function allowsHtml({ document }: Context): boolean {
  return document.options.html !== false;
}

export function tokenizeBlocks(lines: readonly Line[], context: Context): Token[] {
  const markdown = allowsHtml(context) ? WITH_HTML : WITHOUT_HTML;
  const tokens: Token[] = [];
  const source = `${lines.map(({ text }) => text).join("\n")}\n`;
  markdown.block.parse(source, markdown, { references: context.document.links, ours: { context, lines } }, tokens);
  return tokens;
}

export function tokenizeInline(source: string, context: Context): Token[] {
  const environment = { references: context.document.links, ours: { context, lines: [] } };
  return (allowsHtml(context) ? WITH_HTML : WITHOUT_HTML).parseInline(source, environment)[0]?.children ?? [];
}
