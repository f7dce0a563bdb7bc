import { compareReleases } from "../changelog/comparison.ts";
import type { Comparison } from "../model/change.ts";
import type { Offer, SourceOptions } from "../sources/offer.ts";
import { remembered } from "./memo.ts";
import { readOffers, soleOffer } from "./pair.ts";

/** What changed between two sources. Nothing is stored, but the answer is kept in the cache. */
export async function diffSources(before: string, after: string, options: SourceOptions): Promise<Comparison> {
  const offers = [await soleOffer(before, options), await soleOffer(after, options)] as const;
  const warnings: string[] = [];
  const log = (line: string): void => {
    warnings.push(line);
    options.log(line);
  };
  const result = await remembered(keyOf(offers, options), async () => {
    const pair = await readOffers(...offers, { ...options, log });
    return { comparison: compareReleases(pair.name, pair.before, pair.after), warnings };
  });
  if (result.warnings !== warnings) result.warnings.forEach((line) => void options.log(line));
  return result.comparison;
}

/** All that a comparison rests on. None where a source, such as a folder, cannot vouch for its files. */
function keyOf(offers: readonly Offer[], { name }: SourceOptions): string | undefined {
  if (!offers.every((offer) => offer.fingerprint)) return undefined;
  return `diff ${JSON.stringify([name, offers.map((offer) => ({ ...offer, files: offer.fingerprint?.() }))])}`;
}
