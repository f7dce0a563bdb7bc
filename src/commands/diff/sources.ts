import { readListedPair, soleListedRelease } from "../../content/ingest/pair.ts";
import { cachedForPair } from "../../content/ingest/pair-cache.ts";
import type { Comparison } from "../../model/change.ts";
import { patchesAt } from "../../sources/patch.ts";
import type { SourceOptions } from "../../sources/source.ts";
import { compareForCache } from "./compare.ts";
import { diffPatched } from "./patched.ts";

/** What changed between two sources. Nothing is stored, but the answer is kept in the cache. */
export async function diffSources(before: string, after: string, options: SourceOptions): Promise<Comparison> {
  const { patches, hasReleases } = await patchesAt(after, options.folder, () => {});
  if (patches[0] && patches.length === 1 && !hasReleases) return diffPatched(before, patches[0], options);
  const listedReleases = [await soleListedRelease(before, options), await soleListedRelease(after, options)] as const;
  return cachedForPair("diff", listedReleases, options, async (own, warnings) =>
    compareForCache(await readListedPair(...listedReleases, own), own, warnings),
  );
}
