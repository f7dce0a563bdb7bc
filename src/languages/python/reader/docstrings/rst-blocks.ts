// A forgiving converter: docstrings are rarely valid reStructuredText, and the libraries for Node reject Sphinx's roles
// and directives. What it does not recognise stays as it was written.
import { endOfFence } from "../../../../model/prose.ts";
import { dedent, endOfIndented, endOfParagraph, hanging, withoutBlankEnds } from "./lines.ts";
import { type Convert, fenced, labelled, listItem, quoted } from "./markdown.ts";
import { admonition, directiveAt, directiveToMarkdown } from "./rst-directives.ts";
import { type Definitions, inlineToMarkdown } from "./rst-inline.ts";
import { tableAt } from "./rst-tables.ts";

interface Context {
  lines: readonly string[];
  definitions: Definitions;
  /** The styles of heading met so far, whose order gives their levels. */
  headings: string[];
  convert: Convert;
}

interface Block {
  text: string;
  /** The index of the line after it. */
  end: number;
  isItem?: true;
}

const DEEPEST = 12;
const RULE = /^(?:={3,}|-{3,}|~{3,}|\^{3,}|\*{3,}|\+{3,}|#{3,}|"{3,}|'{3,}|_{3,})$/;
const ITEM = /^([-*+•]|\d{1,3}[.)]|#\.) +(?=\S)/;
const PYTHON =
  /^(?:>>> |import \w|from [\w.]+ import |(?:async )?(?:def|with) .*:$|class \w.*:$|@\w|[\w.]+ = \S|[\w.]+\(.*[(),]$)/m;

const STATEMENT =
  /^(?:assert \w+[.(]|import [\w.]+$|from [\w.]+ import |[\w.]+ = (?:[\w.]+\(|["'[{])|[\w.]+\((?:.*[),])?$)/;

export function blocksToMarkdown(lines: readonly string[], definitions: Definitions, depth = 0): string {
  if (depth > DEEPEST) return fenced(lines.join("\n"), "text");
  const convert = (inner: readonly string[]): string => blocksToMarkdown(inner, definitions, depth + 1);
  const context: Context = { lines, definitions, headings: [], convert };
  let result = "";
  let wasItem = false;
  for (let start = 0; start < lines.length; ) {
    if (!lines[start]) {
      start++;
      continue;
    }
    const { text, end, isItem } = blockAt(context, start);
    if (text) result += (result === "" ? "" : wasItem && isItem && lines[start - 1] ? "\n" : "\n\n") + text;
    [start, wasItem] = [end, isItem ?? false];
  }
  return result;
}

export function looksLikePython(text: string): boolean {
  return PYTHON.test(text);
}

function blockAt(context: Context, start: number): Block {
  for (const read of [heading, preformatted, indented, explicit, item, field, definition]) {
    const block = read(context, start);
    if (block) return block;
  }
  return paragraph(context, start);
}

function heading({ lines, headings, definitions }: Context, start: number): Block | undefined {
  const [first = "", second = "", third] = lines.slice(start, start + 3);
  const hasOverline = RULE.test(first) && second !== "" && third === first;
  if (!hasOverline && RULE.test(first) && !second) return { text: "---", end: start + 1 };
  if (!hasOverline && (!RULE.test(second) || /^(?: |```)/.test(first) || RULE.test(first))) return undefined;
  const style = hasOverline ? first.slice(0, 2) : second.charAt(0);
  if (!headings.includes(style)) headings.push(style);
  const title = inlineToMarkdown((hasOverline ? second : first).trim(), definitions);
  return {
    text: `${"#".repeat(Math.min(6, headings.indexOf(style) + 1))} ${title}`,
    end: start + (hasOverline ? 3 : 2),
  };
}

function preformatted({ lines, definitions }: Context, start: number): Block | undefined {
  const line = lines[start] ?? "";
  const upTo = (end: number, language: string): Block => ({
    text: fenced(lines.slice(start, end).join("\n"), language),
    end,
  });
  const fenceEnd = endOfFence(lines, start);
  if (fenceEnd > start) return { text: dedent(lines.slice(start, fenceEnd)).join("\n"), end: fenceEnd };
  if (line.startsWith(">>>")) {
    let end = endOfParagraph(lines, start);
    while (lines[end + 1]?.startsWith(">>>")) end = endOfParagraph(lines, end + 1);
    return upTo(end, "python");
  }
  // click's `\b` asks that the paragraph below keep its lines.
  if (line === "\b") {
    const end = endOfParagraph(lines, start);
    return { text: end > start + 1 ? fenced(lines.slice(start + 1, end).join("\n"), "text") : "", end };
  }
  // Code that its author did not mark, which would otherwise run together as one line of prose.
  const end = STATEMENT.test(line) ? endOfParagraph(lines, start) : start;
  const isCode = end > start + 1 || (end > start && lines[start - 2]?.endsWith(":"));
  if (isCode && lines.slice(start, end).every((next) => STATEMENT.test(next) || /^[ #)\]}]/.test(next)))
    return upTo(end, "python");
  return tableAt(lines, start, (cell) => inlineToMarkdown(cell, definitions));
}

/** By the standard a quotation, but authors indent lists, examples and little tables too. */
function indented({ lines, convert }: Context, start: number): Block | undefined {
  if (!lines[start]?.startsWith(" ")) return undefined;
  const end = endOfIndented(lines, start);
  const inner = dedent(lines.slice(start, end));
  const text = inner.join("\n");
  if (ITEM.test(text) || /^(?:>>>|\.\. |```|:\w|=+ +=|\+--)/.test(text)) return { text: convert(inner), end };
  const isProse =
    !looksLikePython(text) &&
    (/``|:`/.test(text) || /^\p{L}[\p{L},']* [\p{L} ,'-]{12}/u.test(text)) &&
    !/\w {3}/.test(text);
  return { text: isProse ? quoted(convert(inner)) : literal(inner), end };
}

function literal(lines: readonly string[]): string {
  const code = withoutBlankEnds(dedent(lines)).join("\n");
  return fenced(code, looksLikePython(code) ? "python" : "text");
}

/** Directives, footnotes, link targets and comments, and MkDocs' `!!! note`. */
function explicit({ lines, convert }: Context, start: number): Block | undefined {
  const line = lines[start] ?? "";
  if (!/^(?:\.\.(?: |$)|!!! \w|__ http)/.test(line)) return undefined;
  const end = endOfIndented(lines, start + 1);
  const body = lines.slice(start + 1, end);
  const directive = directiveAt(lines, start);
  if (directive) return { text: directiveToMarkdown(directive, convert), end };
  const [, kind, title] = /^!!! (\w+) *(.*)/.exec(line) ?? [];
  if (kind) return { text: admonition(title?.replaceAll('"', "") || kind, convert(dedent(body))), end };
  const [, note, first = ""] = /^\.\. \[([^\]]+)\] *(.*)/.exec(line) ?? [];
  if (note) return { text: labelled(`\\[${note}\\]`, convert(hanging(first, body))), end };
  // With one colon, `.. note: text` is a comment by the standard, but its author meant it to be read.
  const [, name, text = ""] = /^\.\. (note|warning|seealso): +(.*)/i.exec(line) ?? [];
  const url = /^(?:\.\. __:|__) (http\S+)$/.exec(line)?.[1];
  return { text: name ? admonition(name, convert(hanging(text, body))) : (url ?? ""), end };
}

function item({ lines, convert }: Context, start: number): Block | undefined {
  const [lead, marker] = ITEM.exec(lines[start] ?? "") ?? [];
  if (!lead || !marker) return undefined;
  let end = start + 1;
  // As in Markdown, an item's first paragraph may go on at the margin.
  while (lines[end] && !lines[end]?.startsWith(" ") && !ITEM.test(lines[end] ?? "") && !opensBlock(lines, end)) end++;
  const opening = [lines[start]?.slice(lead.length) ?? "", ...lines.slice(start + 1, end)];
  const rest = lines.slice(end, endOfIndented(lines, end));
  const text = convert([...opening.slice(0, -1), ...hanging(opening.at(-1) ?? "", rest)]);
  return { text: listItem(text, marker.replace("•", "-").replace("#", "1")), end: end + rest.length, isItem: true };
}

function field({ lines, convert }: Context, start: number): Block | undefined {
  const [, name, first = ""] = /^:(\w[^:`]{0,80}):(?: +(.*))?$/s.exec(lines[start] ?? "") ?? [];
  if (!name) return undefined;
  const end = endOfIndented(lines, start + 1);
  const label = `**${name.charAt(0).toUpperCase()}${name.slice(1)}:**`;
  return { text: listItem(labelled(label, convert(hanging(first, lines.slice(start + 1, end))))), end, isItem: true };
}

/** A term with its meaning indented right below. A long line is rather prose with a hanging indent. */
function definition({ lines, convert, definitions }: Context, start: number): Block | undefined {
  const term = lines[start] ?? "";
  if (!lines[start + 1]?.startsWith("  ") || /[:.,;({[]$|^[#>|<]/.test(term) || term.split(" ").length > 5)
    return undefined;
  const end = endOfIndented(lines, start + 1);
  const name = inlineToMarkdown(term, definitions);
  const text = labelled(/[`*]/.test(name) ? `${name}:` : `**${name}:**`, convert(dedent(lines.slice(start + 1, end))));
  return { text: listItem(text), end, isItem: true };
}

function paragraph({ lines, definitions }: Context, start: number): Block {
  let end = start + 1;
  while (lines[end] && !opensBlock(lines, end) && !(lines[end - 1]?.endsWith(":") && lines[end]?.startsWith(" ")))
    end++;
  const text = lines
    .slice(start, end)
    .map((line) => line.replace(/^\| (?=[^|]*$)(.*)/, "$1\\"))
    .join("\n");
  const inline = (prose: string): string =>
    inlineToMarkdown(
      prose.replace(/\\$/, (mark) => (lines[end - 1]?.startsWith("| ") ? "" : mark)),
      definitions,
    );
  if (!text.endsWith("::")) return { text: inline(text), end };
  const codeEnd = endOfIndented(lines, end);
  const lead = text.at(-3)?.trim() ? text.slice(0, -1) : text.slice(0, -2).trimEnd();
  return { text: `${inline(lead)}\n\n${codeEnd > end ? literal(lines.slice(end, codeEnd)) : ""}`.trim(), end: codeEnd };
}

function opensBlock(lines: readonly string[], index: number): boolean {
  const line = lines[index] ?? "";
  return line === "\b" || /^ *(?:>>> |\.\. (?:_|[\w-]+::))/.test(line) || endOfFence(lines, index) > index;
}
