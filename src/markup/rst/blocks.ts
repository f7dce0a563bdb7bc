// A forgiving parser of reStructuredText: docstrings and changelogs are rarely valid, and must still read well.
import type { Heading } from "mdast";
import { toDocutilsId } from "../anchors.ts";
import { code, element, flow, groupTabs, paragraph } from "../build.ts";
import { type BlockRule, type Context, deferInline, locate, type Parser, parseBlocks } from "../context.ts";
import { dedent, endOfIndented, findLine, type Line, skipBlank, toSource, withText } from "../lines.ts";
import type { Block, Inline } from "../nodes.ts";
import { normalizeName } from "../sphinx/roles.ts";
import { explicit } from "./explicit.ts";
import { parseRstInline } from "./inline.ts";
import { definitionList, fieldList, list, optionList } from "./lists.ts";
import { gridTable, simpleTable } from "./tables.ts";

function isRule(text: string): boolean {
  return /^[!-/:-@[-`{-~]/.test(text) && text === text.charAt(0).repeat(text.length);
}

const heading: BlockRule = (source, start, context) => {
  const [first = "", second = "", third] = [0, 1, 2].map((offset) => source.text(start + offset));
  const hasOverline = isRule(first) && first.length > 2 && !!second && third === first && first !== "```";
  if (!hasOverline && isRule(first) && first.length > 3 && !second)
    return { end: start + 1, read: () => [{ type: "thematicBreak" }] };
  const hasUnderline = isRule(second) && (second.length >= first.length || /^(?:[^`.:]{3}|.{4})/.test(second));
  if (!hasOverline && (!hasUnderline || first.startsWith(" ") || isRule(first) || first.startsWith("```")))
    return undefined;
  const read = (at: Line): Block[] => {
    const { headingStyles, targets } = context.document;
    const style = hasOverline ? first.slice(0, 2) : second.charAt(0);
    if (!headingStyles.includes(style)) headingStyles.push(style);
    const title = (hasOverline ? second : first).trim();
    if (!targets.has(normalizeName(title))) targets.set(normalizeName(title), `#${toDocutilsId(title)}`);
    // Within a page of MyST, the page has its title already.
    const above = context.document.options.syntax === "rst" ? 1 : 2;
    const depth = Math.min(6, headingStyles.indexOf(style) + above) as Heading["depth"];
    return [{ type: "heading", depth, children: deferInline([withText(at, title)], context) }];
  };
  return { end: start + (hasOverline ? 3 : 2), read };
};

const quotation: BlockRule = (source, start, context) => {
  if (!source.text(start)?.startsWith(" ")) return undefined;
  const end = endOfIndented(source, start);
  const read = (): Block[] => {
    const blocks = parseBlocks(dedent(source.slice(start, end)), context);
    // Authors indent lists, tables and examples without meaning to quote them.
    return blocks.some(({ type }) => type === "paragraph") ? [{ type: "blockquote", children: flow(blocks) }] : blocks;
  };
  return { end, read };
};

const doctest: BlockRule = (source, start) => {
  if (!/^>>>(?: |$)/.test(source.text(start) ?? "")) return undefined;
  const end = findLine(source, start, (text) => !text);
  return { end, read: () => [code(source.slice(start, end), "pycon")] };
};

/** No part of the standard, but common in docstrings. */
const fence: BlockRule = (source, start) => {
  const [opening, language] = /^``` ?([\w+-]*)$/.exec(source.text(start) ?? "") ?? [];
  if (!opening) return undefined;
  const last = findLine(source, start + 1, (text) => text === "```");
  return { end: last + 1, read: () => [code(source.slice(start + 1, last), language)] };
};

const lineBlock: BlockRule = (source, start, context) => {
  if (!/^\|(?: |$)/.test(source.text(start) ?? "")) return undefined;
  const end = findLine(source, start, (text) => !/^(?:\|(?: |$)| )/.test(text));
  const read = (): Block[] => {
    const rows: Line[][] = [];
    for (const line of source.slice(start, end)) {
      if (line.text.startsWith(" ")) rows.at(-1)?.push(withText(line, line.text.trim()));
      else
        rows.push([
          withText(
            line,
            line.text.slice(2).replace(/^ +/, (indent) => "\u00a0".repeat(indent.length)),
          ),
        ]);
    }
    const toRow = (row: Line[]): Inline[] => [{ type: "break" }, element("span", deferInline(row, context))];
    return [paragraph(rows.flatMap(toRow).slice(1))];
  };
  return { end, read };
};

const prose: BlockRule = (source, start, context) => {
  const last = findLine(
    source,
    start + 1,
    (text) =>
      !text || /^(?: |>>> |```|\.\. (?:_|[\w:-]+::)|:(?:param|returns?|raises?|r?type)\b[^`]*:(?: |$))/.test(text),
  );
  const isLiteralNext = /(?<!\\)::$/.test(source.text(last - 1) ?? "");
  let end = isLiteralNext ? endOfIndented(source, last) : last;
  const next = skipBlank(source, last);
  // A literal block may stay at the margin if each line begins with the same mark.
  const mark = isLiteralNext && end === last && /^[>$%#!]/.exec(source.text(next) ?? "")?.[0];
  if (mark) end = findLine(source, next, (text) => !text.startsWith(mark));
  const read = (): Block[] => {
    const lines = source.slice(start, last);
    const closing = isLiteralNext && lines.pop();
    if (closing) {
      const { text } = closing;
      const rest = text.at(-3)?.trim() ? text.slice(0, -1) : text.slice(0, -2).trimEnd();
      if (rest) lines.push(withText(closing, rest));
    }
    const blocks: Block[] =
      lines.length > 0 ? locate([paragraph(deferInline(lines, context))], lines[0], lines.at(-1)) : [];
    if (end === last) return blocks;
    // Sphinx takes a literal block for Python unless told otherwise.
    const literal = code(dedent(source.slice(last, end)), context.document.language);
    literal.lang ??= literal.value.startsWith(">>>") ? "pycon" : "python";
    return [...blocks, literal];
  };
  return { end, read };
};

const RULES = [
  quotation,
  explicit,
  gridTable,
  simpleTable,
  fence,
  heading,
  list,
  fieldList,
  optionList,
  doctest,
  lineBlock,
  definitionList,
  prose,
];

function parseRstBlocks(lines: readonly Line[], context: Context): Block[] {
  const source = toSource(lines);
  const blocks: Block[] = [];
  for (let start = skipBlank(source, 0); start < lines.length; start = skipBlank(source, start)) {
    const first = lines[start];
    for (const rule of RULES) {
      const found = rule(source, start, context);
      if (!found || !first) continue;
      for (const block of locate(found.read(first), first, lines[found.end - 1])) blocks.push(block);
      start = found.end;
      break;
    }
  }
  return groupTabs(blocks);
}

export const rstParser: Parser = { blocks: parseRstBlocks, inline: parseRstInline };
