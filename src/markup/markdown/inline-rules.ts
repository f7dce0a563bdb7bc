// What the kinds of Markdown add to CommonMark's inline syntax.
import { nameToEmoji } from "gemoji";
import { element, inlineCode, text } from "../build.ts";
import { type Context, parseInline, type Syntax, warn } from "../context.ts";
import { type Line, withText } from "../lines.ts";
import type { Inline } from "../nodes.ts";
import { readRole, substitute } from "../sphinx/roles.ts";
import { readLiteral } from "./tags.ts";

export interface InlineRule {
  /** The character that it begins with. */
  start: string;
  /** All kinds of Markdown, if none is named. */
  syntaxes?: Syntax[];
  /** In a docstring it is more likely text. */
  pagesOnly?: true;
  /** Every repeat is bounded, so that unclosed marks take linear time. */
  pattern: RegExp;
  notAfter?: RegExp;
  applies?: (match: RegExpExecArray, context: Context) => boolean;
  read: (match: RegExpExecArray, at: Line, context: Context) => Inline[];
}

const parse = (source: string, at: Line, context: Context): Inline[] => parseInline([withText(at, source)], context);
const math: InlineRule["read"] = (match) => [{ type: "inlineMath", value: match.slice(1).find(Boolean) ?? "" }];

function wrapped(start: string, pattern: RegExp, tag: string): InlineRule {
  return {
    start,
    syntaxes: ["mkdocs"],
    pattern,
    read: ([, inner = ""], at, context) => [element(tag, parse(inner, at, context))],
  };
}

const ICON = /^(?:material|fontawesome|octicons|simple|lucide)-/;

export const INLINE_RULES: InlineRule[] = [
  {
    start: "{",
    syntaxes: ["myst"],
    pattern: /\{([a-zA-Z][\w:+.-]{0,60})\}(`{1,9})(?!`)(.{1,999}?)(?<!`)\2(?!`)/sy,
    read: ([, name = "", , content = ""], at, context) => readRole(name, content.trim(), at, context),
  },
  {
    start: "{",
    syntaxes: ["myst"],
    pattern: /\{\{ ?([\w.-]{1,99}) ?\}\}/y,
    read: ([, name = ""], at, context) => substitute(name, at, context),
  },
  {
    start: "{",
    syntaxes: ["mdx"],
    pattern: /\{(?:\/\*.{0,999}?\*\/|("[^"]{0,999}"|'[^']{0,999}'))\}/sy,
    read: ([, literal = ""]) => [text(readLiteral(literal) ?? "")],
  },
  {
    start: "{",
    syntaxes: ["mdx", "vitepress", "mkdocs"],
    pagesOnly: true,
    pattern: /\{\{ ?([$\w][^{}\n]{0,99})\}\}|\{((?:props|frontMatter|frontmatter)\.[\w.]{1,99})\}/y,
    read: ([whole, double, single], at, context) => {
      warn(context, at, `${whole} is not worked out, so it is shown as code.`);
      return [inlineCode((double ?? single ?? "").trim())];
    },
  },
  {
    start: "[",
    pattern: /\[\^([^\]\s]{1,99})\]/y,
    applies: ([, name = ""], { document }) => document.targets.has(`^${name.toLowerCase()}`),
    read: ([, name = ""]) => [{ type: "footnoteReference", identifier: name.toLowerCase(), label: name }],
  },
  {
    start: "[",
    syntaxes: ["mkdocs"],
    pattern: /\[((?:`[^`]{1,200}`|[^[\]`]){1,300})\]\[([a-zA-Z_][\w./-]{0,200}|)\]/y,
    // As in `grid[row][column]`.
    notAfter: /[\w\])]/,
    applies: ([, label = "", name], { document }) =>
      !((name || label).toUpperCase().replace(/\s+/g, " ") in document.links) &&
      (!!name || /^`?[\w.-]+`?$/.test(label)),
    read: ([, label = "", name], at, context) => {
      const target = name || label.replaceAll("`", "");
      const kind = /^\w+(?:\.\w+)+$/.test(target) ? "symbol" : "any";
      return [
        { type: "reference", kind, target, titled: true, scope: context.scope, children: parse(label, at, context) },
      ];
    },
  },
  {
    start: ":",
    pagesOnly: true,
    syntaxes: ["markdown", "mkdocs", "vitepress", "mdx"],
    pattern: /:([\w+-]{1,60}):/y,
    notAfter: /[a-zA-Z\d]/,
    applies: ([, name = ""]) => Object.hasOwn(nameToEmoji, name) || ICON.test(name),
    read: ([, name = ""]) => [
      ICON.test(name) ? element("span", [], { "data-icon": name }) : text(nameToEmoji[name] ?? ""),
    ],
  },
  // As Pandoc has it, so that "$5 and $10" stays text.
  {
    start: "$",
    pagesOnly: true,
    pattern: /\$\$([^$]{1,999})\$\$|\$`([^`]{1,999})`\$|\$(?![\s{(])([^$\n`]{1,300})(?<![\s\\/:(])\$(?!\w)/y,
    notAfter: /[\w$]/,
    read: math,
  },
  { start: "\\", syntaxes: ["mkdocs"], pattern: /\\\((.{1,300}?)\\\)/y, read: math },
  {
    start: "`",
    syntaxes: ["mkdocs"],
    pattern: /`#![\w+-]{1,30} ([^`]{1,999})`/y,
    read: ([, value = ""]) => [inlineCode(value)],
  },
  {
    start: "+",
    syntaxes: ["mkdocs"],
    pattern: /\+\+([\w"-]{1,30}(?:\+[\w"-]{1,30}){0,5})\+\+/y,
    notAfter: /\w/,
    read: ([, keys = ""]) =>
      keys
        .replaceAll('"', "")
        .split("+")
        .flatMap((key) => [text("+"), element("kbd", [text(key.charAt(0).toUpperCase() + key.slice(1))])])
        .slice(1),
  },
  { ...wrapped("=", /==(?![\s=])([^=]{1,300})(?<!\s)==/y, "mark"), notAfter: /[\w=]/ },
  wrapped("^", /\^\^(?![\s^])([^^]{1,300})(?<!\s)\^\^/y, "ins"),
  wrapped("^", /\^([\w+-]{1,30})\^/y, "sup"),
  { ...wrapped("~", /~([\w+-]{1,30})~(?!~)/y, "sub"), notAfter: /~/ },
];
