import { judgeChanges } from "../../compare/findings.ts";
import { edgeBetween } from "../../compare/match.ts";
import type { StoredPackage } from "../../content/store/read.ts";
import { computeExtent, type Release, revisionOf } from "../../model/release.ts";
import { inSequence, isPrerelease } from "../../model/version.ts";
import { stampRelease } from "../cache/stamps.ts";
import type { Catalog } from "../catalog/catalog.ts";
import type { Comparisons } from "../catalog/comparisons.ts";

/** The releases that can be compared with any other. */
export function wholeReleases(stored: StoredPackage): Release[] {
  const whole = inSequence(stored.releases).filter((release) => computeExtent(release) === "whole");
  const newest = Math.max(...whole.map(revisionOf));
  return whole.filter((release) => revisionOf(release) === newest);
}

/**
 * For each release, the newest one that an installer would pick and whose net change from it has no break. Comparing
 * every pair would take too long, so the notes say which pairs are worth it. Each answer is a pair that was compared.
 */
export function computeReach({ stored, texts }: Catalog, comparisons: Comparisons): Map<string, string | undefined> {
  const releases = wholeReleases(stored);
  const steps = releases.map((release, index) => {
    const entries = index === 0 ? [] : comparisons(release.version).entries;
    const changes = entries.flatMap(({ items }) => items.flatMap((item) => item.changes));
    return {
      version: release.version,
      offered: release.yanked === undefined && !isPrerelease(release.version),
      breaks: entries.some(({ severity }) => severity === "breaking"),
      touched: new Set(changes.filter(({ rule }) => rule !== "docs-changed").map(({ subject }) => subject)),
    };
  });
  /** The breaks of a pair, each as the subjects whose change could mend it. */
  const breaksBetween = (from: string, to: string): string[][] =>
    texts.get("breaks", stampRelease(stored, from) + stampRelease(stored, to), () =>
      judgeChanges(edgeBetween(stored.snapshot(from), stored.snapshot(to)))
        .filter(({ severity }) => severity === "breaking")
        .map(({ delta }) => [delta.subject, delta.place?.path ?? delta.subject]),
    );

  const reach = (from: string, later: typeof steps): string | undefined => {
    const hopeful: string[] = [];
    let standing: string[][] = [];
    let doubtful = false;
    for (const { version, offered, breaks, touched } of later) {
      const broken = standing.length > 0;
      standing = standing.filter((subjects) => !subjects.some((subject) => touched.has(subject)));
      if (standing.length > 0) continue;
      doubtful ||= breaks || broken;
      if (!offered) continue;
      if (doubtful) standing = breaksBetween(from, version);
      doubtful = false;
      if (standing.length === 0) hopeful.push(version);
    }
    return hopeful.findLast((version) => breaksBetween(from, version).length === 0);
  };
  return new Map(steps.map(({ version }, index) => [version, reach(version, steps.slice(index + 1))]));
}
