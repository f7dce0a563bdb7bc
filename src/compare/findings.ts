import { groupBy } from "../model/order.ts";
import type { Delta, DeltaOf, Facet } from "./delta.ts";
import { collectDeltas } from "./deltas.ts";
import type { Edge } from "./edge.ts";
import type { Rule } from "./rule.ts";
import { RULES } from "./rules/index.ts";
import type { Verdict } from "./verdict.ts";

/** A change, with all that is needed to group and word it. */
export interface Finding extends Verdict {
  rule: Rule;
  delta: Delta;
}

const RULES_BY_FACET = groupBy(RULES, (rule) => rule.facet);

export function judgeChanges(edge: Edge): Finding[] {
  const findings = new Map<string, Finding>();
  for (const delta of collectDeltas(edge)) {
    const plain = judged(delta, edge);
    if (!plain) continue;
    const finding = { ...plain, ...edge.language.semantics.amend?.(plain, delta, (other) => judged(other, edge)) };
    // Several overloads often show one edit.
    const { rule, severity, before, after } = finding;
    const key = JSON.stringify([
      rule.id,
      delta.subject,
      Boolean(delta.place?.parameter),
      delta.place?.reach && delta.place.direction,
      severity,
      before,
      after,
    ]);
    if (!findings.has(key)) findings.set(key, finding);
  }
  return [...findings.values()];
}

function judged(delta: Delta, edge: Edge): Finding | undefined {
  if (delta.before.state === "unknown" || delta.after.state === "unknown") return undefined;
  for (const rule of RULES_BY_FACET.get(delta.facet) ?? []) {
    const verdict = rule.judge(delta as DeltaOf<Facet>, edge);
    if (verdict) return { ...verdict, rule, delta };
  }
  return undefined;
}
