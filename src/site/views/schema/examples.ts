import type { Example } from "../../../model/http.ts";
import type { Scope } from "../../catalog/links.ts";
import { jsonHtml } from "../../text/highlight.ts";
import type { Html } from "../../text/html.ts";
import { type Fact, factOf } from "../parts.ts";

export interface ExampleView {
  title: string;
  code: Html;
  open: boolean;
}

const LONGEST_INLINE = 80;
const MOST_OPEN_LINES = 24;

function isInline({ text, summary }: Example): boolean {
  return !summary && text.length <= LONGEST_INLINE && !text.includes("\n");
}

/** The examples that fit in a line. */
export function exampleFacts(examples: Example[] = []): Fact[] {
  return examples.filter(isInline).flatMap(({ text }) => factOf("Example", [text || '""']));
}

/** The others. With `showFirst`, the first is open unless it is long. */
export function exampleViews(scope: Scope, examples: Example[] = [], showFirst = false): ExampleView[] {
  return examples
    .filter((example) => !isInline(example))
    .map(({ name, summary, text }, index) => ({
      title: ["Example", summary ?? (name === "default" ? undefined : name)].filter(Boolean).join(": "),
      code: jsonHtml(scope.texts, text),
      open: showFirst && index === 0 && text.split("\n").length <= MOST_OPEN_LINES,
    }));
}
