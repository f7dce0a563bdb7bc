import { listOffers } from "../sources/index.ts";
import type { Offer, SourceOptions } from "../sources/offer.ts";
import { referenceLoader } from "../sources/references.ts";
import { readerFor } from "./read.ts";

/** The releases that a source names. Each opens with the files that its own refer to, which are part of it. */
export async function offersOf(source: string, options: SourceOptions): Promise<Offer[]> {
  const { references = "inside" } = options;
  return (await listOffers(source, options)).map((offer) => ({
    ...offer,
    // What lies elsewhere can change while the source stays the same.
    fingerprint: references === "inside" ? offer.fingerprint : undefined,
    async open() {
      const opened = await offer.open();
      const { complete } = readerFor(opened, offer.origin);
      if (!complete) return opened;
      return {
        ...opened,
        files: await complete(opened.files, offer.origin, referenceLoader(opened, offer.origin, references)),
      };
    },
  }));
}
