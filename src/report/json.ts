import type { Change, Comparison, Item } from "../model/change.ts";
import { sentenceText } from "../model/sentence.ts";
import { terminalSafe } from "./terminal.ts";

export function jsonReport(comparison: Comparison): string {
  return formatJson(buildReport(comparison));
}

/** The JSON report. Programs rely on each field: add to them, and never rename or remove one. */
export function buildReport(
  { package: name, from, to, coverage, flags, entries }: Comparison,
  more: (item: Item) => object = () => ({}),
): Record<string, unknown> {
  const changesOf = (item: Item): object[] => {
    const { id, waiver, unannounced } = item;
    const own = { fingerprint: id, waiver, unannounced, ...more(item) };
    return item.changes.map((change) => ({ ...reported(change), ...own }));
  };
  return {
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
      unannounced: items.some(({ unannounced }) => unannounced) || undefined,
      changes: items.flatMap(changesOf),
    })),
  };
}

export function formatJson(report: object): string {
  // The escapes that make it safe to print are JSON's own, so parsers get the text back unchanged.
  return `${terminalSafe(JSON.stringify(report, null, 2))}\n`;
}

function reported({ rule, subject, severity, before, after, successor }: Change): Omit<Change, "target"> {
  return { rule, subject, severity, before, after, successor };
}
