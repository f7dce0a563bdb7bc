// A stored package's comparisons, with what people wrote of them and what the config lets through.

import { join } from "node:path";
import type { StoredPackage } from "../../content/store/read.ts";
import { changelogIn } from "../../content/store/written.ts";
import type { Writing } from "../../model/change.ts";
import { memoized, once } from "../../model/memoized.ts";
import { type Ends, emptySnapshot } from "../../model/snapshot.ts";
import { chooseBasis, loadComparison } from "../../notes/entries/stored.ts";
import { traceThrough } from "../../notes/entries/traces.ts";
import type { Policy } from "../../notes/gate/policy.ts";
import { withWaivers } from "../../notes/gate/waivers.ts";
import { collectEvidence, withWritings, writingsFor } from "../../notes/written/attach.ts";
import {
  type Changelog,
  changelogAmong,
  changelogInDescription,
  findChangelogUrl,
  readChangelog,
} from "../../notes/written/changelog.ts";
import type { Comparisons } from "../catalog/comparisons.ts";

export interface Sources {
  content: string;
  notes: Writing[];
  policy: Policy;
  warn(warning: string): void;
}

export function buildWrittenComparisons(stored: StoredPackage, { content, notes, policy, warn }: Sources): Comparisons {
  const copy = changelogIn(join(content, stored.slug));
  const kept = copy && readChangelog(copy.text, copy.name, stored.name);
  const versions = stored.releases.map(({ version }) => version);
  const changelogOf = memoized((version): Changelog | undefined => {
    const manifest = versions.includes(version) ? stored.manifest(version) : new Map<string, string>();
    const own = changelogAmong(manifest.keys(), (path) => stored.text(manifest.get(path) ?? ""), stored.name);
    return (
      own ?? (manifest.size > 0 ? changelogInDescription(stored.packaging(version).readme, stored.name) : undefined)
    );
  });
  /** A later release's changelog may have mended what an earlier one said. */
  function* changelogsFor(version: string): Iterable<Changelog> {
    if (kept) yield kept;
    for (const later of versions.slice(versions.indexOf(version) + 1).reverse()) {
      const changelog = changelogOf(later);
      if (changelog) yield changelog;
    }
  }
  const comparisons: Comparisons = memoized((version) => {
    const basis = chooseBasis(stored, version);
    const span = { from: (basis.kind === "patch" ? basis.patch.from : basis.from) ?? null, to: version };
    const own = changelogOf(version);
    const writings = writingsFor(span, {
      notes,
      changelogs: changelogsFor(version),
      own,
      earlier: () => changelogOf(span.from ?? ""),
    });
    const earlier = once(() => versions.slice(0, versions.indexOf(version)).map(comparisons));
    const derived = loadComparison(stored, version, {
      ...collectEvidence(writings, kept ?? own),
      trace: (subject) => traceThrough(earlier(), subject, true),
    });
    const comparison = { ...derived, changelog: { url: findChangelogUrl(stored.packaging(version)) } };
    const ends = once(() => endsOf(stored, version));
    const written = withWritings(comparison, writings, ends, warn);
    // Pages tell only of the breaks that are exempt, and finding them takes both whole APIs.
    const breaks = comparison.entries.some(({ severity }) => severity === "breaking");
    return withWaivers(written, ends, breaks ? policy : { accept: policy.accept });
  });
  return comparisons;
}

function endsOf(stored: StoredPackage, version: string): Ends {
  const basis = chooseBasis(stored, version);
  if (basis.kind === "patch") return basis.patch.fragments();
  const before = basis.from === undefined ? emptySnapshot(stored.language) : stored.snapshot(basis.from);
  return { before, after: stored.snapshot(version) };
}
