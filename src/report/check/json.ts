import { buildReport, formatJson } from "../json.ts";
import { type Checked, formatHeadline } from "./outline.ts";

/** The report of `diff`, with the verdict. Programs rely on each field: add to them, and never rename or remove one. */
export function checkJson(checked: Checked): string {
  const { comparison, passed, needed, neededVersion, step, baseline, points, stale } = checked;
  const standings = new Map(points.flatMap(({ items, standing }) => items.map((item) => [item, standing] as const)));
  const { entries, ...head } = buildReport(comparison, (item) => ({ standing: standings.get(item) ?? "fix" }));
  const check = {
    passed,
    message: formatHeadline(checked),
    needed: needed ?? "none",
    made: step.kind === "bump" ? step.bump : step.kind,
    neededVersion: neededVersion ?? null,
    baseline: baseline ?? null,
    stale,
  };
  return formatJson({ ...head, check, entries });
}
