import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroConfig } from "astro";
import * as z from "zod";
import { toDotPath } from "zod/v4/core";
import { APPEARANCE } from "../../config/appearance.ts";
import { loadConfig } from "../../config/load.ts";
import { Problem } from "../../model/problem.ts";
import { settingsFrom } from "../from-config.ts";
import type { SiteSettings } from "../settings.ts";
import { normalBase } from "../urls.ts";

const text = z.string().min(1).optional();
const OPTIONS = z.strictObject({ path: text, config: text, content: text, ...APPEARANCE.shape });

/** Paths of files are relative to the Astro project's root. Each option goes before the config's. */
export type MountOptions = z.input<typeof OPTIONS>;

export interface Mount {
  /** Below the host's base, with a slash at each end. */
  path: string;
  /** The host's base and that path. */
  base: string;
  site?: string;
  settings: SiteSettings;
}

type Host = Pick<AstroConfig, "root" | "base" | "site" | "trailingSlash">;

export function buildMount(options: MountOptions, host: Host): Mount {
  const { data, error } = OPTIONS.safeParse(options);
  if (!data) {
    const faults = error.issues.map(({ path, message }) => [toDotPath(path), message].filter(Boolean).join(": "));
    const known = Object.keys(OPTIONS.shape).join(", ");
    throw new Problem(`The options of changebook() are wrong. ${faults.join("; ")}.`, `It takes ${known}.`);
  }
  if (host.trailingSlash === "never") {
    throw new Problem(
      'changebook cannot be mounted in a site with trailingSlash: "never", because the URLs of its pages end in a slash.',
      'Set trailingSlash to "ignore" or "always". Or run `changebook build --base PATH` and host its output beside the site.',
    );
  }
  const root = fileURLToPath(host.root);
  const { path = "/", config: named, content, logo, ...appearance } = data;
  const config = loadConfig(root, named);
  const given = { ...appearance, content: content && resolve(root, content), logo: logo && resolve(root, logo) };
  const chosen = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  // As on the command line, a config that merely lies there is about its own content folder.
  const applies = named !== undefined || !given.content || given.content === config.content;
  return {
    path: normalBase(path),
    base: normalBase(`${host.base}/${path}`),
    site: host.site,
    settings: { ...(applies ? settingsFrom(config) : { content: config.content }), ...chosen },
  };
}
