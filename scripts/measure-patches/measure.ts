// Compares the notes from `git diff` of two wheels, or `npm diff` of two tarballs, with those from the archives.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { diffPatch } from "../../src/commands/diff/patch.ts";
import { readRelease } from "../../src/content/ingest/read.ts";
import type { Change, Comparison } from "../../src/model/change.ts";
import { splitPath } from "../../src/model/id.ts";
import { distinct } from "../../src/model/order.ts";
import { compareReleases, type Edition } from "../../src/notes/entries/comparison.ts";
import { openArchive } from "../../src/sources/archive/index.ts";

export interface Measure {
  /** All the breaks of the full comparison, and how many of them the patch gives as a break or a caution. */
  breaks: number;
  noticed: number;
  claimed: number;
  /** Claimed, and not in the full comparison. */
  wrong: string[];
  /** The full comparison's breaks of inputs: parameters, input types and resources. */
  inputs: number;
  missed: string[];
}

export async function measure(oldArchive: string, newArchive: string): Promise<Measure> {
  const folder = mkdtempSync(join(tmpdir(), "changebook-"));
  try {
    const before = await unpacked(oldArchive, join(folder, "old"));
    const after = await unpacked(newArchive, join(folder, "new"));
    if (after.snapshot.language === "typescript") {
      const specs = [oldArchive, newArchive].map((path) => `--diff=${resolve(path)}`);
      const { stdout } = spawnSync("npm", ["diff", ...specs], { cwd: folder, maxBuffer: 2 ** 30 });
      writeFileSync(join(folder, "all.patch"), stdout);
    } else spawnSync("git", ["diff", "--no-index", "--output=all.patch", "old", "new"], { cwd: folder });
    const seen = await diffPatch("all.patch", { folder, log() {} });
    const whole = compareReleases(null, before, after);
    const full = breaksIn(whole);
    // A patch does not show what makes a name internal, and such a break is real all the same.
    const internal = changesIn(whole).filter((change) => change.internal);
    const symbols = [before, after].flatMap(({ snapshot }) => [...snapshot.symbols.values()]);
    const ids = new Map(symbols.flatMap(({ id, aliases = [] }) => aliases.map((alias) => [alias, id] as const)));
    // A patch may know a symbol by another of its public paths, or show a member without the name of its type.
    const byId = (path: string): string =>
      ids.get(path) ?? (path.includes(".") ? `${byId(splitPath(path)[0])}.${splitPath(path)[1]}` : path);
    const editOf = ({ rule, subject }: Change): string => `${rule} ${splitPath(subject)[1]}`;
    const keyOf = (change: Change): string =>
      change.subject.includes("(type at ") ? editOf(change) : byId(change.subject);
    const keysOf = (change: Change): string[] => [byId(change.subject), editOf(change)];
    const subjectsOf = (changes: Change[]): string[] => distinct(changes.map(({ subject }) => byId(subject)));
    const among = (changes: Change[]): ((real: Change) => boolean) => {
      const keys = new Set(changes.map(keyOf));
      return (real) => keysOf(real).some((key) => keys.has(key));
    };

    const inputIds = new Set(symbols.filter(({ direction }) => direction === "input").map(({ id }) => id));
    const resources = new Set(symbols.filter(({ kind }) => kind === "resource").map(({ id }) => id));
    const isInput = ({ target }: Change): boolean =>
      target !== undefined &&
      (target.parameter !== undefined ||
        inputIds.has(target.symbol) ||
        (resources.has(target.symbol) && !target.member));
    const [claimed, real] = [breaksIn(seen), new Set([...full, ...internal].flatMap(keysOf))];
    const warned = changesIn(seen).filter(({ severity }) => severity !== "compatible");
    const [inputs, isFound] = [full.filter(isInput), among(claimed)];
    return {
      breaks: subjectsOf(full).length,
      noticed: subjectsOf(full.filter(among(warned))).length,
      claimed: distinct(claimed.map(({ subject }) => subject)).length,
      wrong: subjectsOf(claimed.filter((change) => !real.has(keyOf(change)))),
      inputs: subjectsOf(inputs).length,
      missed: subjectsOf(inputs.filter((change) => !isFound(change))),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function unpacked(archive: string, folder: string): Promise<Edition> {
  const opened = await openArchive(readFileSync(archive), archive, undefined);
  for (const [path, bytes] of opened.files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return { version: null, snapshot: (await readRelease(opened, archive, () => {})).snapshot, manifest: new Map() };
}

function changesIn({ entries }: Comparison): Change[] {
  return entries.flatMap(({ items }) => items.flatMap(({ changes }) => changes));
}

function breaksIn(comparison: Comparison): Change[] {
  return changesIn(comparison).filter(({ severity }) => severity === "breaking");
}
