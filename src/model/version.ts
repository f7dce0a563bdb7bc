import pep440 from "@renovatebot/pep440";
import semver from "semver";
import { byText } from "./order.ts";

/** A first number this high is a year. */
const FIRST_YEAR = 1990;

/**
 * Orders versions by PEP 440, which also reads most semver tags. Versions that it cannot read come first: in semver
 * order where that applies, and else by their numbers, which suits dates.
 */
export function compareVersions(a: string, b: string): number {
  const rank = schemeRank(a) - schemeRank(b);
  if (rank !== 0) return rank;
  if (pep440.valid(a)) return pep440.compare(a, b);
  if (semver.valid(a)) return semver.compareBuild(a, b);
  return byText(padNumbers(a), padNumbers(b)) || byText(a, b);
}

export function isPrerelease(version: string): boolean {
  return pep440.explain(version)?.is_prerelease ?? semver.prerelease(version) !== null;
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
  return pep440.valid(version) ? 2 : semver.valid(version) ? 1 : 0;
}

function padNumbers(version: string): string {
  return version.replace(/\d+/g, (digits) => digits.padStart(20, "0"));
}
