import { LANGUAGES } from "../../languages/index.ts";
import { DEEPEST, LONGEST, nestsPast } from "../../model/limits.ts";
import { linesOn, type PatchFile } from "../../model/patch.ts";

const INDENTED = new RegExp(String.raw`^[ \t]{${LONGEST.indentation + 1},}\S`);

/** Why the hunks of a file of code are shown, but not read. Minified files have such a reason. */
export function limitPassedBy({ path, hunks }: PatchFile): string | undefined {
  if (!Object.values(LANGUAGES).some(({ fragments }) => fragments?.code.test(path))) return undefined;
  const longer = (what: string, limit: number): string =>
    `it has ${what} longer than the limit of ${limit.toLocaleString("en")} characters`;
  for (const lines of hunks.flatMap((hunk) => [linesOn("before", hunk), linesOn("after", hunk)])) {
    let depth = 0;
    for (const line of lines) {
      if (line.length > LONGEST.hunkLine) return longer("a line", LONGEST.hunkLine);
      if (INDENTED.test(line)) return longer("indentation", LONGEST.indentation);
      for (const mark of line.match(/[{}]/g) ?? []) depth = Math.max(depth + (mark === "{" ? 1 : -1), 0);
      if (depth > DEEPEST.brackets) return nestsPast(DEEPEST.brackets);
    }
  }
  return undefined;
}
