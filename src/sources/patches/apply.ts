import { applyPatch } from "diff";
import { LANGUAGES } from "../../languages/index.ts";
import { linesOn, MARKERS, type PatchFile } from "../../model/patch.ts";
import { computeShortfall } from "./hunks.ts";

/** A file's new text, if its hunks are all there and fit the old text. */
export function applyHunks(file: PatchFile, old: string): string | undefined {
  if (file.cut || file.unseen || file.binary) return undefined;
  const lines = old.split("\n");
  const hunks = file.hunks.map((hunk) => {
    const start = hunk.oldLines === 0 ? hunk.oldStart + 1 : hunk.oldStart;
    const marked: string[] = [];
    let at = start - 1;
    for (const { kind, text } of hunk.lines) {
      // The old text has the blank lines that a page lost.
      while (kind !== "added" && text.trim() && lines[at]?.trim() === "") marked.push(` ${lines[at++]}`);
      const isSame = kind !== "added" && isShownAs(lines[at], text);
      marked.push(MARKERS[kind] + (isSame ? lines[at] : text));
      if (kind !== "added") at++;
    }
    const count = (other: string): number => marked.filter((line) => line[0] !== other).length;
    return { oldStart: start, oldLines: count("+"), newStart: hunk.newStart, newLines: count("-"), lines: marked };
  });
  if (file.status === "added") {
    const isFlat =
      file.hunks.some((hunk) => computeShortfall(hunk)[1] < 0) ||
      Object.values(LANGUAGES).some(
        ({ fragments }) => fragments?.code.test(file.path) && fragments.hasLostIndentation?.(file),
      );
    return isFlat
      ? undefined
      : file.hunks.flatMap((hunk) => linesOn("after", hunk).map((line) => `${line}\n`)).join("");
  }
  const text = applyPatch(old, { oldFileName: "", newFileName: "", oldHeader: "", newHeader: "", hunks });
  return text === false ? undefined : text;
}

/** npm hides each UUID in what it prints, in case it is a token. */
function isShownAs(line: string | undefined, shown: string): boolean {
  const plain = (text?: string): string | undefined =>
    text?.trimEnd().replace(/\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b/gi, "***");
  return line?.trimEnd() === shown.trimEnd() || (shown.includes("***") && plain(line) === plain(shown));
}
