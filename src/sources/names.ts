import pep440 from "@renovatebot/pep440";
import semver from "semver";
import { LANGUAGES } from "../languages/index.ts";
import { isScoped, packageSlug } from "../model/package-name.ts";
import type { LanguageId } from "../model/snapshot.ts";

const ARCHIVE_ENDING = /\.(whl|tar\.gz|tgz|tar|zip)$/i;
const DATE = /^\d{4}-\d{2}-\d{2}$/;

export interface WheelName {
  name: string;
  version: string;
  /** What sets it apart from other wheels of its release: `py3-none-any`, after a build number if it has one. */
  tags: string;
}

/** The name that reports and pages show. */
export function normalName(name: string, language?: LanguageId): string {
  if (isScoped(name)) return name.toLowerCase();
  return language && LANGUAGES[language].ecosystem?.exactNames?.test(name) ? name : packageSlug(name);
}

/** One spelling for each version: the ecosystem's own, or else PEP 440's, in which `v4.0.0-alpha.1` is `4.0.0a1`. */
export function normaliseVersion(version: string, language?: LanguageId): string {
  const text = version.trim();
  const own = language && LANGUAGES[language].ecosystem?.spellVersion?.(text);
  if (own) return own;
  // The library's normal form joins the parts of a local version with commas.
  return pep440.clean(text)?.replaceAll(",", ".") ?? text.replace(/^v(?=\d)/i, "");
}

export function isArchiveName(file: string): boolean {
  return ARCHIVE_ENDING.test(file);
}

export function parseWheelName(file: string): WheelName | undefined {
  const [, name, version, tags] = /^(\w[\w.]*)-([^-]+)-((?:\d[^-]*-)?[^-]+-[^-]+-[\w.]+)\.whl$/i.exec(file) ?? [];
  if (!name || !version || !tags || !pep440.valid(version)) return undefined;
  return { name, version: normaliseVersion(version), tags: tags.toLowerCase() };
}

export function versionOfArchive(file: string): string | undefined {
  // Browsers number a second download of the same file.
  const original = file.replace(/ ?\(\d+\)(?=\.[a-z])/i, "");
  return parseWheelName(original)?.version ?? splitVersion(original.replace(ARCHIVE_ENDING, ""))?.version;
}

/**
 * Finds the version in a file, folder or tag name such as `1.2`, `v2`, `2024-06-01`, `shop-1.2.0` or `sdk/v1.2.0`.
 * After a prefix a lone number is no version, since names like `copy-2` and `api-v2` are common.
 */
export function splitVersion(name: string): { prefix: string; version: string } | undefined {
  if (isVersion(name)) return { prefix: "", version: spelt(name) };
  for (const { index } of name.matchAll(/[-_@/ ](?=v?\d)/gi)) {
    const rest = name.slice(index + 1);
    const plain = name[index] === "/" || /^v?\d+\.\d/i.test(rest) || DATE.test(rest);
    if (plain && isVersion(rest)) return { prefix: name.slice(0, index), version: spelt(rest) };
  }
  return undefined;
}

/** A tag may also be written `shop==1.0.0` or `rel_1_0_0`. */
export function splitTag(tag: string): { prefix: string; version: string } | undefined {
  const [, prefix = "", pinned, parted] =
    /^(.*?)(?:===?(.+)|[-_/]?v?(?<![\d.])(\d+(?:_\d+)+(?:_?(?:a|b|rc)\d+)?))$/i.exec(tag) ?? [];
  const version = pinned ?? parted?.replace(/_(?=\d)/g, ".");
  return splitVersion(tag) ?? (version && isVersion(version) ? { prefix, version: spelt(version) } : undefined);
}

/** How a semver pre-release is spelt depends on the package's language, which a name does not tell. */
function spelt(version: string): string {
  return semver.prerelease(version) ? version.replace(/^v/, "") : normaliseVersion(version);
}

function isVersion(text: string): boolean {
  return pep440.valid(text) !== null || semver.valid(text) !== null || DATE.test(text);
}
