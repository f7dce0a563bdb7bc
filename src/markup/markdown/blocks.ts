// Turns markdown-it's flat list of block tokens into nodes.
import type { Token } from "markdown-it";
import type { AlignType, Heading, ListItem, TableRow } from "mdast";
import { admonition, caption, code, flow, groupTabs, listItem, paragraph } from "../build.ts";
import { type Context, deferInline, locate, parseBlocks } from "../context.ts";
import { dedent, type Line, withText } from "../lines.ts";
import type { Block } from "../nodes.ts";
import { ATTRIBUTE_LIST, addAttributes, parseAttributes } from "./attributes.ts";
import { readCode, readMystDirective } from "./fences.ts";
import { type Payload, tokenizeBlocks } from "./tokenizer.ts";

interface Branch {
  token: Token;
  children: Branch[];
}

interface Reading {
  lines: readonly Line[];
  context: Context;
}

export function parseMarkdownBlocks(lines: readonly Line[], context: Context): Block[] {
  const roots: Branch[] = [];
  const open: Branch[] = [];
  for (const token of tokenizeBlocks(lines, context)) {
    if (token.nesting === -1) open.pop();
    else {
      const branch = { token, children: [] };
      (open.at(-1)?.children ?? roots).push(branch);
      if (token.nesting === 1) open.push(branch);
    }
  }
  return convertAll(roots, { lines, context });
}

const LONE_ATTRIBUTES = new RegExp(`^${ATTRIBUTE_LIST}$`);
const HEADING_ATTRIBUTES = new RegExp(`(?:\\\\?${ATTRIBUTE_LIST}|\\{/\\* ?(#[\\w-]+) ?\\*/\\})$`);

function convertAll(branches: Branch[], reading: Reading): Block[] {
  const blocks: Block[] = [];
  for (const branch of branches) {
    const [start = 0, end = 0] = branch.token.map ?? [];
    const first = reading.lines[start];
    for (const block of first ? locate(convert(branch, first, reading), first, reading.lines[end - 1]) : []) {
      const last = blocks.at(-1);
      // To Python-Markdown, another bullet does not begin another list.
      const isSameList =
        reading.context.syntax === "mkdocs" &&
        last?.type === "list" &&
        block.type === "list" &&
        last.ordered === block.ordered;
      if (isSameList) last.children = last.children.concat(block.children);
      else if (last?.type === "definitionList" && block.type === "definitionList")
        last.children.push(...block.children);
      else blocks.push(block);
    }
  }
  return groupTabs(blocks);
}

/** The token's text, line by line, at the places that it came from. */
function linesOf({ content, map }: Token, { lines }: Reading, skip = 0): Line[] {
  return content
    .replace(/\n$/, "")
    .split("\n")
    .flatMap((text, index) => {
      const line = map && lines[map[0] + skip + index];
      return line ? [withText(line, text)] : [];
    });
}

function convert(branch: Branch, first: Line, reading: Reading): Block[] {
  const { token, children } = branch;
  const { context } = reading;
  const inner = children[0]?.token ?? token;
  switch (token.type) {
    case "paragraph_open":
      return readParagraph(linesOf(inner, reading), context);
    case "heading_open":
      return [readHeading(Number(token.tag.slice(1)) as Heading["depth"], inner.content, first, context)];
    case "blockquote_open":
      return [readQuotation(children, first, reading)];
    case "bullet_list_open":
    case "ordered_list_open": {
      const ordered = token.tag === "ol";
      const spread = children.some((item) => item.children.some(({ token }) => token.tag === "p" && !token.hidden));
      const start = ordered ? Number(token.attrGet("start") ?? 1) : undefined;
      return [{ type: "list", ordered, start, spread, children: children.flatMap((item) => readItem(item, reading)) }];
    }
    case "table_open":
      return [
        readTable(
          children.flatMap((section) => section.children),
          first,
          reading,
        ),
      ];
    case "fence": {
      const info = token.info.trim();
      const lines = linesOf(token, reading, 1);
      if (context.syntax === "mdx" && info === "mdx-code-block") return parseBlocks(lines, context);
      return readMystDirective(info, first, lines, context) ?? [readCode(info, restoreTabs(lines, info), context)];
    }
    case "code_block": {
      const lines = linesOf(token, reading);
      // MDX has no indented code, and superfences finds a fence at any depth.
      if (context.syntax === "mdx" || (context.syntax === "mkdocs" && /^ *(?:```|~~~)/.test(token.content)))
        return parseBlocks(dedent(lines), context);
      // Python-Markdown indents a list's content by four, whatever the width of the bullet.
      return [code(context.syntax === "mkdocs" && token.level > 0 ? dedent(lines, 2) : lines)];
    }
    case "html_block":
      return [{ type: "html", value: token.content.trimEnd() }];
    case "hr":
      return [{ type: "thematicBreak" }];
    default:
      return (token.meta as Payload | null)?.blocks?.(first) ?? [];
  }
}

/** Only to make are tabs and spaces not the same. */
function restoreTabs(lines: Line[], info: string): Line[] {
  if (!/^(?:make|makefile|tsv)\b/i.test(info)) return lines;
  return lines.map((line) => (line.written?.includes("\t") ? withText(line, line.written.replace(/^ +/, "")) : line));
}

function readParagraph(lines: Line[], context: Context): Block[] {
  // Python-Markdown has the attributes below the paragraph, and MyST above.
  const index = context.syntax === "myst" ? 0 : lines.length - 1;
  const list = context.syntax === "markdown" ? undefined : LONE_ATTRIBUTES.exec(lines[index]?.text.trim() ?? "")?.[1];
  const content = list ? lines.toSpliced(index, 1) : lines;
  const node = paragraph(deferInline(content, context));
  if (list) addAttributes(node, parseAttributes(list));
  return content.length > 0 || node.data?.attributes?.id ? [node] : [];
}

function readHeading(depth: Heading["depth"], title: string, at: Line, context: Context): Heading {
  const match = HEADING_ATTRIBUTES.exec(title);
  const { id, ...attributes } = parseAttributes(match?.[1] ?? match?.[2] ?? "");
  const children = deferInline([withText(at, title.slice(0, match?.index).trimEnd())], context);
  const node: Heading = { type: "heading", depth, ...(id && { id }), children };
  if (Object.keys(attributes).length > 0) addAttributes(node, attributes);
  return node;
}

/** Takes a marker off the start of a branch's first paragraph, and the paragraph too if nothing is left. */
function takeMarker(branches: Branch[], pattern: RegExp): RegExpExecArray | undefined {
  const inline = branches[0]?.token.type === "paragraph_open" ? branches[0].children[0]?.token : undefined;
  const match = inline && pattern.exec(inline.content);
  if (!inline || !match) return undefined;
  inline.content = inline.content.slice(match[0].length);
  if (inline.map && match[0].endsWith("\n")) inline.map = [inline.map[0] + 1, inline.map[1]];
  if (!inline.content) branches.shift();
  return match;
}

function readQuotation(branches: Branch[], at: Line, reading: Reading): Block {
  const [, kind, fold, title] = takeMarker(branches, /^\[!(\w+)\]([+-]?) *(.*)\n?/) ?? [];
  const children = convertAll(branches, reading);
  if (!kind) return { type: "blockquote", children: flow(children) };
  const node = admonition(kind.toLowerCase(), title ? caption(title, at, reading.context) : undefined, children);
  return fold ? { ...node, collapsed: fold === "-" } : node;
}

function readItem({ token, children }: Branch, reading: Reading): ListItem[] {
  const box = takeMarker(children, /^\[([ xX])\] +/)?.[1];
  const item = { ...listItem(convertAll(children, reading)), ...(box && { checked: box !== " " }) };
  return locate([item], reading.lines[token.map?.[0] ?? 0], reading.lines[(token.map?.[1] ?? 0) - 1]);
}

function readTable(rows: Branch[], first: Line, { lines, context }: Reading): Block {
  const toAlign = ({ token }: Branch): AlignType =>
    (/left|right|center/.exec(`${token.attrGet("style")}`)?.[0] as AlignType) ?? null;
  const toRow = ({ token, children }: Branch): TableRow[] => {
    const at = lines[token.map?.[0] ?? 0] ?? first;
    const cells = children.map((cell) =>
      deferInline([{ ...at, text: cell.children[0]?.token.content ?? "" }], context),
    );
    return locate<TableRow>(
      [{ type: "tableRow", children: cells.map((cell) => ({ type: "tableCell", children: cell })) }],
      at,
    );
  };
  return { type: "table", align: rows[0]?.children.map(toAlign), children: rows.flatMap(toRow) };
}
