import { resolve } from "node:path";
import type { AstroIntegration } from "astro";
import { siteIntegration } from "./integration.ts";
import type { SiteSettings } from "./settings.ts";

/** `changebook/astro`: makes an Astro project build the site of a content folder. */
export default function changebook(options: Partial<SiteSettings> = {}): AstroIntegration {
  return siteIntegration({ ...options, content: resolve(options.content ?? "content") }, () => {});
}
