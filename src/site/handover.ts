// Astro bundles the routes apart from the integration, so the two share no module. The site passes between them as a
// global, which keeps the store, remark and shiki out of that bundle and bulk data out of content collections.
import type { Assets } from "./host/assets.ts";
import type { Site } from "./site.ts";

type ProvidedSite = Site & { assets: Assets };

const shared = globalThis as { changebookSite?: ProvidedSite };

export function provideSite(site: ProvidedSite): void {
  shared.changebookSite = site;
}

export function currentSite(): ProvidedSite {
  if (!shared.changebookSite) throw new Error("The changebook integration has not opened a site.");
  return shared.changebookSite;
}
