// Two releases' comparison, with all that can be learnt of it from their source.
import { findChangelog } from "../../content/ingest/changelogs.ts";
import type { Pair } from "../../content/ingest/pair.ts";
import { cachedForPair } from "../../content/ingest/pair-cache.ts";
import { lacksDependency } from "../../content/ingest/reread.ts";
import { readWay } from "../../content/ingest/way.ts";
import type { Comparison } from "../../model/change.ts";
import { Problem } from "../../model/problem.ts";
import { compareReleases } from "../../notes/entries/comparison.ts";
import { traceThrough } from "../../notes/entries/traces.ts";
import { collectEvidence, withWritings, writingsFor } from "../../notes/written/attach.ts";
import { findChangelogUrl } from "../../notes/written/changelog.ts";
import type { SourceOptions } from "../../sources/source.ts";

export function comparePair(pair: Pair, options: SourceOptions): Promise<Comparison> {
  return cachedForPair("comparison", [pair.before.listed, pair.after.listed], options, (own, warnings) =>
    compareForCache(pair, own, warnings),
  );
}

/** Without reading any release in between, so some successors may be missing. */
export function compareEnds(pair: Pair, options: SourceOptions): Promise<Comparison> {
  const { listed } = pair.after;
  const after = { ...pair.after, listed: listed && { ...listed, listOthers: undefined } };
  return comparePair({ ...pair, after }, options);
}

/** `warnings` grows as `options.log` is given any. */
export async function compareForCache(
  pair: Pair,
  options: SourceOptions,
  warnings: readonly string[],
): Promise<{ value: Comparison; isFinal: boolean }> {
  const earlier = warnings.length;
  const value = await buildComparison(pair, options);
  return { value, isFinal: warnings.length === earlier && ![pair.before, pair.after].some(lacksDependency) };
}

async function buildComparison({ name, before, after }: Pair, options: SourceOptions): Promise<Comparison> {
  const [own, earlier] = [await findChangelog(after, name, options.log), await findChangelog(before, name)];
  const span = { from: before.version, to: after.version };
  // Without versions, no section can be told to be about these two.
  const writings =
    span.from === null ? undefined : writingsFor(span, { notes: [], changelogs: [], own, earlier: () => earlier });
  const evidence = collectEvidence(writings, own);
  const direct = compareReleases(name, before, after, evidence);
  const steps = await readWay(direct, { before, after, listed: after.listed }, evidence, options).catch(
    (error: unknown) => {
      if (!(error instanceof Problem)) throw error;
      options.log(
        `warning: the releases in between could not be read, so some advice may be missing. ${error.message}`,
      );
      return [];
    },
  );
  const trace = (subject: string): ReturnType<typeof traceThrough> => traceThrough(steps, subject, false);
  const comparison = steps.length > 1 ? compareReleases(name, before, after, { ...evidence, trace }) : direct;
  const changelog = { url: findChangelogUrl(after.snapshot.packaging) };
  const isPublished = after.listed?.listing !== undefined || own !== undefined || changelog.url !== undefined;
  const ends = { before: before.snapshot, after: after.snapshot };
  return withWritings(
    isPublished ? { ...comparison, changelog } : comparison,
    writings,
    () => ends,
    () => {},
  );
}
