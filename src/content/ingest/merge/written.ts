// Notes, changelogs, guides and whatever else the user keeps in a content folder. None is ever written over.

import { lstatSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { groupBy } from "../../../model/order.ts";
import { Problem } from "../../../model/problem.ts";
import { skimText } from "../../../system/text.ts";
import { writeAtomically } from "../../../system/write.ts";
import { isFoundChangelog } from "../../store/written.ts";
import type { MergeOptions, Part } from "./parts.ts";

/** Copies the files that the content folder lacks, and tells how many those were. */
export function copyWritten(parts: Part[], { content, log, fail }: MergeOptions): number {
  const all = parts.flatMap(({ folder, written }) => written.map((path) => ({ path, file: join(folder, path) })));
  const plain = all.filter(({ file }) => {
    const isPlain = lstatSync(file).isFile();
    if (!isPlain) log(`warning: ${file} is a link or a special file, so it is left out.`);
    return isPlain;
  });
  let copied = 0;
  for (const [path, [first, ...others]] of groupBy(plain, (each) => each.path)) {
    try {
      const files: [string, ...string[]] = [first.file, ...others.map(({ file }) => file)];
      const target = join(content, path);
      if (isFoundChangelog(basename(path)) ? copyLongest(files, target) : copy(files, target)) copied++;
    } catch (error) {
      fail(error);
    }
  }
  return copied;
}

/** Ingest found these, each in another release, and a changelog only grows. */
function copyLongest(files: string[], target: string): boolean {
  const sizeOf = (file: string): number => lstatSync(file, { throwIfNoEntry: false })?.size ?? -1;
  const longest = files.reduce((best, file) => (sizeOf(file) > sizeOf(best) ? file : best), target);
  if (longest !== target) writeAtomically(target, readFileSync(longest));
  return longest !== target;
}

function copy(files: [string, ...string[]], target: string): boolean {
  const isThere = lstatSync(target, { throwIfNoEntry: false }) !== undefined;
  const model = isThere ? target : files[0];
  const bytes = readFileSync(model);
  const other = files.find((file) => !areAlike(bytes, readFileSync(file)));
  if (other !== undefined) {
    throw new Problem(
      `${other} differs from ${model}, so ${isThere ? "it is not" : "neither is"} copied.`,
      "Make the two the same, or delete the one that is out of date, and merge again.",
    );
  }
  if (!isThere) writeAtomically(target, bytes);
  return !isThere;
}

/** A checkout on Windows may have other line ends. Bytes that are no text must match as they are. */
function areAlike(one: Buffer, other: Buffer): boolean {
  if (one.equals(other)) return true;
  const text = skimText(one);
  return !text.includes("\ufffd") && text === skimText(other);
}
