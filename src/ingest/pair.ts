import type { Edition } from "../changelog/comparison.ts";
import { normalName } from "../model/package-name.ts";
import { Problem } from "../model/problem.ts";
import type { Files } from "../model/release.ts";
import { LANGUAGE_NAMES } from "../model/snapshot.ts";
import { compareVersions } from "../model/version.ts";
import { withoutCredentials } from "../sources/credentials.ts";
import { normaliseVersion } from "../sources/names.ts";
import type { Offer, Opened, SourceOptions } from "../sources/offer.ts";
import { byArchive } from "../sources/preference.ts";
import { manifestOf } from "../store/manifest.ts";
import { packageName } from "./naming.ts";
import { offersOf } from "./offers.ts";
import { areOneRelease } from "./plan.ts";
import { identify, readRelease } from "./read.ts";

export interface Side extends Edition {
  files(): Promise<Files>;
}

/** Two releases of one package, read whole. */
export interface Pair {
  name: string | null;
  before: Side;
  after: Side;
}

export async function readPair(before: string, after: string, options: SourceOptions): Promise<Pair> {
  return readOffers(await soleOffer(before, options), await soleOffer(after, options), options);
}

export async function readOffers(oldOffer: Offer, newOffer: Offer, options: SourceOptions): Promise<Pair> {
  const given = options.name === undefined ? undefined : packageName(options.name);
  // Both are opened before either is read, so that a bad second source is reported at once.
  newOffer.listing?.prefetch();
  const [oldFiles, newFiles] = [await oldOffer.open(), await newOffer.open()];
  const old = await editionOf(oldOffer, oldFiles, options);
  const current = await editionOf(newOffer, newFiles, options);
  const [was, now] = [old.edition.snapshot.language, current.edition.snapshot.language];
  if (was !== now) {
    throw new Problem(
      `${oldOffer.origin} is ${LANGUAGE_NAMES[was]}, but ${newOffer.origin} is ${LANGUAGE_NAMES[now]}.`,
      "Give two releases of one package.",
    );
  }
  if (!given && old.name && current.name && old.name !== current.name) {
    options.log(`warning: ${oldOffer.origin} is ${old.name}, but ${newOffer.origin} is ${current.name}`);
  }
  const name = (given && normalName(options.name ?? given, now)) ?? current.name ?? old.name ?? null;
  return { name, before: old.edition, after: current.edition };
}

export async function soleOffer(source: string, options: SourceOptions): Promise<Offer> {
  const offers = await offersOf(source, options);
  const [best] = offers.toSorted((a, b) => byArchive(a.archive, b.archive));
  if (best && areOneRelease(offers)) return best;
  const latest = offers.toSorted((a, b) => compareVersions(a.version ?? "", b.version ?? "")).at(-1);
  throw new Problem(
    `${withoutCredentials(source)} names ${offers.length} releases, and a comparison takes one on each side.`,
    `Name one, such as ${latest?.origin}.`,
  );
}

export async function editionOf(
  offer: Offer,
  opened: Opened,
  { log }: SourceOptions,
): Promise<{ name?: string; edition: Side }> {
  const reading = await readRelease(opened, offer.origin, log);
  const name = offer.name ?? reading.name ?? identify(opened.files, offer.origin).name;
  const version = offer.version ?? reading.version;
  return {
    name: name && normalName(name, reading.snapshot.language),
    edition: {
      version: version ? normaliseVersion(version, reading.snapshot.language) : null,
      snapshot: reading.snapshot,
      manifest: manifestOf(opened.files),
      yanked: offer.listing?.yanked,
      deprecated: offer.listing?.deprecated,
      files: async () => opened.files,
    },
  };
}
