import {
  type Change,
  type Comparison,
  type Entry,
  type Item,
  type Severity,
  type Waiver,
  worstOf,
} from "../../model/change.ts";
import type { Ends } from "../../model/snapshot.ts";
import type { Weight } from "../../model/version.ts";
import { reasonsFor } from "./acceptances.ts";
import { findExemption } from "./exemptions.ts";
import type { Policy } from "./policy.ts";

/** A comparison whose items say what the policy lets through. No severity changes: an accepted break still breaks. */
export function withWaivers(comparison: Comparison, ends: () => Ends, policy: Policy): Comparison {
  const reasons = reasonsFor(comparison, policy);
  if (comparison.first || (reasons.size === 0 && !policy.exempt)) return comparison;
  const waiverOf = (item: Item, entry: Entry): Waiver | undefined => {
    const reason = reasons.get(item.id) ?? reasons.get(entry.id);
    if (reason !== undefined) return { kind: "accepted", reason };
    if (item.severity !== "breaking" && weighItem(item, entry, policy) === "fix") return undefined;
    const by = findExemption(worstChanges(item, policy), ends, policy.exempt);
    return by === undefined ? undefined : { kind: "exempt", by };
  };
  const entries = comparison.entries.map((entry) => ({
    ...entry,
    items: entry.items.map((item) => ({ ...item, waiver: waiverOf(item, entry) })),
  }));
  return { ...comparison, entries };
}

/** What an item asks of the version number, unless it is waived. Semver counts a deprecation with the features. */
export function weighItem(item: Item, { kind }: Entry, policy: Policy): Weight {
  if (gateSeverity(item, policy) === "breaking") return "break";
  return kind === "added" || kind === "deprecated" ? "feature" : "fix";
}

export function gateSeverity({ changes }: Item, policy: Policy): Severity {
  return worstOf(changes.map((change) => severityUnder(change, policy)));
}

/** The changes that give an item the severity that it has for the gate. */
export function worstChanges(item: Item, policy: Policy): Change[] {
  const worst = gateSeverity(item, policy);
  return item.changes.filter((change) => severityUnder(change, policy) === worst);
}

function severityUnder({ rule, severity, breaks }: Change, { rules, typeBreaks }: Policy): Severity {
  return rules?.[rule] ?? (breaks === "types" && typeBreaks === "allow" ? "caution" : severity);
}
