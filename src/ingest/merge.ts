// How a release that arrives meets the stored one of its version. Each choice is symmetric, so that the stored bytes
// do not depend on which came first.
import { byText } from "../model/order.ts";
import type { Form, Release } from "../model/release.ts";
import type { Offer } from "../sources/offer.ts";
import { areOtherBuilds, byPreference } from "../sources/preference.ts";

type Shape = Pick<Release, "version" | "form" | "archive">;

/** Of two spellings of one version, the fuller wins: 1.0.0 over 1.0. */
export function isBetter(a: Shape, b: Shape): boolean {
  return (byPreference(a, b) || byText(b.version, a.version)) < 0;
}

/** When two releases of one version conflict, given that their files differ. */
export function conflictBetween(a: Shape, b: Shape): "never" | "always" | "if-api-differs" {
  if (a.form === b.form) return areOtherBuilds(a, b) ? "never" : "always";
  return isPublished(a.form) && isPublished(b.form) ? "never" : "if-api-differs";
}

/** The date and marks that a release has after an offer of it was seen. They outlive a change of form. */
export function marksOf(
  stored: Release | undefined,
  { date, listing }: Offer,
): Pick<Release, "date" | "yanked" | "deprecated"> {
  if (listing && !(listing.isStale && stored)) {
    return { date: date ?? stored?.date, yanked: listing.yanked, deprecated: listing.deprecated };
  }
  // The date of a published form may be a registry's, which a tag's does not override.
  const isEarlierTag = stored?.form === "git" && date !== undefined && date < (stored.date ?? "");
  return {
    date: isEarlierTag ? date : (stored?.date ?? date),
    yanked: stored?.yanked ?? listing?.yanked,
    deprecated: stored?.deprecated,
  };
}

function isPublished(form: Form): boolean {
  return form === "wheel" || form === "sdist" || form === "tarball";
}
