import type { Trace } from "../../compare/evidence.ts";
import type { Change, Comparison } from "../../model/change.ts";
import { perObject } from "../../model/memoized.ts";
import { groupBy } from "../../model/order.ts";

type Told = Pick<Change, "rule" | "notice" | "successor" | "certain">;

const indexChanges = perObject(({ entries }: Comparison) =>
  groupBy(
    entries.flatMap(({ items }) => items.flatMap(({ changes }) => changes)),
    ({ subject }) => subject,
  ),
);

/** What a run of comparisons, oldest first, says of a subject. `areSingle`: each is of one release, and so dates it. */
export function traceThrough(steps: Comparison[], subject: string, areSingle: boolean): Trace | undefined {
  return foldTrace(
    steps.flatMap((step) =>
      (step.first ? [] : (indexChanges(step).get(subject) ?? [])).map((change): [Told, string | undefined] => [
        change,
        (areSingle && step.to) || undefined,
      ]),
    ),
  );
}

/** From a subject's changes, oldest first, each with the release that made it where that is known. */
export function foldTrace(changes: [Told, string | undefined][]): Trace | undefined {
  let trace: Trace | undefined;
  for (const [{ rule, notice, successor, certain }, version] of changes) {
    if (rule === "deprecated") trace = { since: version, notice: notice?.text };
    // What was said of it before it came back no longer holds.
    else if (rule === "undeprecated" || (rule.endsWith("-added") && rule !== "base-added")) trace = undefined;
    else if (rule.endsWith("-removed") && (notice ?? successor)) {
      trace = { since: notice?.since ?? trace?.since, notice: notice?.text ?? trace?.notice, successor, certain };
    }
  }
  return trace;
}
