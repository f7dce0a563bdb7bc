import type { Comparison } from "../model/change.ts";
import { jsonReport } from "./json.ts";
import { markdownReport } from "./markdown.ts";
import type { ReportOptions } from "./outline.ts";
import { textReport } from "./text.ts";

export type Format = "text" | "markdown" | "json";

/** The whole report, ending in a newline. */
export function renderReport(comparison: Comparison, format: Format, options: ReportOptions = {}): string {
  switch (format) {
    case "text":
      return textReport(comparison, options);
    case "markdown":
      return markdownReport(comparison, undefined, options.verbose);
    case "json":
      return jsonReport(comparison);
  }
}
