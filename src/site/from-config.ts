import type { Config } from "../config/load.ts";
import type { SiteSettings } from "./settings.ts";

/** What a config says of the site, apart from its address. The commands and the integration both start from this. */
export function settingsFrom({ content, twins, docs, check, site }: Config): SiteSettings {
  const { url: _url, base: _base, ...appearance } = site ?? {};
  return { content, twins, docs, check, ...appearance };
}
