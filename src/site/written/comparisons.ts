// A stored package's comparisons, with what people wrote of them and what the config lets through.
import { join } from "node:path";
import type { StoredPackage } from "../../content/store/read.ts";
import { changelogIn } from "../../content/store/written.ts";
import type { Writing } from "../../model/change.ts";
import { memoized } from "../../model/memoized.ts";
import { type Ends, emptySnapshot } from "../../model/snapshot.ts";
import { chooseBasis } from "../../notes/entries/stored.ts";
import type { Policy } from "../../notes/gate/policy.ts";
import { withWaivers } from "../../notes/gate/waivers.ts";
import { withWritings, writingsFor } from "../../notes/written/attach.ts";
import { type Changelog, changelogAmong, readChangelog } from "../../notes/written/changelog.ts";
import { buildComparisons, type Comparisons } from "../catalog/comparisons.ts";

export interface Sources {
  content: string;
  notes: Writing[];
  policy: Policy;
  warn(warning: string): void;
}

export function buildWrittenComparisons(stored: StoredPackage, { content, notes, policy, warn }: Sources): Comparisons {
  const derived = buildComparisons(stored);
  const copy = changelogIn(join(content, stored.slug));
  const kept = copy && readChangelog(copy.text, copy.name, stored.name);
  const versions = stored.releases.map(({ version }) => version);
  const changelogOf = memoized((version): Changelog | undefined => {
    const manifest = versions.includes(version) ? stored.manifest(version) : new Map<string, string>();
    return changelogAmong(manifest.keys(), (path) => stored.text(manifest.get(path) ?? ""), stored.name);
  });
  /** A later release's changelog may have mended what an earlier one said. */
  function* changelogsFor(version: string): Iterable<Changelog> {
    if (kept) yield kept;
    for (const later of versions.slice(versions.indexOf(version) + 1).reverse()) {
      const changelog = changelogOf(later);
      if (changelog) yield changelog;
    }
  }
  return memoized((version) => {
    const comparison = derived(version);
    const writtenSources = {
      notes,
      changelogs: changelogsFor(version),
      own: changelogOf(version),
      earlier: () => changelogOf(comparison.from ?? ""),
    };
    let both: Ends | undefined;
    const ends = (): Ends => {
      both ??= endsOf(stored, version);
      return both;
    };
    const written = withWritings(comparison, writingsFor(comparison, writtenSources), ends, warn);
    // Pages tell only of the breaks that are exempt, and finding them takes both whole APIs.
    const breaks = comparison.entries.some(({ severity }) => severity === "breaking");
    return withWaivers(written, ends, breaks ? policy : { accept: policy.accept });
  });
}

function endsOf(stored: StoredPackage, version: string): Ends {
  const basis = chooseBasis(stored, version);
  if (basis.kind === "patch") return basis.patch.fragments();
  const before = basis.from === undefined ? emptySnapshot(stored.language) : stored.snapshot(basis.from);
  return { before, after: stored.snapshot(version) };
}
