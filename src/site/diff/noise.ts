// What every release changes, whatever its code does.
import type { ShownHunk } from "./shown.ts";

/** Lists of files and stamps that the build writes. */
const BOOKKEEPING = /^[^/]+\.dist-info\/(RECORD|WHEEL)$|(^|\/)[^/]+\.egg-info\/SOURCES\.txt$/;

export function isBookkeeping(path: string): boolean {
  return BOOKKEEPING.test(path);
}

/** Whether a hunk only puts the new version for the old, however it is written: `4.1.0a7`, `4.1.0-alpha.7`, `(4, 1, 0)`. */
export function isVersionBump({ marks, lines }: ShownHunk, from: string, to: string): boolean {
  const blanked = (mark: string, version: string): string | undefined => {
    const numbers = version.match(/\d+/g) ?? [];
    if (numbers.length < 2 || marks.length > 200) return undefined;
    const pattern = new RegExp(`(?<![\\d.])${numbers.join("(?:, ?|[-._+]?(?:[a-z]{1,7}[-._]?)?)")}(?!\\.?\\d)`, "g");
    const own = lines.filter((_, index) => marks[index] === mark);
    return own.map((line) => line.replace(pattern, "\0")).join("\n");
  };
  const before = blanked("-", from);
  return Boolean(before?.includes("\0")) && before === blanked("+", to);
}
