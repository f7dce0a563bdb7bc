import { packageSlug } from "../model/package-name.ts";
import { Problem } from "../model/problem.ts";
import type { Language } from "../model/snapshot.ts";
import { compareVersions } from "../model/version.ts";
import { normaliseVersion } from "../sources/names.ts";
import type { Offer } from "../sources/offer.ts";
import { remembered } from "./memo.ts";
import { packageName, releaseVersion } from "./naming.ts";
import { type Identity, readerOf } from "./read.ts";

/** An offer whose place in the store is known. */
export interface Plan {
  offer: Offer;
  /** Normalised. */
  name: string;
  version: string;
  language: Language;
}

/** Works out an offer's name and version, and opens it only if it must. What the user has `given` goes first. */
export async function planOf(offer: Offer, given: Identity): Promise<Plan> {
  let name = given.name ?? offer.name;
  let version = given.version ?? offer.version;
  let { language } = offer;
  if (name === undefined || version === undefined || language === undefined) {
    const key = offer.fingerprint && `identity and language ${offer.fingerprint()}`;
    const own = await remembered(key, async () => {
      const { files } = await offer.open();
      const reader = readerOf(files, offer.origin);
      return { ...reader.identify(files, offer.origin), language: reader.language(files, offer.origin) };
    });
    name ??= own.name;
    version ??= own.version;
    language ??= own.language;
  }
  if (name === undefined) {
    throw new Problem(`${offer.origin} does not state its package's name.`, "Give it with --package NAME.");
  }
  if (version === undefined) {
    throw new Problem(`${offer.origin} does not state its version.`, "Give it with --release VERSION.");
  }
  return {
    offer,
    name: packageName(name, language),
    version: releaseVersion(version, offer.origin, language),
    language,
  };
}

/** Whether the offers are all forms of one release, as the wheel and the sdist in a project's `dist` are. */
export function areOneRelease([first, ...others]: Pick<Offer, "name" | "version">[]): boolean {
  const names = new Set([first, ...others].flatMap((offer) => (offer?.name ? packageSlug(offer.name) : [])));
  return (
    names.size <= 1 &&
    others.every(
      ({ version }) =>
        version && first?.version && compareVersions(normaliseVersion(version), normaliseVersion(first.version)) === 0,
    )
  );
}
