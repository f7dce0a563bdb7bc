// Parses written text, in any syntax, into one tree. It reads no file and runs nothing.

import type { Root } from "mdast";
import { byText } from "../model/order.ts";
import { assignIds, flatten, type Target } from "./anchors.ts";
import { plainText, text } from "./build.ts";
import {
  type Context,
  type DocumentState,
  type MarkupOptions,
  type MarkupWarning,
  type Parser,
  parseBlocks,
} from "./context.ts";
import { splitLines } from "./lines.ts";
import { markdownParser, parsePage } from "./markdown/index.ts";
import type { Block } from "./nodes.ts";
import { rstParser } from "./rst/blocks.ts";

export interface Markup {
  tree: Root;
  /** The front matter, or the fields at the top of reStructuredText. */
  frontMatter: Record<string, unknown>;
  /** The text of the first heading of level 1. */
  title?: string;
  targets: Target[];
  warnings: MarkupWarning[];
}

export function parseMarkup(source: string, options: MarkupOptions): Markup {
  const isRst = options.syntax === "rst";
  const context = createContext(options, isRst ? rstParser : markdownParser);
  const { document } = context;
  const lines = splitLines(source, isRst ? 8 : 4);
  const { blocks, frontMatter } = isRst ? takeFields(parseBlocks(lines, context)) : parsePage(lines, context);
  for (const parse of document.pending) parse();
  const tree: Root = { type: "root", children: blocks };
  inheritPositions(tree);
  const targets = assignIds(tree, options.syntax);
  const heading = blocks.find((block) => block.type === "heading" && block.depth === 1);
  return {
    tree,
    frontMatter,
    title: heading && plainText(heading).trim(),
    targets,
    warnings: document.warnings.sort((a, b) => byText(a.file, b.file) || a.line - b.line),
  };
}

function createContext(options: MarkupOptions, parser: Parser): Context {
  const document: DocumentState = {
    options,
    warnings: [],
    pending: [],
    rst: rstParser,
    scope: {},
    defaultRole: options.defaultRole,
    targets: new Map(),
    anonymousTargets: [],
    links: Object.create(null),
    substitutions: new Map(
      Object.entries(options.substitutions ?? {}).map(([name, value]) => [name, () => [text(value)]]),
    ),
    abbreviations: new Map(),
    roles: new Map(),
    headingStyles: [],
    counters: new Map(),
  };
  return { document, syntax: options.syntax, parser, depth: 0, including: [] };
}

/** Sphinx's settings for a page. Other fields at the top stay, since a docstring may begin with its parameters. */
const PAGE_FIELDS = /^(?:orphan|tocdepth|nocomments|no-?search|hide-toc|og:.+)$/;

function takeFields(blocks: Block[]): { blocks: Block[]; frontMatter: Record<string, unknown> } {
  const [first] = blocks;
  if (first?.type !== "fieldList" || !first.children.some(({ name }) => PAGE_FIELDS.test(name)))
    return { blocks, frontMatter: {} };
  return {
    blocks: blocks.slice(1),
    frontMatter: Object.fromEntries(first.children.map((field) => [field.name, plainText(field)])),
  };
}

function inheritPositions(tree: Root): void {
  for (const node of flatten(tree, [])) {
    if (!("children" in node)) continue;
    for (const child of node.children) {
      if (child.position) continue;
      child.position = node.position;
      if (node.data?.file) child.data = { ...child.data, file: node.data.file };
    }
  }
}
