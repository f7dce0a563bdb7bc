// What people wrote of a package: their notes, which are only ever read, and a copy of the changelog that the config names.

import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Writing } from "../../model/change.ts";
import { byText } from "../../model/order.ts";
import { decodeText, skimText } from "../../system/text.ts";
import { writeAtomically } from "../../system/write.ts";

const NOTE = /^v?(.+)\.(?:md|markdown)$/i;
const CHANGELOG = /^changelog\.(?:md|rst|txt)$/i;
/** One that ingest found by itself. Its other name keeps it from replacing a copy that people put there. */
const FOUND = /^published-changelog\.(?:md|rst|txt)$/i;

/** Keys for other tools. A block that does not begin with a key is text between two rules. */
const FRONT_MATTER = /^\s*---[ \t]*\n(?=[ \t]*["']?[\w-]+["']?[ \t]*:)(?:.*\n)*?---[ \t]*(?:\n|$)/;

/** The notes in a package's folder. `unreleased.md` has no version. */
export function notesIn(folder: string): Writing[] {
  return namesIn(folder, /^notes$/i).flatMap((notes) =>
    namesIn(join(folder, notes), NOTE)
      .filter((name) => !/^(\.|readme\.)/i.test(name))
      .map((name): Writing => {
        const file = join(folder, notes, name);
        const version = NOTE.exec(name)?.[1] ?? "";
        const markdown = readWritten(file).replace(FRONT_MATTER, (block) => block.replace(/[^\n]/g, ""));
        return { kind: "note", version: /^unreleased$/i.test(version) ? null : version, file, markdown };
      }),
  );
}

export function isFoundChangelog(name: string): boolean {
  return FOUND.test(name);
}

export function changelogIn(folder: string, kinds = [CHANGELOG, FOUND]): { name: string; text: string } | undefined {
  const [name] = kinds.flatMap((kind) => namesIn(folder, kind));
  return name === undefined ? undefined : { name, text: skimText(readFileSync(join(folder, name))) };
}

/** Tells whether the copy changed. Its ending is kept, since that tells its markup. */
export function keepChangelog(folder: string, source: string, text: string, isFound = false): boolean {
  const ending = /\.(md|markdown)$/i.test(source) ? "md" : /\.rst$/i.test(source) ? "rst" : "txt";
  const [kind, name] = isFound ? [FOUND, `published-changelog.${ending}`] : [CHANGELOG, `changelog.${ending}`];
  const stored = changelogIn(folder, [kind]);
  if (stored?.name.toLowerCase() === name && stored.text === text) return false;
  const others = namesIn(folder, kind);
  writeAtomically(join(folder, others.find((other) => other.toLowerCase() === name) ?? name), text);
  for (const other of others) if (other.toLowerCase() !== name) rmSync(join(folder, other));
  return true;
}

/** A file that the user wrote, and can save again if it is not in Unicode. */
export function readWritten(file: string): string {
  const text = decodeText(readFileSync(file), file);
  // Text copied from a web page has no-break spaces, after which Markdown sees no heading, list or quote.
  return text.replace(/^(?:[ \u00a0]|(?:#+|[-*+>]|\d+[.)])(?=[ \u00a0]))+/gm, (start) =>
    start.replaceAll("\u00a0", " "),
  );
}

function namesIn(folder: string, pattern: RegExp): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder)
    .filter((name) => pattern.test(name))
    .sort(byText);
}
