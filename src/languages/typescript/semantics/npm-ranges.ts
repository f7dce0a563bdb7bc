import semver from "semver";

/** Whether every version in one semver range is in another. Unknown where either is a tag, a URL or the like. */
export function keepsVersions(before: string, after: string): boolean | undefined {
  if (before === after || after === "") return true;
  const [old, next] = [parseRange(before), parseRange(after)];
  if (!old || !next) return undefined;
  // `semver.subset` misses a range that only several alternatives cover together, as `^1 || ^2` do `>=1 <3`.
  return bounds(old, next).every((version) => !old.test(version) || next.test(version));
}

/** The major versions of which one range allows some version and the other none, among the first hundred. */
export function droppedMajors(before: string, after: string): string[] {
  const [old, next] = [parseRange(before), parseRange(after)];
  if (!old || !next) return [];
  const meets = (range: semver.Range, major: string): boolean => range.intersects(new semver.Range(`${major}.x`));
  const majors = Array.from({ length: 100 }, (_, major) => String(major));
  return majors.filter((major) => meets(old, major) && !meets(next, major));
}

function parseRange(text: string): semver.Range | undefined {
  return semver.validRange(text, { loose: true }) === null ? undefined : new semver.Range(text, { loose: true });
}

/** The first stable version of each stretch into which the ranges cut the line of versions. */
function bounds(...ranges: semver.Range[]): string[] {
  const cuts = ranges.flatMap(({ set }) => set.flat()).filter(({ value }) => value !== "");
  const around = ({ semver: { major, minor, patch } }: semver.Comparator): string[] =>
    [patch, patch + 1].map((last) => `${major}.${minor}.${last}`);
  return ["0.0.0", ...cuts.flatMap(around)];
}
