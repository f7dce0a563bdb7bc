// For `tsc`, which cannot read a component. `astro-check` can.
declare module "*.astro" {
  const component: Parameters<import("astro/container").experimental_AstroContainer["renderToString"]>[0];
  export default component;
}

declare namespace App {
  /** What every component may read from `Astro.locals`. */
  interface Locals {
    site: import("../site.ts").Site;
    assets: import("../host/assets.ts").Assets;
    /** The site's address, where it is known. */
    origin?: string;
    /** The page's own link. The 404 page has none. */
    url?: string;
  }
}
