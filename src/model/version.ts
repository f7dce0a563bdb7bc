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

/** The version of what has not been released yet. Its notes are against the newest release. */
export const UNRELEASED = "unreleased";

/** A word, or the id of a commit, has no place among versions. */
export function isOrdered(version: string): boolean {
  return schemeRank(version) > 0 || (/\d/.test(version) && !/^(?=.*[a-f])[\da-f]{7,40}$/.test(version));
}

/** The releases that are steps of a history: those with a place, unless none has one. */
export function inSequence<T extends { version: string }>(releases: T[]): T[] {
  const ordered = releases.filter(({ version }) => isOrdered(version));
  return ordered.length > 0 ? ordered : releases;
}

/** The version that a release's notes compare it with: the stable one before it, or failing that any before it. */
export function previousVersion(versions: readonly string[], version: string): string | undefined {
  const isEarlier = (other: string): boolean => version === UNRELEASED || compareVersions(other, version) < 0;
  const earlier = versions.filter((other) => isOrdered(other) && isEarlier(other)).sort(compareVersions);
  if (!isOrdered(version) && version !== UNRELEASED) return undefined;
  return earlier.findLast((other) => !isPrerelease(other)) ?? earlier.at(-1);
}

export type Bump = "major" | "minor" | "patch";

/** Smallest first. */
export const BUMPS: readonly Bump[] = ["patch", "minor", "major"];

/** What a version number tells users of a change: that it breaks them, gives them something new, or does neither. */
export type Weight = "break" | "feature" | "fix";

/** How one version leads to another. Only a `bump` and `none` promise anything. */
export type Step =
  | { kind: "bump"; bump: Bump }
  /** The numbers stay: the same version, or a post-release or local build of it. */
  | { kind: "none" }
  /** From a pre-release to a later one of the same numbers, or to their final release. */
  | { kind: "pre-release" }
  | { kind: "date" }
  | { kind: "backwards" }
  /** One of the two has no numbers. */
  | { kind: "unnumbered" };

interface Numbers {
  epoch: number;
  /** Three or more. */
  release: number[];
}

export function stepBetween(from: string, to: string): Step {
  const [before, after] = [parseNumbers(from), parseNumbers(to)];
  if (!before || !after) return { kind: "unnumbered" };
  const order = compareNumbers(from, to);
  if (order > 0) return { kind: "backwards" };
  if (isDate(before) || isDate(after)) return { kind: "date" };
  if (order === 0) {
    if (isPrerelease(from)) return { kind: compareVersions(from, to) > 0 ? "backwards" : "pre-release" };
    return { kind: isPrerelease(to) && compareVersions(from, to) > 0 ? "backwards" : "none" };
  }
  const raised = (index: number): boolean => after.release[index] !== before.release[index];
  return { kind: "bump", bump: after.epoch > before.epoch || raised(0) ? "major" : raised(1) ? "minor" : "patch" };
}

/** Which part of the number a release raised. A new epoch counts as major, and a fourth number as a patch. */
export function bumpBetween(from: string, to: string): Bump | undefined {
  const step = stepBetween(from, to);
  return step.kind === "bump" ? step.bump : undefined;
}

/** The least bump that admits a change. A break raises the first number that is not zero, as caret ranges have it. */
export function bumpFor(from: string | null, weight: Weight): Bump {
  const [major = 1, minor = 0] = parseNumbers(from ?? "")?.release ?? [];
  if (weight === "fix") return "patch";
  if (major > 0) return weight === "break" ? "major" : "minor";
  return weight === "break" && minor > 0 ? "minor" : "patch";
}

/** Whether the step between two versions leaves room for a change. */
export function admits(from: string, to: string, weight: Weight): boolean {
  const step = stepBetween(from, to);
  if (step.kind === "bump") return BUMPS.indexOf(step.bump) >= BUMPS.indexOf(bumpFor(from, weight));
  return step.kind !== "none" || weight === "fix";
}

/** The first version after `from` with this bump. */
export function bumped(from: string, bump: Bump): string | undefined {
  const numbers = parseNumbers(from);
  if (!numbers) return undefined;
  const raised = 2 - BUMPS.indexOf(bump);
  const release = numbers.release
    .slice(0, 3)
    .map((part, index) => (index < raised ? part : index > raised ? 0 : part + 1));
  return `${numbers.epoch ? `${numbers.epoch}!` : ""}${release.join(".")}`;
}

/** Orders versions by their numbers alone, so that `2.0rc1`, `2.0.0` and `2.0.post1` are level. */
export function compareNumbers(a: string, b: string): number {
  const [first = [], second = []] = [parseNumbers(a), parseNumbers(b)].map((one) => one && [one.epoch, ...one.release]);
  const longest = first.length > second.length ? first : second;
  return longest.map((_, index) => (first[index] ?? 0) - (second[index] ?? 0)).find(Boolean) ?? 0;
}

function parseNumbers(version: string): Numbers | undefined {
  const [, epoch = "0", digits] = /^v?(?:(\d+)!)?(\d{4}-\d\d-\d\d|\d+(?:\.\d+)*)/i.exec(version.trim()) ?? [];
  if (digits === undefined) return undefined;
  const [major = 0, minor = 0, patch = 0, ...rest] = digits.split(/[.-]/).map(Number);
  return { epoch: Number(epoch), release: [major, minor, patch, ...rest] };
}

function isDate({ release: [first = 0] }: Numbers): boolean {
  return first >= FIRST_YEAR;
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
