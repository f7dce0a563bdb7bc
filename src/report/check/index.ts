import type { Format } from "../index.ts";
import { formatJson } from "../json.ts";
import type { ReportOptions } from "../outline.ts";
import { checkAnnotations } from "./github.ts";
import { buildCheckReport } from "./json.ts";
import { checkMarkdown } from "./markdown.ts";
import type { Checked } from "./outline.ts";
import { checkText } from "./text.ts";

export type CheckFormat = Format | "github";

/** The gate's whole report, ending in a newline. */
export function renderCheck(checked: Checked, format: CheckFormat, options: ReportOptions = {}): string {
  switch (format) {
    case "text":
      return checkText(checked, options);
    case "markdown":
      return checkMarkdown(checked);
    case "json":
      return formatJson(buildCheckReport(checked));
    case "github":
      return checkAnnotations(checked);
  }
}
