import type { Comparison } from "../../model/change.ts";
import { packageSlug } from "../../model/package-name.ts";
import { compareNumbers, compareVersions, isPrerelease } from "../../model/version.ts";
import type { Acceptance, Policy } from "./policy.ts";

/** An accepted fingerprint that lets nothing through. */
export interface Stale {
  id: string;
  reason: string;
  /** Set where the break is there, but is accepted for this other release. */
  acceptedFor?: string;
}

/** The reasons that hold on an edge, by fingerprint. */
export function reasonsFor(comparison: Comparison, policy: Policy): Map<string, string> {
  const held = fingerprintsFor(comparison, policy).filter(({ release }) => isOnEdge(release, comparison));
  return new Map(held.map(({ id, reason }) => [id, reason]));
}

/** Those of other releases stay in the config for the site's sake, and are not stale. */
export function staleIn(comparison: Comparison, policy: Policy): Stale[] {
  const present = new Set(comparison.entries.flatMap((entry) => [entry.id, ...entry.items.map(({ id }) => id)]));
  const reasons = reasonsFor(comparison, policy);
  const { from, to } = comparison;
  return fingerprintsFor(comparison, policy).flatMap(({ id, reason, release }): Stale[] => {
    if (present.has(id)) return reasons.has(id) ? [] : [{ id, reason, acceptedFor: release }];
    if (release === undefined) return [{ id, reason }];
    // Over several releases, a break of an earlier one may have been undone or have gone further.
    const isThis = to === null || to === from ? from !== null : compareNumbers(release, to) === 0;
    return isThis && isOnEdge(release, comparison) ? [{ id, reason }] : [];
  });
}

function fingerprintsFor({ package: name }: Comparison, { accept = [] }: Policy): (Acceptance & { id: string })[] {
  return accept
    .filter((one) => one.package === undefined || packageSlug(one.package) === packageSlug(name ?? ""))
    .flatMap((one) => [one.id].flat().map((id) => ({ ...one, id: id.toLowerCase() })));
}

/** A release's pre-releases have its breaks too, and an edge whose version is not yet raised may become any later one. */
function isOnEdge(release: string | undefined, { from, to }: Comparison): boolean {
  if (release === undefined) return true;
  const isLater =
    from === null || (compareNumbers(release, from) || (isPrerelease(from) ? 1 : compareVersions(release, from))) > 0;
  return isLater && (to === null || to === from || compareNumbers(release, to) <= 0);
}
