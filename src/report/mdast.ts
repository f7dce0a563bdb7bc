// Markdown is built as a tree and written by the library, which escapes whatever a package's text could be taken for.
import type { BlockContent, Heading, Link, List, ListItem, Paragraph, PhrasingContent, RootContent } from "mdast";
import { gfmToMarkdown } from "mdast-util-gfm";
import { toMarkdown } from "mdast-util-to-markdown";
import type { Phrase } from "../model/change.ts";
import { terminalSafe } from "./terminal.ts";

export type Words = (Phrase | PhrasingContent)[];

export function markdownOf(children: RootContent[]): string {
  return terminalSafe(toMarkdown({ type: "root", children }, { bullet: "-", extensions: [gfmToMarkdown()] }));
}

export function heading(depth: Heading["depth"], words: Words): Heading {
  return { type: "heading", depth, children: phrasing(words) };
}

export function paragraph(words: Words): Paragraph {
  return { type: "paragraph", children: phrasing(words) };
}

export function link(words: Words, url: string): Link {
  return { type: "link", url, children: phrasing(words) };
}

export function list(children: ListItem[]): List {
  return { type: "list", spread: false, children };
}

export function listItem(head: Paragraph, rest: BlockContent[] = []): ListItem {
  return { type: "listItem", spread: false, children: [head, ...rest] };
}

export function phrasing(words: Words): PhrasingContent[] {
  return words
    .filter((phrase) => phrase !== "")
    .map((phrase) => {
      if (typeof phrase === "string") return { type: "text", value: phrase.replaceAll("\n", " ") };
      return "type" in phrase ? phrase : { type: "inlineCode", value: phrase.code.replaceAll("\n", " ") };
    });
}
