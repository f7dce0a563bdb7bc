import type { Node } from "mdast";
import { joinLines, type Line, type Source } from "./lines.ts";
import type { Block, Inline, NameScope } from "./nodes.ts";

/** `markdown` is GitHub's, and `mdx` that of Docusaurus and Starlight. */
export type Syntax = "markdown" | "mkdocs" | "myst" | "vitepress" | "mdx" | "rst";

export interface IncludeRequest {
  path: string;
  /** The file that asks for it. */
  from: string;
  /** What the path is relative to: the folder of `from`, the docs folder, or the base path of MkDocs' snippets. */
  base: "file" | "docs" | "snippets";
}

export interface MarkupOptions {
  syntax: Syntax;
  /** Names the text in warnings and to `include`. Only a file has front matter. */
  file?: string;
  /** False for a docstring or a changelog, where `<group>` is a placeholder, and `$a$` and `:key:` are text. */
  html?: boolean;
  /** Gives nothing for a file that is missing or lies outside the project. */
  include?: (request: IncludeRequest) => { file: string; text: string } | undefined;
  /** The role of reStructuredText between single backticks, such as `code` or `any`. */
  defaultRole?: string;
  /** Plain text for `|name|` and MyST's `{{ name }}`. */
  substitutions?: Record<string, string>;
}

export interface MarkupWarning {
  file: string;
  line: number;
  message: string;
}

export interface Parser {
  blocks(lines: readonly Line[], context: Context): Block[];
  inline(lines: readonly Line[], context: Context): Inline[];
}

/** What all parts of one document share. */
export interface DocumentState {
  options: MarkupOptions;
  warnings: MarkupWarning[];
  /** Inline text waits here until all definitions are known. */
  pending: (() => void)[];
  rst: Parser;
  scope: NameScope;
  language?: string;
  defaultRole?: string;
  /** reStructuredText's targets: a URL, or another target's name with `_` behind it. */
  targets: Map<string, string>;
  anonymousTargets: string[];
  links: Record<string, { href: string; title: string }>;
  substitutions: Map<string, (context: Context) => Inline[]>;
  abbreviations: Map<string, string>;
  /** The roles that the document defines, with the role that each is based on. */
  roles: Map<string, string>;
  headingStyles: string[];
  counters: Map<string, number>;
}

export interface Context {
  document: DocumentState;
  syntax: Syntax;
  parser: Parser;
  depth: number;
  /** The files that are being included, outermost first. */
  including: readonly string[];
  /** Inline text is parsed late, so it keeps the scope and default role of its place here. */
  scope?: NameScope;
  defaultRole?: string;
}

/** Recognizes the block at `start` without any effect. `read` then builds its nodes. */
export type BlockRule = (
  source: Source,
  start: number,
  context: Context,
) => { end: number; read: (first: Line) => Block[] } | undefined;

export const DEEPEST = 40;

export function warn({ document }: Context, at: Line, message: string): void {
  document.warnings.push({ file: at.file ?? document.options.file ?? "", line: at.number, message });
}

/** Adds to a counter of the document and gives its new value. */
export function count({ document }: Context, name: string, amount = 1): number {
  const value = (document.counters.get(name) ?? 0) + amount;
  document.counters.set(name, value);
  return value;
}

/** Gives a position to the nodes that have none. Only lines are known, so every column is 1 and every offset 0. */
export function locate<T extends Node>(nodes: T[], first: Line | undefined, last = first): T[] {
  if (!first) return nodes;
  const end = last && last.file === first.file ? Math.max(first.number, last.number) : first.number;
  for (const node of nodes) {
    if (node.position) continue;
    node.position = { start: { line: first.number, column: 1, offset: 0 }, end: { line: end, column: 1, offset: 0 } };
    if (first.file) node.data = { ...node.data, file: first.file };
  }
  return nodes;
}

export function parseBlocks(lines: readonly Line[], context: Context): Block[] {
  const [first] = lines;
  if (!first) return [];
  if (context.depth < DEEPEST) return context.parser.blocks(lines, { ...context, depth: context.depth + 1 });
  warn(context, first, "The text is nested too deeply, and is shown as it was written.");
  return locate([{ type: "code", value: joinLines(lines) }], first);
}

/** The array is filled at the end of the document: make it a node's children, and do not copy or read it. */
export function deferInline(lines: readonly Line[], context: Context): Inline[] {
  const children: Inline[] = [];
  const { scope, defaultRole, pending } = context.document;
  pending.push(() => {
    for (const node of parseInline(lines, { ...context, scope, defaultRole })) children.push(node);
  });
  return children;
}

export function parseInline(lines: readonly Line[], context: Context): Inline[] {
  if (context.depth > DEEPEST + 5) return [{ type: "text", value: joinLines(lines) }];
  return context.parser.inline(lines, { ...context, depth: context.depth + 1 });
}
