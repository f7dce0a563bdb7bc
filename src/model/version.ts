import pep440 from "@renovatebot/pep440";
import semver from "semver";
import { byText } from "./order.ts";

/** A first number this high is a year. */
const FIRST_YEAR = 1990;

/**
 * Orders versions by PEP 440 or by semver. The two differ only in pre-releases, where the spelling tells which is meant:
 * PEP 440's normal form has no dash. Versions that neither can read come first, by their numbers, which suits dates.
 */
export function compareVersions(a: string, b: string): number {
  const rank = schemeRank(a) - schemeRank(b);
  if (rank !== 0) return rank;
  const [first, second] = [semverPrerelease(a), semverPrerelease(b)];
  if (first && second) return semver.compareBuild(first, second);
  if (first) return precedes(first, b) ? -1 : 1;
  if (second) return precedes(second, a) ? 1 : -1;
  if (pep440.valid(a)) return pep440.compare(a, b);
  return byText(padNumbers(a), padNumbers(b)) || byText(a, b);
}

export function isPrerelease(version: string): boolean {
  return semverPrerelease(version) !== undefined || (pep440.explain(version)?.is_prerelease ?? false);
}

/** The version that a release's notes compare it with: the stable one before it, or failing that any before it. */
export function previousVersion(versions: readonly string[], version: string): string | undefined {
  const earlier = versions.filter((other) => compareVersions(other, version) < 0).sort(compareVersions);
  return earlier.findLast((other) => !isPrerelease(other)) ?? earlier.at(-1);
}

/** Which part of the number a release raised, going by its first three numbers. */
export function bumpBetween(from: string, to: string): "major" | "minor" | "patch" | undefined {
  const [before, after] = [semver.coerce(from, { loose: true }), semver.coerce(to, { loose: true })];
  if (!before || !after || !semver.gt(after, before)) return undefined;
  return after.major > before.major ? "major" : after.minor > before.minor ? "minor" : "patch";
}

/**
 * Whether the step between two versions leaves room for breaking changes: it raises the first number that is not zero,
 * as the caret ranges of semver have it. A date promises nothing, nor does a step that is no bump.
 */
export function admitsBreaks(from: string, to: string): boolean {
  const [bump, old] = [bumpBetween(from, to), semver.coerce(from, { loose: true })];
  if (!bump || !old || bump === "major" || old.major >= FIRST_YEAR) return true;
  return old.major === 0 && (bump === "minor" || old.minor === 0);
}

function schemeRank(version: string): number {
  return pep440.valid(version) || semverPrerelease(version) ? 1 : 0;
}

function semverPrerelease(version: string): semver.SemVer | undefined {
  const parsed = version.includes("-") ? semver.parse(version) : null;
  return parsed?.prerelease.length ? parsed : undefined;
}

/** A semver pre-release stands before every PEP 440 version of its own numbers. */
function precedes({ major, minor, patch }: semver.SemVer, other: string): boolean {
  return pep440.compare(`${major}.${minor}.${patch}.dev0`, other) <= 0;
}

function padNumbers(version: string): string {
  return version.replace(/\d+/g, (digits) => digits.padStart(20, "0"));
}
