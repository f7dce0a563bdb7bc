// Code blocks, and the directives that read other files.
import type { Code } from "mdast";
import { code } from "../build.ts";
import { type Context, parseBlocks, warn } from "../context.ts";
import { readInclude } from "../include.ts";
import { dedent, indentOf, joinLines, type Line, parseRanges, withText } from "../lines.ts";
import { contentOf, type Directive, type DirectiveReader, type DirectiveTable, toNumber } from "./directive.ts";

function decorate(lines: readonly Line[], language: string | undefined, { options, argument }: Directive): Code {
  const node = code("dedent" in options ? dedent(lines, toNumber(options.dedent)) : lines, language);
  const marked = options["emphasize-lines"];
  if ("caption" in options) node.title = options.caption || argument;
  if (marked) node.markedLines = parseRanges(marked, lines.length);
  if (["linenos", "lineno-start", "number-lines"].some((name) => name in options))
    node.firstNumber = toNumber(options["lineno-start"] ?? options["number-lines"]) ?? 1;
  if ("lineno-match" in options) node.firstNumber = lines[0]?.number;
  return node;
}

const codeBlock: DirectiveReader = (directive, { document }) => {
  const { at, lead, body } = directive;
  // Authors leave out the blank line above the code.
  const lines = contentOf({ at, lead: at.text ? lead.slice(1) : lead, body });
  return [decorate(lines, at.text || document.language, directive)];
};

const doctest: DirectiveReader = (directive) => {
  if ("hide" in directive.options) return [];
  const language = { doctest: "pycon", testoutput: "text" }[directive.name] ?? "python";
  const lines = directive.body.length > 0 ? directive.body : directive.lead;
  const hideFlags = (line: Line): Line =>
    withText(line, line.text.replace(/# *doctest:.*|^<BLANKLINE>$/, "").trimEnd());
  return [decorate(lines.map(hideFlags), language, directive)];
};

export function includeFor({ at }: Directive, path: string, context: Context): ReturnType<typeof readInclude> {
  return path.startsWith("/")
    ? readInclude(path.slice(1), "docs", at, context)
    : readInclude(path, "file", at, context);
}

/** Cuts at the texts that the options name. `include` cuts within a line, and `literalinclude` between lines. */
function cut(all: Line[], { name, options, at, argument }: Directive, context: Context): Line[] {
  let lines = all;
  for (const option of ["start-after", "start-at", "end-before", "end-at"]) {
    const mark = options[option];
    if (!mark) continue;
    const index = lines.findIndex(({ text }) => text.includes(mark));
    const line = lines[index];
    if (!line) {
      warn(context, at, `"${argument}" does not hold the text "${mark}" that ${option} names.`);
      return [];
    }
    const column = line.text.indexOf(mark);
    const part = option.startsWith("start") ? line.text.slice(column + mark.length) : line.text.slice(0, column);
    const edge = option.endsWith("-at") ? [line] : name === "include" ? [withText(line, part.trim())] : [];
    lines = option.startsWith("start") ? [...edge, ...lines.slice(index + 1)] : [...lines.slice(0, index), ...edge];
  }
  return lines;
}

/** The definition that `pyobject` names, found by indentation, with its decorators. */
function findObject(all: Line[], path: string): Line[] {
  return path.split(".").reduce((lines, name) => {
    const margins = lines.map(({ text }) =>
      /^ *(?:async def|def|class) +(\w+)/.exec(text)?.[1] === name ? indentOf(text) : Number.POSITIVE_INFINITY,
    );
    const margin = margins.reduce((least, each) => Math.min(least, each), Number.POSITIVE_INFINITY);
    if (!Number.isFinite(margin)) return [];
    let start = margins.indexOf(margin);
    const end = lines.findIndex(
      ({ text }, index) => index > start && text && indentOf(text) <= margin && !/^ *[)\]]/.test(text),
    );
    while (lines[start - 1]?.text[margin] === "@") start--;
    return lines.slice(start, end < 0 ? undefined : end);
  }, all);
}

const literalInclude: DirectiveReader = (directive, context) => {
  const { argument, options, at } = directive;
  const file = includeFor(directive, argument, context);
  if (!file) return [];
  const whole = options.pyobject ? findObject(file.lines, options.pyobject) : file.lines;
  if (options.pyobject && whole.length === 0) warn(context, at, `"${argument}" does not define "${options.pyobject}".`);
  const part = cut(whole, directive, context);
  const lines = options.lines
    ? parseRanges(options.lines, part.length).flatMap((number) => part[number - 1] ?? [])
    : part;
  return lines.length > 0 ? [decorate(lines, options.language ?? /\.(\w+)$/.exec(argument)?.[1], directive)] : [];
};

const include: DirectiveReader = (directive, context) => {
  const { argument, options } = directive;
  const file = includeFor(directive, argument, context);
  if (!file) return [];
  const lines = cut(
    file.lines.slice(toNumber(options["start-line"]), toNumber(options["end-line"])),
    directive,
    context,
  );
  if ("literal" in options || "code" in options) return [decorate(lines, options.code, directive)];
  if (!/myst|markdown|commonmark/.test(options.parser ?? "") || context.syntax !== "rst")
    return parseBlocks(lines, file.context);
  warn(context, directive.at, "Markdown cannot be included in reStructuredText, so it is shown as it was written.");
  return [code(lines, "markdown")];
};

const raw: DirectiveReader = (directive, context) => {
  const { at, lead, options, body } = directive;
  if (!/\bhtml\b/.test(at.text)) return [];
  const lines = options.file ? includeFor(directive, options.file, context)?.lines : [...lead.slice(1), ...body];
  return [{ type: "html", value: joinLines(lines ?? []) }];
};

export const CODE_DIRECTIVES: DirectiveTable = [
  ["code-block code sourcecode code-cell", codeBlock],
  ["doctest testcode testoutput ipython", doctest],
  ["literalinclude", literalInclude],
  ["include", include],
  ["raw", raw],
  ["mermaid", (directive) => [decorate(contentOf(directive), "mermaid", directive)]],
  ["productionlist", (directive) => [code(contentOf(directive), "text")]],
  ["math", (directive) => [{ type: "math", value: joinLines(contentOf(directive)) }]],
  [
    "highlight",
    ({ argument }, { document }) => {
      document.language = argument;
      return [];
    },
  ],
];
