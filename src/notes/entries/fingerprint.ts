// People write fingerprints into their configs to accept a break, so a change here makes those acceptances stale.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Finding } from "../../compare/findings.ts";
import { type Item, type Severity, worstOf } from "../../model/change.ts";
import { distinct } from "../../model/order.ts";
import { allFindings, type ChangeGroup } from "./change-group.ts";

/**
 * What may break someone is pinned down to its old and new state, so that a further edit to the same subject is
 * another item. Echoes and subclasses are left out, since they shift when a neighbour changes, unless all the harm is theirs.
 */
export function itemFingerprint(changeGroup: ChangeGroup): string {
  const { lead } = changeGroup;
  const severity = worstOf(allFindings(changeGroup).map(ruledSeverity));
  const own = changeGroup.findings.filter((one) => one === lead || !one.delta.place?.member?.inheritedFrom);
  const harmful = (ruledSeverity(lead) === severity ? own : allFindings(changeGroup)).filter(
    (one) => ruledSeverity(one) === severity,
  );
  const states = severity === "compatible" ? [] : distinct(harmful.map(stateOf)).sort();
  return computeHash([JSON.stringify([lead.rule.id, lead.delta.subject, lead.edit]), ...states]);
}

export function entryFingerprint(items: Item[]): string {
  const ids = items.map(({ id }) => id).sort();
  return (ids.length === 1 && ids[0]) || computeHash(ids);
}

/** A break keeps its fingerprint when its subject turns out to be internal. */
function ruledSeverity({ severity, lowered }: Finding): Severity {
  return lowered ? "breaking" : severity;
}

function stateOf(finding: Finding): string {
  const { rule, delta, before, after } = finding;
  const severity = ruledSeverity(finding);
  // A parameter's position depends on its neighbours, and a move breaks the same calls however far it goes.
  return JSON.stringify([rule.id, delta.subject, severity, ...(delta.facet === "position" ? [] : [before, after])]);
}

function computeHash(lines: string[]): string {
  return bytesToHex(sha256(utf8ToBytes(lines.join("\n")))).slice(0, 12);
}
