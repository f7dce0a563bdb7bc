import type { BlockContent, List, ListItem, Paragraph, PhrasingContent, RootContent } from "mdast";
import { gfmToMarkdown } from "mdast-util-gfm";
import { toMarkdown } from "mdast-util-to-markdown";
import { sectionsOf } from "../changelog/sections.ts";
import { summaryOf } from "../changelog/summary.ts";
import type { Comparison, Entry, Sentence } from "../model/change.ts";
import { sentenceFrom } from "../model/sentence.ts";
import { type Detail, detailsOf, headingOf } from "./outline.ts";
import { terminalSafe } from "./terminal.ts";

/** Built as a tree and written by the library, which escapes whatever a package's text could be taken for. */
export function markdownReport(comparison: Comparison): string {
  const children: RootContent[] = [
    { type: "heading", depth: 2, children: phrasing([headingOf(comparison)]) },
    paragraph([summaryOf(comparison)]),
    ...comparison.flags.map(
      ({ message }): RootContent => ({ type: "blockquote", children: [paragraph(sentenceFrom(message))] }),
    ),
    ...sectionsOf(comparison.entries).flatMap(({ title, entries }): RootContent[] => [
      { type: "heading", depth: 3, children: phrasing([title]) },
      list(entries.map(entryItem)),
    ]),
  ];
  return terminalSafe(toMarkdown({ type: "root", children }, { bullet: "-", extensions: [gfmToMarkdown()] }));
}

function entryItem(entry: Entry): ListItem {
  const title = paragraph(entry.title);
  if (entry.severity === "caution")
    title.children.unshift({ type: "strong", children: phrasing(["Caution:"]) }, ...phrasing([" "]));
  return listItem(title, detailsOf(entry));
}

function detailItem(detail: Detail): ListItem {
  switch (detail.kind) {
    case "sentence":
      return listItem(paragraph(detail.sentence));
    case "code":
      return listItem(
        paragraph([
          labelled(detail.label),
          {
            code: detail.text
              .replace(/\(\n\s*/g, "(")
              .replace(/,\n\)/g, ")")
              .replace(/\n\s*/g, " "),
          },
        ]),
      );
    case "quote":
      // Code spans are the only markup of a package's docs that is kept.
      return listItem(paragraph([labelled(detail.label), ...sentenceFrom(detail.text)]));
    case "item":
      return listItem(paragraph(detail.title), detail.details);
  }
}

function labelled(label: string | undefined): string {
  return label ? `${label.charAt(0).toUpperCase()}${label.slice(1)}: ` : "";
}

function listItem(head: Paragraph, details: Detail[] = []): ListItem {
  const children: BlockContent[] = details.length > 0 ? [head, list(details.map(detailItem))] : [head];
  return { type: "listItem", spread: false, children };
}

function list(children: ListItem[]): List {
  return { type: "list", spread: false, children };
}

function paragraph(sentence: Sentence): Paragraph {
  return { type: "paragraph", children: phrasing(sentence) };
}

function phrasing(sentence: Sentence): PhrasingContent[] {
  return sentence
    .filter((phrase) => phrase !== "")
    .map((phrase) =>
      typeof phrase === "string"
        ? { type: "text", value: phrase.replaceAll("\n", " ") }
        : { type: "inlineCode", value: phrase.code.replaceAll("\n", " ") },
    );
}
