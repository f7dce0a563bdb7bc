// Includes that work on lines before anything is parsed, and so within code blocks too.
import { type Context, type IncludeRequest, warn } from "../context.ts";
import { readInclude } from "../include.ts";
import { dedent, indentOf, type Line, parseRanges, withText } from "../lines.ts";

const SECTION = /(?<!;)-8<-+ +\[ *(start|end) *: *([\w-]+) *\]/;
const REGION = /#(end)?region\b *([\w-]*)/;

export function expandSnippets(lines: readonly Line[], context: Context): Line[] {
  if (context.syntax !== "mkdocs" && context.syntax !== "vitepress") return [...lines];
  let isInList = false;
  return lines.flatMap((line) => {
    const text = line.text.trimStart();
    const indent = (found: Line[]): Line[] =>
      found.map((each) => withText(each, each.text && " ".repeat(indentOf(line.text)) + each.text));
    if (context.syntax === "vitepress") return indent(readVitePress(text, line, context) ?? [withText(line, text)]);
    if (/^;+-+8<-/.test(text)) return [withText(line, line.text.replace(";", ""))];
    if (/^-+8<-+$/.test(text)) {
      isInList = !isInList;
      return [];
    }
    const snippet = isInList ? text : /^-+8<-+ +(["'])(.+)\1$/.exec(text)?.[2];
    if (snippet) return snippet.startsWith(";") ? [] : indent(readSnippet(snippet, line, context));
    const found = readPluginInclude(text, line, context);
    return found ? indent(found) : SECTION.test(text) ? [] : [line];
  });
}

function include(
  path: string,
  base: IncludeRequest["base"],
  at: Line,
  context: Context,
  select: (lines: Line[]) => Line[] | undefined,
): Line[] {
  const file = readInclude(path, base, at, context);
  const lines = file && select(file.lines);
  if (file && !lines) warn(context, at, `"${path}" does not hold the part that is to be included.`);
  return file && lines ? expandSnippets(lines, file.context) : [];
}

function between(
  lines: Line[],
  isStart: (text: string) => boolean,
  isEnd: (text: string) => boolean,
): Line[] | undefined {
  const start = lines.findIndex(({ text }) => isStart(text));
  const end = lines.findIndex(({ text }, index) => index > start && isEnd(text));
  return start < 0 ? undefined : lines.slice(start + 1, end < 0 ? undefined : end);
}

function pick(lines: Line[], ranges: string): Line[] {
  return parseRanges(ranges, lines.length).flatMap((number) => lines[number - 1] ?? []);
}

function readSnippet(snippet: string, at: Line, context: Context): Line[] {
  const [, path = snippet, ranges, section] = /^([^:]+):(?:([\d:,]+)|([a-z][\w-]*))$/i.exec(snippet) ?? [];
  const is = (edge: string) => (text: string) => SECTION.exec(text)?.slice(1).join() === `${edge},${section}`;
  return include(path, "snippets", at, context, (lines) => {
    if (section) return between(lines, is("start"), is("end"));
    // One number is the line to start from.
    return ranges
      ? pick(
          lines,
          ranges
            .split(",")
            .map((range) => (range.includes(":") ? range.replace(":", "-") : `${range}-`))
            .join(),
        )
      : lines;
  });
}

/** markdown-include's `{!path!}`, and the include-markdown plugin's `{% include "path" %}`. */
function readPluginInclude(text: string, at: Line, context: Context): Line[] | undefined {
  const [, short, ranges] = /^\{!>? ?([^\s!]+) ?!(?:lines=([\d -]+))?\}$/.exec(text) ?? [];
  if (short) return include(short, "snippets", at, context, (lines) => (ranges ? pick(lines, ranges) : lines));
  const [, path, options = ""] = /^\{%-? *include(?:-markdown)? +["']([^"']+)["'](.*)%\}$/.exec(text) ?? [];
  if (!path) return undefined;
  const [start, end] = ["start", "end"].map((name) => new RegExp(`\\b${name}=(["'])(.*?)\\1`).exec(options)?.[2]);
  const isEnd = (text: string): boolean => !!end && text.includes(end);
  return include(path, path.startsWith(".") ? "file" : "docs", at, context, (lines) =>
    between(start ? lines : [at, ...lines], (text) => text.includes(start ?? ""), isEnd),
  );
}

function readVitePress(text: string, at: Line, context: Context): Line[] | undefined {
  const [, page, file] = /^(?:<!-- ?@include: ?(.+)-->|<<< +(.+))$/.exec(text) ?? [];
  const [, root, path, region, braces = "", title = ""] =
    /^(@\/?)?([^\s#{[]+)(?:#([\w-]+))? ?(?:\{([^}]*)\})? ?(\[.*\])?$/.exec((page ?? file ?? "").trim()) ?? [];
  if (!path) return undefined;
  const isStart = (text: string): boolean => REGION.exec(text)?.slice(1).join() === `,${region}`;
  const isEnd = (text: string): boolean => ["end,", `end,${region}`].includes(REGION.exec(text)?.slice(1).join() ?? "");
  const lines = include(path, root ? "docs" : "file", at, context, (all) => {
    const part = region ? between(all, isStart, isEnd) : all;
    return part && dedent(page && braces ? pick(part, braces.replace(",", "-")) : part);
  });
  if (page || lines.length === 0) return lines;
  const language = /[a-z][\w#+-]*/i.exec(braces)?.[0] ?? /\.(\w+)$/.exec(path)?.[1] ?? "text";
  const fence = "`".repeat(12);
  const marked = /^[\d,-]+/.exec(braces)?.[0];
  return [withText(at, `${fence}${language}${marked ? `{${marked}}` : ""} ${title}`), ...lines, withText(at, fence)];
}
