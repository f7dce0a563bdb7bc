import { groupBy } from "../model/order.ts";
import { addAdvice } from "./advice/index.ts";
import type { Delta, DeltaOf, Facet } from "./delta.ts";
import { collectDeltas } from "./deltas.ts";
import type { Edge } from "./edge.ts";
import type { Finding } from "./rule.ts";
import { RULES } from "./rules/index.ts";

export type { Finding };

const RULES_BY_FACET = groupBy(RULES, (rule) => rule.facet);

export function judgeChanges(edge: Edge): Finding[] {
  const { semantics } = edge.language;
  const findings = new Map<string, Finding>();
  for (const delta of collectDeltas(edge)) {
    const plain = judged(delta, edge);
    if (!plain) continue;
    const amended = { ...plain, ...semantics.amend?.(plain, delta, (other) => judged(other, edge)) };
    const finding = lowerInternal({ ...amended, ...semantics.weigh?.(amended, delta, edge) });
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
    const known = findings.get(key);
    if (!known) findings.set(key, finding);
    else if (finding.breaks !== "types") known.breaks = finding.breaks;
  }
  return addAdvice([...findings.values()], edge);
}

function lowerInternal(finding: Finding): Finding {
  return finding.internal && finding.severity === "breaking"
    ? { ...finding, severity: "caution", lowered: true }
    : finding;
}

function judged(delta: Delta, edge: Edge): Finding | undefined {
  if (delta.before.state === "unknown" || delta.after.state === "unknown") return undefined;
  for (const rule of RULES_BY_FACET.get(delta.facet) ?? []) {
    const verdict = rule.judge(delta as DeltaOf<Facet>, edge);
    if (verdict) return { ...verdict, rule, delta };
  }
  return undefined;
}
