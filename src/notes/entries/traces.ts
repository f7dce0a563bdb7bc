import type { Trace } from "../../compare/evidence.ts";
import type { Change, Comparison } from "../../model/change.ts";

/** What a run of releases, oldest first, says of each subject that one of them deprecated or replaced. */
export function collectTraces(steps: Comparison[]): Map<string, Trace> {
  const traces = new Map<string, Trace>();
  for (const { to, entries } of steps) {
    for (const change of entries.flatMap(({ items }) => items.flatMap(({ changes }) => changes))) {
      const trace = extendTrace(traces.get(change.subject), change, to);
      if (trace) traces.set(change.subject, trace);
      else traces.delete(change.subject);
    }
  }
  return traces;
}

export function extendTrace(
  trace: Trace | undefined,
  { rule, notice, successor, certain }: Pick<Change, "rule" | "notice" | "successor" | "certain">,
  version: string | null,
): Trace | undefined {
  if (rule === "deprecated") return { since: version ?? undefined, notice: notice?.text };
  // What was said of it before it came back no longer holds.
  if (rule === "undeprecated" || rule.endsWith("-added")) return undefined;
  if (!rule.endsWith("-removed") || !(notice ?? successor)) return trace;
  return { since: notice?.since ?? trace?.since, notice: notice?.text ?? trace?.notice, successor, certain };
}
