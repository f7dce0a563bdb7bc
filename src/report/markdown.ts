import type { ListItem, Paragraph, RootContent } from "mdast";
import { sectionsOf } from "../changelog/sections.ts";
import { summaryOf } from "../changelog/summary.ts";
import type { Comparison, Entry } from "../model/change.ts";
import { sentenceFrom } from "../model/sentence.ts";
import { heading, list, listItem, markdownOf, paragraph, phrasing } from "./mdast.ts";
import { type Detail, detailsOf, headingOf } from "./outline.ts";

export function markdownReport(comparison: Comparison): string {
  const children: RootContent[] = [
    heading(2, [headingOf(comparison)]),
    paragraph([summaryOf(comparison)]),
    ...comparison.flags.map(
      ({ message }): RootContent => ({ type: "blockquote", children: [paragraph(sentenceFrom(message))] }),
    ),
    ...sectionsOf(comparison.entries).flatMap(({ title, entries }): RootContent[] => [
      heading(3, [title]),
      list(entries.map(entryItem)),
    ]),
  ];
  return markdownOf(children);
}

function entryItem(entry: Entry): ListItem {
  const title = paragraph(entry.title);
  if (entry.severity === "caution")
    title.children.unshift({ type: "strong", children: phrasing(["Caution:"]) }, ...phrasing([" "]));
  return withDetails(title, detailsOf(entry));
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
      return withDetails(paragraph(detail.title), detail.details);
  }
}

function labelled(label: string | undefined): string {
  return label ? `${label.charAt(0).toUpperCase()}${label.slice(1)}: ` : "";
}

function withDetails(head: Paragraph, details: Detail[]): ListItem {
  return listItem(head, details.length > 0 ? [list(details.map(detailItem))] : []);
}
