import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
} from "node:fs";
import { basename, dirname, join, posix, resolve, sep } from "node:path";
import { distinct } from "../../model/order.ts";
import { Problem } from "../../model/problem.ts";
import { lock, removeIfEmpty } from "../../system/lock.ts";
import { exchange, recover } from "./exchange.ts";
import { bring, filesIn, isTaken } from "./folders.ts";
import type { SiteFile } from "./limits.ts";
import { MARK, type Mark, readMark, writeMark } from "./mark.ts";

/** Where a build works: beside the output folder and after its name, or failing that inside it. */
const STAGE = ".changebook-stage";

/** Refuses a folder that holds something and is not ours. */
export function checkOutput(out: string): void {
  if (!existsSync(out)) return;
  if (!statSync(out).isDirectory()) throw new Problem(`${out} is a file, not a folder.`, "Choose another --out.");
  if (readMark(out) || readdirSync(out).every((name) => name === STAGE)) return;
  throw new Problem(
    `${out} is not empty, and has no readable ${MARK} to show that changebook built it.`,
    "Nothing was changed. Choose another folder with --out, or empty this one yourself.",
  );
}

/** Swaps the site in `out` for the finished one in `built`, and gives the new site's files. */
export async function publish(built: string, out: string, base: string): Promise<SiteFile[]> {
  try {
    const mark = { base, files: filesIn(built) };
    const files = mark.files.map((path) => ({ path, bytes: statSync(join(built, path)).size }));
    await replace(built, existsSync(out) ? realpathSync(out) : resolve(out), mark);
    return files;
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    throw new Problem(`The site cannot be written to ${out}: ${error.message}`, "Fix that, or choose another --out.");
  }
}

async function replace(built: string, out: string, mark: Mark): Promise<void> {
  const whole = isMovable(out);
  const work = whole ? join(dirname(out), `.${basename(out)}${STAGE}`) : join(out, STAGE);
  let unlock: (() => void) | undefined;
  try {
    unlock = await lock(work);
    recover(out, work);
    checkOutput(out);
    const ours = new Set(readMark(out)?.files);
    checkClashes(out, mark.files, ours);
    try {
      const rest = whole ? exchange(built, out, work, mark, ours) : built;
      if (rest) replaceFiles(rest, out, mark, ours);
    } finally {
      recover(out, work);
    }
  } finally {
    unlock?.();
    removeIfEmpty(work);
  }
}

/** A mount point cannot be renamed, nor can a folder in one that is read-only. The user's shell must keep its folder. */
function isMovable(out: string): boolean {
  if (!existsSync(out)) return true;
  try {
    accessSync(dirname(out), constants.W_OK);
  } catch {
    return false;
  }
  return statSync(out).dev === statSync(dirname(out)).dev && !(process.cwd() + sep).startsWith(out + sep);
}

/** For a folder that must stay where it is. All that takes space comes first; only renames and deletions follow. */
function replaceFiles(built: string, out: string, mark: Mark, ours: Set<string>): void {
  const stage = join(out, STAGE, "files");
  try {
    rmSync(stage, { recursive: true, force: true });
    mkdirSync(dirname(stage), { recursive: true });
    bring(built, stage);
    // Should this be cut short, the next build still knows the files of both sites as its own.
    writeMark(out, { ...mark, files: distinct([...ours, ...mark.files]) });
    const kept = new Set(mark.files);
    for (const file of ours) if (!kept.has(file)) removeFile(out, file);
    for (const file of mark.files) {
      mkdirSync(dirname(join(out, file)), { recursive: true });
      renameSync(join(stage, file), join(out, file));
    }
    writeMark(out, mark);
  } finally {
    rmSync(stage, { recursive: true, force: true });
    removeIfEmpty(dirname(stage));
  }
}

function checkClashes(out: string, files: string[], old: Set<string>): void {
  // Where letter case is ignored, an old page of ours also answers to a new spelling.
  const ours = new Set([...old].map((file) => file.toLowerCase()));
  const isTheirs = (file: string): boolean =>
    ours.has(file.toLowerCase()) ? isLink(join(out, file)) : isTaken(join(out, file));
  const folders = distinct(files.map((file) => posix.dirname(file)).flatMap(lineage));
  const clash = files.find(isTheirs) ?? folders.find((folder) => isLink(join(out, folder)));
  if (clash === undefined) return;
  throw new Problem(
    `The site needs ${join(out, clash)}, but something that changebook did not write is in the way.`,
    "Nothing was changed. Move it, and build again.",
  );
}

function lineage(folder: string): string[] {
  return folder === "." ? [] : [...lineage(posix.dirname(folder)), folder];
}

function isLink(path: string): boolean {
  return existsSync(path) && lstatSync(path).isSymbolicLink();
}

/** Removes a file, and the folders that this leaves empty. */
function removeFile(out: string, file: string): void {
  if (!existsSync(join(out, file)) || !lstatSync(join(out, file)).isFile()) return;
  rmSync(join(out, file));
  for (const folder of lineage(posix.dirname(file)).reverse()) {
    if (readdirSync(join(out, folder)).length) return;
    rmdirSync(join(out, folder));
  }
}
