// A change in a shared schema is said once, with the operations that it reaches.
import type { Finding } from "../../compare/findings.ts";
import type { Change, Sentence } from "../../model/change.ts";
import { distinct } from "../../model/order.ts";
import { formatList, say } from "../../model/sentence.ts";

export function reachRemarks(findings: Finding[]): Sentence[] {
  return (["input", "output"] as const).flatMap((direction) => {
    const operations = distinct(
      findings.flatMap(({ delta: { place } }) => (place?.direction === direction && place.reach) || []),
    );
    const names = operations.map(({ id }) => ({ code: id, target: { symbol: id } }));
    return names.length > 0 ? [say`${direction === "input" ? "Sent to" : "Received from"} ${formatList(names)}.`] : [];
  });
}

/** The change once more for each operation, which is what users call. Docs edits are only the schema's. */
export function reachedChanges({ delta }: Finding, { rule, subject, severity, breaks }: Change): Change[] {
  const operations = delta.facet === "docs" ? [] : (delta.place?.reach ?? []);
  return operations.map(({ id }) => ({ rule, subject: `${id} ${subject}`, severity, breaks, target: { symbol: id } }));
}
