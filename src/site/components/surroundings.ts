import type { Assets } from "../host/assets.ts";
import type { Site } from "../site.ts";

/** What the layout needs besides the page itself. */
export interface Surroundings {
  site: Site;
  assets: Assets;
  /** The site's address, where it is known. */
  origin?: string;
  /** The page's own link. The 404 page has none. */
  url?: string;
}
