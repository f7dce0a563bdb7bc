import { compareReleases } from "../changelog/comparison.ts";
import { comparePatch } from "../changelog/patch.ts";
import type { Comparison } from "../model/change.ts";
import { normalName } from "../model/package-name.ts";
import { Problem } from "../model/problem.ts";
import { withoutCredentials } from "../sources/credentials.ts";
import { normaliseVersion } from "../sources/names.ts";
import type { Offer, SourceOptions } from "../sources/offer.ts";
import { patchesAt } from "../sources/patch.ts";
import { fragmentsOf, languageOfPatch } from "./fragments.ts";
import { remembered } from "./memo.ts";
import { offersOf } from "./offers.ts";
import { readOffers, soleOffer } from "./pair.ts";
import { packageName } from "./plan.ts";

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

/** What changed, as far as one patch or diff page shows. */
export async function diffPatch(source: string, options: SourceOptions): Promise<Comparison> {
  const { patches } = await patchesAt(source, options.folder, () => {});
  const [offer] = patches;
  if (!offer || patches.length > 1) {
    // This reports a source that is not there.
    if (!offer && !source.includes(":")) await offersOf(source, options);
    throw new Problem(
      `${withoutCredentials(source)} is not one patch or diff page.`,
      "Give one such file, or two releases: changebook diff OLD NEW.",
    );
  }
  for (const warning of offer.warnings) options.log(`warning: ${offer.origin}: ${warning}`);
  const { patch, first } = offer;
  const language = languageOfPatch(patch);
  const name =
    options.name === undefined ? offer.name && normalName(offer.name, language) : packageName(options.name, language);
  const [from = null, to = null] = [offer.from, offer.to].map(
    (version) => version && normaliseVersion(version, language),
  );
  const fragments = await fragmentsOf(patch, first, name);
  return comparePatch(name ?? null, to, { ...patch, from, first, fragments: () => fragments });
}
