import type { Comparison, Item } from "../model/change.ts";
import { sentenceText } from "../model/sentence.ts";
import { terminalSafe } from "./terminal.ts";
import type { DiffReport, ReportChange } from "./types.ts";

export function jsonReport(comparison: Comparison): string {
  return formatJson(buildReport(comparison));
}

export function buildReport(comparison: Comparison): DiffReport {
  return buildReportWith(comparison, () => ({}));
}

/** `more` gives further fields for each of an item's changes. */
export function buildReportWith<More extends object>(
  { package: name, from, to, coverage, flags, entries }: Comparison,
  more: (item: Item) => More,
): DiffReport<ReportChange & More> {
  const listChanges = (item: Item): (ReportChange & More)[] => {
    const { id, waiver, unannounced } = item;
    const own = { fingerprint: id, waiver, unannounced, ...more(item) };
    return item.changes.map(
      ({ rule, subject, severity, breaks, internal, before, after, successor, certain, ignored, notice }) => ({
        rule,
        subject,
        severity,
        breaks,
        internal,
        before,
        after,
        successor,
        certain,
        ignored,
        notice,
        ...own,
      }),
    );
  };
  return {
    format: 1,
    package: name,
    from,
    to,
    coverage,
    breaking: entries.some(({ severity }) => severity === "breaking"),
    flags,
    entries: entries.map(({ id, kind, severity, breaks, internal, title, advice, items }) => ({
      id,
      kind,
      severity,
      breaks,
      internal,
      title: sentenceText(title),
      advice: advice && sentenceText(advice),
      unannounced: items.some(({ unannounced }) => unannounced) || undefined,
      changes: items.flatMap(listChanges),
    })),
  };
}

export function formatJson(report: object): string {
  // The escapes that make it safe to print are JSON's own, so parsers get the text back unchanged.
  return `${terminalSafe(JSON.stringify(report, null, 2))}\n`;
}
