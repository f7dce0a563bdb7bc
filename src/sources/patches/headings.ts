// The lines that name a file: git's and diff's headers, and a page's headings and lists.

import { parsePatch } from "diff";
import { LONGEST } from "../../model/limits.ts";
import type { PatchFile } from "../../model/patch.ts";
import { HUNK_HEADER } from "./hunks.ts";

/** A file before its enclosing folders are taken off. */
export interface Named extends Omit<PatchFile, "path" | "oldPath" | "status"> {
  before?: string;
  after?: string;
}

const EXTENDED =
  /^(index |(old|new|new file|deleted file) mode |(dis)?similarity index |(rename|copy) (from|to) |Binary files |GIT binary patch|={20,}$)/;
const LABELS =
  /(?<!\s)(?:\s*(?:CHANGED|ADDED|DELETED|REMOVED|RENAMED|MOVED|Viewed|viewed)|\s+(?:changed|added|deleted|removed|renamed))+\s*$/;
const ONLY_LABELS = new RegExp(`^${LABELS.source}`);
const LONGEST_HEADING = 600;
const COUNTS = /(?<!\s)\s+\+([\d,]+)\s*[-−]([\d,]+)\s*$/;
const ARROW = / (?:→|->|=>) /;

export function isPatchHeader(lines: string[], at: number): boolean {
  const line = lines[at] ?? "";
  if (line.length > 3 * LONGEST.path) return false;
  if (/^diff (--git |-\w.* \S+ \S+$)|^Index: \S|^Binary files .* differ$|^From [0-9a-f]{40} /.test(line)) return true;
  return (
    line.startsWith("--- ") && Boolean(lines[at + 1]?.startsWith("+++ ")) && /^@@ -\d|^$/.test(lines[at + 2] ?? "")
  );
}

export function patchHeaderAt(lines: string[], start: number): { file?: Named; end: number } {
  let end = start + (lines[start]?.startsWith("--- ") ? 0 : 1);
  const isGit = lines[start]?.startsWith("diff --git ");
  while (EXTENDED.test(lines[end] ?? "") && (isGit || !lines[end]?.startsWith("Binary"))) end++;
  if (lines[end]?.startsWith("--- ") && lines[end + 1]?.startsWith("+++ ")) end += 2;
  const block = lines.slice(start, end);
  const [, oldBinary, newBinary] = /^Binary files (.*) and (.*) differ$/.exec(block[0] ?? "") ?? [];
  // Tabs before a file's date may have become spaces.
  const [parsed] = parsePatch(`${block.join("\n").replace(/(?<! ) +(\d{4}-\d\d-\d\d \d\d:)/g, "\t$1")}\n`);
  const [before, after] = [oldBinary ?? parsed?.oldFileName, newBinary ?? parsed?.newFileName];
  if (before === undefined || after === undefined) return { end };
  const isAbsent = (name: string, date = ""): boolean => name === "/dev/null" || /^(1970-01-01|1969-12-31)/.test(date);
  const file: Named = { added: 0, removed: 0, hunks: [] };
  if (!parsed?.isCreate && !parsed?.isCopy && !isAbsent(before, parsed?.oldHeader)) file.before = before;
  if (!parsed?.isDelete && !isAbsent(after, parsed?.newHeader)) file.after = after;
  if (parsed?.isCopy) file.cut = true;
  if (block.some((line) => /^(Binary files |GIT binary patch)/.test(line))) file.binary = true;
  if (parsed?.oldMode && parsed.newMode) file.modes = [parsed.oldMode, parsed.newMode];
  // `git diff --no-index` repeats the new name for an added file, and the old for a removed one.
  const isPrefixed = [file.before ?? "a/", file.after ?? "b/"].map((name) => /^([abciwo12])\//.exec(name)?.[1]);
  if (isPrefixed[0] && isPrefixed[1] && isPrefixed[0] !== isPrefixed[1]) {
    file.before &&= file.before.slice(2);
    file.after &&= file.after.slice(2);
  }
  return { file, end };
}

/** A file that a page names, as a heading or, with `isListed`, in its list of files. */
export function pageFileAt(lines: string[], at: number): { file: Named; isListed: boolean } | undefined {
  const line = (lines[at] ?? "").trim();
  if (line.length > LONGEST_HEADING) return undefined;
  const counts = COUNTS.exec(line.replace(LABELS, ""));
  const label = LABELS.exec(line)?.[0] ?? "";
  const path = line
    .replace(LABELS, "")
    .replace(COUNTS, "")
    .replace(/^(?:[-*•]|#+|\d+\.)\s+/, "")
    .replace(/^`|`$/g, "")
    .replaceAll("\\_", "_");
  const names = namesIn(path);
  const following = lines
    .slice(at + 1, at + 10)
    .find((next) => !/^[|\s]*$/.test(next) && (next.length > LONGEST_HEADING || !ONLY_LABELS.test(next)));
  const isHeading = HUNK_HEADER.test(following ?? "");
  const note = /^\s*(Binary file|File (without changes|renamed without changes)|Empty file)/i.exec(following ?? "");
  const isPath = names.every(
    (name) =>
      /^[\p{L}\p{N}_.@][^\s()=,:"'<>]*$/u.test(name) || (/^[\w.@][\w./ -]*\.\w+$/.test(name) && name.includes("/")),
  );
  const isFile = names.every((name) => /\/[^/]+$|\.[a-z]\w*$|^[A-Z][A-Z_-]+$|file$/i.test(name));
  if (!isPath || !isFile || !(isHeading || counts || note || /[A-Z]{4}|Viewed/.test(label))) return undefined;
  const [added = 0, removed = 0] = counts?.slice(1).map((count) => Number(count.replaceAll(",", ""))) ?? [];
  const file: Named = { added, removed, hunks: [] };
  if (!/added/i.test(label)) file.before = names[0];
  if (!/deleted|removed/i.test(label)) file.after = names[1];
  if (note && /binary/i.test(note[0])) file.binary = true;
  const isInList = counts !== null && (!isHeading || /^[-*•\d]/.test(line) || COUNTS.test(lines[at - 1] ?? ""));
  return { file, isListed: isInList };
}

/** `{old → new}/FILE`, `dir/{old => new}`, `old → new` or one path. */
function namesIn(path: string): [string, string] {
  const [, start, inner, end] = /^(.*?)\{(?=[^{}]*\})([^{}]*(?:→|->|=>)[^{}]*)\}(.*)$/s.exec(path) ?? [
    "",
    "",
    path,
    "",
  ];
  const [before = "", after = before] = (inner ?? "").split(start || end ? /\s*(?:→|->|=>)\s*/ : ARROW);
  const whole = (middle: string): string => `${start}${middle}${end}`.replace("//", "/").replace(/^\//, "");
  return [whole(before), whole(after)];
}
