// The blocks that several kinds of Markdown share.
import { admonition, caption, flow, groupTabs, tab } from "../build.ts";
import { type BlockRule, type Context, deferInline, locate, parseBlocks, warn } from "../context.ts";
import { dedent, endOfIndented, findLine, joinLines, type Line, type Source, skipBlank, withText } from "../lines.ts";
import type { Block, DefinitionList } from "../nodes.ts";
import { label } from "../sphinx/directives.ts";
import { parseAttributes } from "./attributes.ts";
import { readMystDirective } from "./fences.ts";

/** The line that closes a `:::` container, past code blocks and the containers within it. */
function findClosing(source: Source, start: number, length: number): number {
  const open = [length];
  let fence = "";
  return findLine(source, start + 1, (line) => {
    const text = line.trimStart();
    const marks = /^(?:`{3,}(?!.*`)|~{3,}|:{3,})/.exec(text)?.[0];
    if (!marks) return false;
    if (fence) fence = text === marks && marks.startsWith(fence) ? "" : fence;
    else if (!marks.startsWith(":")) fence = marks;
    else if (text !== marks) open.push(marks.length);
    else if (marks.length >= length && marks.length > (open.at(-1) ?? 0)) return true;
    else if (marks.length >= (open.at(-1) ?? 0)) open.pop();
    return open.length === 0;
  });
}

const KINDS = /^(?:note|tip|info|warning|danger|caution|important|details|success|secondary|hint|error|attention)$/;

export const colonFence: BlockRule = (source, start, context) => {
  const [, colons, info = ""] = /^(:{3,}) *([\w{].*)/.exec(source.text(start) ?? "") ?? [];
  if (!colons) return undefined;
  const isOneLine = / :{3,}$/.test(info);
  const last = isOneLine ? start : findClosing(source, start, colons.length);
  const isClosed = source.text(last) !== undefined;
  const read = (at: Line): Block[] => {
    if (!isClosed) warn(context, at, `Nothing closes this block. End it with a line of "${colons}".`);
    if (isOneLine)
      return readContainer(info.split(" ")[0] ?? "", at, [withText(at, info.replace(/^\S+|:+$/g, "").trim())], context);
    const lines = source.slice(start + 1, last);
    return readMystDirective(info, at, lines, context) ?? readContainer(info, at, lines, context);
  };
  return { end: isClosed ? last + 1 : last, read };
};

function readContainer(info: string, at: Line, lines: Line[], context: Context): Block[] {
  const [, written = "", rest = ""] = /^([\w-]*) *(.*)/.exec(info) ?? [];
  const name = written.toLowerCase();
  const braces = /\{[^{}]*\}$/.exec(rest)?.[0] ?? "";
  const title = rest
    .slice(0, rest.length - braces.length)
    .trim()
    .replace(/^\[(.*)\]$/, "$1");
  const children = parseBlocks(lines, context);
  if (name === "code-group") return groupTabs(children.map(toCodeTab));
  if (name === "raw" || name === "v-pre") return children;
  if (!KINDS.test(name)) warn(context, at, `The container "${written}" is unknown, so it is shown as a note.`);
  const node = admonition(name || "note", title ? caption(title, at, context) : undefined, children);
  return [name === "details" ? { ...node, collapsed: !("open" in parseAttributes(braces)) } : node];
}

function toCodeTab(block: Block): Block {
  if (block.type !== "code") return block;
  const { title, ...rest } = block;
  return {
    ...tab(title ?? block.data?.file?.split("/").at(-1) ?? block.lang ?? "Code", [rest]),
    position: block.position,
  };
}

export const displayMath: BlockRule = (source, start, { syntax }) => {
  const opening = source.text(start) ?? "";
  const environment = /^\\begin\{([a-zA-Z*]+)\}/.exec(opening)?.[1];
  const isBracket = syntax === "mkdocs" && opening.startsWith("\\[");
  const closing = opening.startsWith("$$") ? "$$" : environment ? `\\end{${environment}}` : isBracket ? "\\]" : "";
  if (!closing) return undefined;
  const last = opening.includes(closing, 2)
    ? start
    : findLine(
        source,
        start + 1,
        (text) => !text || text.includes(closing) || (text.startsWith(opening.slice(0, 2)) && !environment),
      );
  // MyST may name the equation behind it.
  if (
    !source
      .text(last)
      ?.replace(/ \([\w:-]+\)$/, "")
      .endsWith(closing)
  )
    return undefined;
  const read = (): Block[] => {
    const value = joinLines(source.slice(start, last + 1));
    return [{ type: "math", value: environment ? value : value.slice(2, value.lastIndexOf(closing)).trim() }];
  };
  return { end: last + 1, read };
};

/** The lines of an item that may go on at the margin until a blank line, and indented after that. */
function takeItem(source: Source, start: number, width: number): { end: number; lines: () => Line[] } {
  const lazy = findLine(source, start + 1, (text) => !/^(?:[\w(*`]|\[[^^])/.test(text) || text.startsWith("```"));
  const isNextTerm = lazy > start + 1 && source.text(lazy)?.startsWith(": ");
  const middle = isNextTerm ? lazy - 1 : lazy;
  const end = endOfIndented(source, middle, 2);
  const lines = (): Line[] => [
    ...source.slice(start, middle).map((line, index) => (index ? line : withText(line, line.text.slice(width)))),
    ...dedent(source.slice(middle, end), 4),
  ];
  return { end, lines };
}

export const footnote: BlockRule = (source, start, context) => {
  const [marker, name] = /^\[\^([^\]\s]+)\]: */.exec(source.text(start) ?? "") ?? [];
  if (!marker || !name) return undefined;
  const { end, lines } = takeItem(source, start, marker.length);
  const read = (): Block[] => {
    const identifier = name.toLowerCase();
    context.document.targets.set(`^${identifier}`, "");
    return [{ type: "footnoteDefinition", identifier, label: name, children: flow(parseBlocks(lines(), context)) }];
  };
  return { end, read };
};

const MEANING = /^ {0,3}: +(?=\S)/;

export const definition: BlockRule = (source, start, context) => {
  if (/^(?:[#>|]|[-*+] |\d+\. |```|~~~|: )/.test(source.text(start) ?? "")) return undefined;
  let termsEnd = start + 1;
  while (termsEnd < start + 5 && source.text(termsEnd) && !MEANING.test(source.text(termsEnd) ?? "")) termsEnd++;
  const meanings: (() => Line[])[] = [];
  let end = termsEnd;
  for (;;) {
    const index = skipBlank(source, end);
    const marker = MEANING.exec(source.text(index) ?? "");
    if (!marker) break;
    const item = takeItem(source, index, marker[0].length);
    meanings.push(item.lines);
    end = item.end;
  }
  const read = (): Block[] => {
    const children: DefinitionList["children"] = [];
    for (const line of source.slice(start, termsEnd))
      children.push(...locate([{ type: "definitionTerm" as const, children: deferInline([line], context) }], line));
    for (const lines of meanings)
      children.push({ type: "definitionDescription", children: parseBlocks(lines(), context) });
    return [{ type: "definitionList", children }];
  };
  return meanings.length > 0 ? { end, read } : undefined;
};

export const pageContents: BlockRule = (source, start) =>
  /^(?:\[TOC\]|\[\[toc\]\])$/.test(source.text(start) ?? "")
    ? { end: start + 1, read: () => [{ type: "pageContents" }] }
    : undefined;

/** MyST's targets, comments and block breaks. */
export const mystLine: BlockRule = (source, start) => {
  const [line, name] = /^(?:\((.{1,200})\)=$|%|\+\+\+)/.exec(source.text(start) ?? "") ?? [];
  return line ? { end: start + 1, read: () => (name ? [label(name)] : []) } : undefined;
};

/** MDX's imports, exports and comments. */
export const script: BlockRule = (source, start) => {
  const opening = source.text(start) ?? "";
  if (opening.startsWith("{/*")) {
    const last = findLine(source, start, (text) => text.includes("*/}"));
    return source.text(last)?.endsWith("*/}") ? { end: last + 1, read: () => [] } : undefined;
  }
  if (
    !/^(?:import (?:["'{*]|\w+(?:,| from ))|export (?:const|let|var|function|default|async|class|[{*]))/.test(opening)
  )
    return undefined;
  let depth = 0;
  const end = findLine(source, start, (text) => {
    depth += text.replace(/[^({[]/g, "").length - text.replace(/[^)}\]]/g, "").length;
    return !text && depth <= 0;
  });
  return { end, read: () => [] };
};
