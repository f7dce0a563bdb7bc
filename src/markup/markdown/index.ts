import { type Context, type Parser, parseBlocks, parseInline } from "../context.ts";
import { type Line, withText } from "../lines.ts";
import type { Block } from "../nodes.ts";
import { parseMapping } from "../yaml.ts";
import { parseMarkdownBlocks } from "./blocks.ts";
import { parseMarkdownInline } from "./inline.ts";
import { expandSnippets } from "./snippets.ts";

export const markdownParser: Parser = { blocks: parseMarkdownBlocks, inline: parseMarkdownInline };

export function parsePage(
  lines: readonly Line[],
  context: Context,
): { blocks: Block[]; frontMatter: Record<string, unknown> } {
  const start = lines.findIndex(({ text }) => text);
  const end =
    context.document.options.file !== undefined && lines[start]?.text === "---"
      ? lines.findIndex(({ text }, index) => index > start && /^(?:---|\.\.\.)$/.test(text))
      : -1;
  const yaml = end < 0 ? [] : lines.slice(start + 1, end);
  // A block that does not begin with a key is text between two rules.
  const opening = yaml.find(({ text }) => text && !text.startsWith("#"));
  const hasFrontMatter = end >= 0 && (!opening || /^ *["']?[\w-]+["']? *:/.test(opening.text));
  const frontMatter = hasFrontMatter ? parseMapping(yaml, context) : {};
  if (yaml[0]) defineSubstitutions(frontMatter, yaml[0], context);
  const blocks = parseBlocks(expandSnippets(lines.slice(hasFrontMatter ? end + 1 : 0), context), context);
  return { blocks, frontMatter };
}

function defineSubstitutions(frontMatter: Record<string, unknown>, at: Line, context: Context): void {
  const { substitutions = frontMatter.substitutions }: { substitutions?: unknown } = Object(frontMatter.myst);
  for (const [name, value] of Object.entries(Object(substitutions))) {
    if (typeof value === "object") continue;
    context.document.substitutions.set(name, (inner) => parseInline([withText(at, String(value))], inner));
  }
}
