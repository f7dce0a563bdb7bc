// Markdown is built as a tree and written by the library, which escapes whatever a package's text could be taken for.
import type {
  BlockContent,
  Heading,
  Link,
  List,
  ListItem,
  Paragraph,
  PhrasingContent,
  RootContent,
  Strong,
} from "mdast";
import { gfmToMarkdown } from "mdast-util-gfm";
import { toMarkdown } from "mdast-util-to-markdown";
import type { Phrase, Sentence } from "../model/change.ts";
import { terminalSafe } from "./terminal.ts";

export type Words = (Phrase | PhrasingContent)[];

const GFM = gfmToMarkdown();

export function formatMarkdown(children: RootContent[], bullet: "-" | "*" = "-"): string {
  return terminalSafe(toMarkdown({ type: "root", children }, { bullet, extensions: [GFM] }));
}

export function heading(depth: Heading["depth"], words: Words): Heading {
  return { type: "heading", depth, children: phrasing(words) };
}

export function paragraph(words: Words): Paragraph {
  return { type: "paragraph", children: phrasing(words) };
}

export function strong(text: string): Strong {
  return { type: "strong", children: phrasing([text]) };
}

/** On GitHub, `@name` notifies someone and `#12` links to an issue, unless they are code. */
export function quietly(sentence: Sentence): Sentence {
  return sentence.flatMap((phrase) =>
    typeof phrase === "string"
      ? phrase
          .split(/((?<![\w/&])(?:(?:git|npm|pypi):[^\s@]{0,300}@[^\s,]{0,300}[\w*]|@[\w/-]+|#\d+\b))/)
          .map((part, index) => (index % 2 ? { code: part } : part))
      : phrase,
  );
}

/** A text that is no longer than `limit`. `write` lists at most `most` things in each of its lists. */
export function fitted(limit: number, write: (most: number) => string): string {
  let text = write(Infinity);
  for (let most = 512; text.length > limit && most > 0; text = write(most)) {
    most = Math.floor(most * Math.min(0.8, limit / text.length));
  }
  return text.length > limit ? `${text.slice(0, limit - 3).replace(/[\ud800-\udbff]$/, "")} …\n` : text;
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

function phrasing(words: Words): PhrasingContent[] {
  return words
    .filter((phrase) => phrase !== "")
    .map((phrase) => {
      if (typeof phrase === "string") return { type: "text", value: phrase.replaceAll("\n", " ") };
      return "type" in phrase ? phrase : { type: "inlineCode", value: phrase.code.replaceAll("\n", " ") || " " };
    });
}
