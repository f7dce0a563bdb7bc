import { buildReportWith } from "../json.ts";
import type { CheckReport } from "../types.ts";
import { type Checked, formatHeadline } from "./outline.ts";

/** The report of `diff`, with the verdict. */
export function buildCheckReport(checked: Checked): CheckReport {
  const { comparison, passed, needed, neededVersion, step, baseline, points, stale } = checked;
  const standings = new Map(points.flatMap(({ items, standing }) => items.map((item) => [item, standing] as const)));
  const { entries, ...head } = buildReportWith(comparison, (item) => ({
    standing: standings.get(item) ?? ("fix" as const),
  }));
  const check: CheckReport["check"] = {
    passed,
    message: formatHeadline(checked),
    needed: needed ?? "none",
    made: step.kind === "bump" ? step.bump : step.kind,
    neededVersion: neededVersion ?? null,
    baseline: baseline ?? null,
    stale,
  };
  return { ...head, check, entries };
}
