import type { Change, Comparison } from "../model/change.ts";
import { sentenceText } from "../model/sentence.ts";
import { terminalSafe } from "./terminal.ts";

/** The JSON report. Programs rely on each field: add to them, and never rename or remove one. */
export function jsonReport({ package: name, from, to, coverage, flags, entries }: Comparison): string {
  const report = {
    format: 1,
    package: name,
    from,
    to,
    coverage,
    breaking: entries.some(({ severity }) => severity === "breaking"),
    flags,
    entries: entries.map(({ id, kind, severity, title, advice, items }) => ({
      id,
      kind,
      severity,
      title: sentenceText(title),
      advice: advice && sentenceText(advice),
      changes: items.flatMap(({ changes }) => changes.map(reported)),
    })),
  };
  // The escapes that make it safe to print are JSON's own, so parsers get the text back unchanged.
  return `${terminalSafe(JSON.stringify(report, null, 2))}\n`;
}

function reported({ rule, subject, severity, before, after, successor }: Change): Omit<Change, "target"> {
  return { rule, subject, severity, before, after, successor };
}
