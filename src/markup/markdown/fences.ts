import type { Code } from "mdast";
import { code } from "../build.ts";
import type { Context } from "../context.ts";
import { type Line, parseRanges, trimLines, withText } from "../lines.ts";
import type { Block } from "../nodes.ts";
import { splitDirective, toNumber } from "../sphinx/directive.ts";
import { readDirective } from "../sphinx/directives.ts";
import { parseAttributes } from "./attributes.ts";

/** MyST's `{name} argument`, behind backticks or colons. */
export function readMystDirective(info: string, at: Line, lines: Line[], context: Context): Block[] | undefined {
  const [, name, argument = ""] = (context.syntax === "myst" && /^\{([\w:+.-]+)\} *(.*)/.exec(info)) || [];
  return name ? readDirective(splitDirective(name, withText(at, argument), lines, context), context) : undefined;
}

/** Reads what superfences, Docusaurus, VitePress and Starlight write behind the language. */
export function readCode(info: string, all: readonly Line[], context: Context): Block {
  const isBraced = /^\{ *[.#a-z]/i.test(info);
  const language = isBraced
    ? /^\{ *\.?([\w+#-]+)(?![\w=])/.exec(info)?.[1]
    : /^\.?([\w+#.-]+)(?![\w=])/.exec(info)?.[1];
  const meta = isBraced ? info : info.slice(language?.length ?? 0);
  const { lines, marked } = takeMarkers(trimLines(all), context);
  const node = code(lines, language);
  if (language === "math") return { type: "math", value: node.value };
  const options = parseAttributes(meta);
  const unquoted = meta.replace(/"[^"]*"|'[^']*'/g, "");
  const title = options.title ?? options.filename ?? /(?:^| )\[(.{1,200})\]/.exec(unquoted)?.[1];
  const ranges = options.hl_lines ?? [...unquoted.matchAll(/\{([\d, -]+)\}/g)].map((match) => match[1]).join();
  if (title) node.title = title;
  mark(node, [...parseRanges(ranges, lines.length), ...marked]);
  const numbering = /(?<!no-)(?:linenums|showLineNumbers|line-numbers)(?!=\{?false)(?:=["{]?(\d+))?/.exec(meta);
  if (numbering) node.firstNumber = toNumber(numbering[1] ?? options.startLineNumber) ?? 1;
  if (meta.trim()) node.meta = meta.trim();
  return node;
}

function mark(node: Code, numbers: number[]): void {
  if (numbers.length > 0) node.markedLines = [...new Set(numbers)].sort((a, b) => a - b);
}

const OWN_LINE = /^\s*(?:\/\/|#|\{?\/\*|<!--) ?highlight-(next-line|start|end) ?(?:\*\/\}?|-->)?$/;
const TRAILING = /(?:(?:\/\/|#|<!--|\/\*) ?)?\[!code [\w+-]{1,20}(?::(\d{1,3}))?\](?: ?(?:-->|\*\/))?/;

/** Docusaurus and VitePress mark lines with comments, which the reader does not see. */
function takeMarkers(all: readonly Line[], { syntax }: Context): { lines: Line[]; marked: number[] } {
  const lines: Line[] = [];
  const marked: number[] = [];
  let remaining = 0;
  for (const line of all) {
    const command = syntax === "mdx" && OWN_LINE.exec(line.text)?.[1];
    if (command) {
      remaining = command === "start" ? all.length : command === "end" ? 0 : 1;
      continue;
    }
    const comment = syntax === "vitepress" && TRAILING.exec(line.text);
    if (comment) remaining = Number(comment[1] ?? 1);
    lines.push(comment ? withText(line, line.text.replace(comment[0], "").trimEnd()) : line);
    if (remaining-- > 0) marked.push(lines.length);
  }
  return { lines, marked };
}
