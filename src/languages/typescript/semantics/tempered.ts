// A TypeScript package exports more than it means users to build on. Breaks in those parts are cautions.

import type { Delta, DeltaPlace } from "../../../compare/delta.ts";
import type { Finding } from "../../../compare/findings.ts";
import { say } from "../../../model/sentence.ts";
import type { Direction } from "../../../model/symbol.ts";

export function tempered(finding: Finding, judge: (delta: Delta) => Finding | undefined): Finding {
  const { delta, rule, severity } = finding;
  const { place } = delta;
  if (severity !== "breaking" || !place) return finding;
  if (isUnderscored(place)) {
    const advice = say`The underscore marks such a name as the package's own. Check whether you use any.`;
    const isRemoval = rule.kind === "removed" && delta.facet === "member" && !place.nested && !finding.successor;
    return { ...finding, severity: "caution", advice, ...(isRemoval && { sweep: true, edit: "_" }) };
  }
  if (place.direction !== "both" || !place.symbol.unreached || !place.old?.symbol.unreached) return finding;
  // Nothing shows which way the type is used, and the change may break only the other.
  const breaks = (direction: Direction): boolean =>
    judge({ ...delta, place: { ...place, direction } } as Delta)?.severity === "breaking";
  return breaks("input") && breaks("output") ? finding : { ...finding, severity: "caution" };
}

/** Not so the fields of plain data, where `_id` is as public as any. */
function isUnderscored({ symbol, old, member, nested }: DeltaPlace): boolean {
  const { kind, name } = old?.symbol ?? symbol;
  const own = nested ? nested.holder?.member : member;
  return kind === "class" ? /^_[a-z]/.test(own?.name ?? "") : kind === "function" && /^_[a-z]/.test(name);
}
