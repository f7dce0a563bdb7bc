import type { Comparison } from "../model/change.ts";
import { jsonReport } from "./json.ts";
import { markdownReport } from "./markdown.ts";
import { textReport } from "./text.ts";

export type Format = "text" | "markdown" | "json";

/** The whole report, ending in a newline. */
export function renderReport(comparison: Comparison, format: Format, options: { colour?: boolean } = {}): string {
  switch (format) {
    case "text":
      return textReport(comparison, options.colour ?? false);
    case "markdown":
      return markdownReport(comparison);
    case "json":
      return jsonReport(comparison);
  }
}
