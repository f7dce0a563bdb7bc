// Astro bundles the routes apart from the integration, so the two share no module. The site passes between them as a
// global, which keeps the store, remark and shiki out of that bundle and bulk data out of content collections.
import type { Site } from "./site.ts";

const shared = globalThis as { changebookSite?: Site };

export function offerSite(site: Site): void {
  shared.changebookSite = site;
}

export function currentSite(): Site {
  if (!shared.changebookSite) throw new Error("The changebook integration has not opened a site.");
  return shared.changebookSite;
}
