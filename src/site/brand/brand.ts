import { readFileSync, statSync } from "node:fs";
import { extname } from "node:path";
import type { Appearance } from "../../config/appearance.ts";
import { Problem } from "../../model/problem.ts";
import { sha256 } from "../../system/hash.ts";
import { findSiteLink, type SiteLink } from "../guides/site-links.ts";
import { ASSETS_PATH } from "../urls.ts";
import type { Link } from "../views/parts.ts";
import { accentCss } from "./color.ts";

/** The logo, colour and links, ready for a page. */
export interface Brand {
  /** Social networks show no SVG or AVIF, so only other logos are `shareable`. */
  logo?: { href: string; shareable: boolean };
  css?: string;
  links: Link[];
  siteLinks: SiteLink[];
  files: Map<string, Uint8Array>;
}

const SHAREABLE = [".png", ".jpg", ".jpeg", ".webp", ".gif"];
const IMAGES = [".svg", ".avif", ...SHAREABLE];

export function buildBrand(appearance: Appearance, base: string): Brand {
  const { logo, color, links = [] } = appearance;
  const image = logo === undefined ? undefined : readLogo(logo);
  const resolved = links.map(({ text, url }, index) => {
    const own = url.startsWith("/") ? findSiteLink(url, base, `site.links[${index}]`) : undefined;
    return { text, href: own?.href ?? url, own };
  });
  return {
    logo: image && { href: base + image.path, shareable: SHAREABLE.includes(extname(image.path)) },
    css: color && accentCss(color),
    links: resolved.map(({ text, href }) => ({ text, href })),
    siteLinks: resolved.flatMap(({ own }) => own ?? []),
    files: new Map(image ? [[image.path, image.bytes]] : []),
  };
}

function readLogo(file: string): { path: string; bytes: Uint8Array } {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new Problem(
      `The logo ${file} is not there.`,
      "Set site.logo to the path of an image file, relative to the config. It cannot be a URL.",
    );
  }
  const extension = extname(file).toLowerCase();
  const bytes = readFileSync(file);
  if (!IMAGES.includes(extension) || bytes.length === 0) {
    throw new Problem(`The logo ${file} is not an image.`, `Give a file that ends in one of ${IMAGES.join(", ")}.`);
  }
  return { path: `${ASSETS_PATH}/logo.${sha256(bytes).slice(0, 8)}${extension}`, bytes };
}
