// What every release changes, whatever its code does.
import type { ShownHunk } from "./shown.ts";

/** Lists of files and stamps that the build writes. */
const BOOKKEEPING = /^[^/]+\.dist-info\/(RECORD|WHEEL)$|(^|\/)[^/]+\.egg-info\/SOURCES\.txt$/;

const BLANK = "\0";
const MOST_LINES = 200;

export function isBookkeeping(path: string): boolean {
  return BOOKKEEPING.test(path);
}

/** Whether a hunk only puts the new version for the old. */
export function isVersionBump({ marks, lines }: ShownHunk, from: string, to: string): boolean {
  const blanked = (mark: string, version: string): string =>
    lines
      .filter((_, index) => marks[index] === mark)
      .map((line) => withoutVersion(line, version))
      .join("\n");
  if (marks.length > MOST_LINES) return false;
  const before = blanked("-", from);
  return before.includes(BLANK) && before === blanked("+", to);
}

/**
 * A line that speaks of a version may write it in any way: `4.1.0a7`, `4.1.0-alpha.7`, `(4, 1, 0)`. In another, only
 * three numbers with dots will do, since `1.5` and `(1, 5, 0)` are as likely to be data.
 */
function withoutVersion(line: string, version: string): string {
  const numbers = version.match(/\d+/g) ?? [];
  const isNamed = /version/i.test(line);
  if (numbers.length < (isNamed ? 2 : 3)) return line;
  const between = isNamed ? "(?:, ?|[-._+]|[-._+]?[a-z]{1,7}[-._]?)" : "(?:\\.|[-.]?[a-z]{1,7}\\.?)";
  return line.replace(new RegExp(`(?<![\\d.])${numbers.join(between)}(?!\\.?\\d)`, "g"), BLANK);
}
