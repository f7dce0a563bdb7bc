import { readListedPair, soleListedRelease } from "../../content/ingest/pair.ts";
import { lacksDependency } from "../../content/ingest/reread.ts";
import type { Comparison } from "../../model/change.ts";
import { patchesAt } from "../../sources/patch.ts";
import type { ListedRelease, SourceOptions } from "../../sources/source.ts";
import { cachedOnDisk } from "../../system/cache.ts";
import { comparePair } from "./compare.ts";
import { diffPatched } from "./patched.ts";

/** What changed between two sources. Nothing is stored, but the answer is kept in the cache. */
export async function diffSources(before: string, after: string, options: SourceOptions): Promise<Comparison> {
  const { patches, hasReleases } = await patchesAt(after, options.folder, () => {});
  if (patches[0] && patches.length === 1 && !hasReleases) return diffPatched(before, patches[0], options);
  const listedReleases = [await soleListedRelease(before, options), await soleListedRelease(after, options)] as const;
  const warnings: string[] = [];
  const log = (line: string): void => {
    warnings.push(line);
    options.log(line);
  };
  const result = await cachedOnDisk(
    buildCacheKey(listedReleases, options),
    async () => {
      const pair = await readListedPair(...listedReleases, { ...options, log });
      const ofReading = warnings.length;
      const comparison = await comparePair(pair, { ...options, log });
      // What could not be fetched now may be there the next time.
      const isFinal = ![pair.before, pair.after].some(lacksDependency) && !warnings.slice(ofReading).some(isWarning);
      return { comparison, warnings, isFinal };
    },
    ({ isFinal }) => isFinal,
  );
  if (result.warnings !== warnings) result.warnings.filter(isWarning).forEach((line) => void options.log(line));
  return result.comparison;
}

function isWarning(line: string): boolean {
  return line.startsWith("warning:");
}

/** All that a comparison rests on. None where a source, such as a folder, cannot vouch for its files. */
function buildCacheKey(listedReleases: readonly ListedRelease[], { name }: SourceOptions): string | undefined {
  if (!listedReleases.every((listed) => listed.fingerprint)) return undefined;
  return `diff ${JSON.stringify([name, listedReleases.map((listed) => ({ ...listed, files: listed.fingerprint?.() }))])}`;
}
