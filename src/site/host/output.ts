import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname, join, posix } from "node:path";
import { z } from "zod";
import { byText, distinct } from "../../model/order.ts";
import { Problem } from "../../model/problem.ts";
import { lock } from "../../system/lock.ts";
import { writeAtomically } from "../../system/write.ts";

const MARK = ".changebook-site.json";
const STAGE = ".changebook-stage";
/** What `lock` puts in a folder while another build writes there. */
const LOCK = /^\.lock(-\d+@.*)?$/;

const insidePath = z.string().refine((path) => path.split(/[/\\]/).every((part) => !/^\.{0,2}$/.test(part)));
const markSchema = z.object({ base: z.string(), files: z.array(insidePath) });

/** What says that a folder is our output, and which of its files are ours. */
export type Mark = z.infer<typeof markSchema>;

export function readMark(out: string): Mark | undefined {
  try {
    return markSchema.parse(JSON.parse(readFileSync(join(out, MARK), "utf8")));
  } catch {
    return undefined;
  }
}

/** Refuses a folder that holds something and is not ours. */
export function checkOutput(out: string): void {
  if (!existsSync(out)) return;
  if (!statSync(out).isDirectory()) throw new Problem(`${out} is a file, not a folder.`, "Choose another --out.");
  if (readMark(out) || readdirSync(out).every((name) => name === STAGE || LOCK.test(name))) return;
  throw new Problem(
    `${out} is not empty, and has no readable ${MARK} to show that changebook built it.`,
    "Nothing was changed. Choose another folder with --out, or empty this one yourself.",
  );
}

/** Swaps the site in `out` for the finished one in `built`, and gives the new site's files. */
export async function publish(built: string, out: string, base: string): Promise<string[]> {
  try {
    mkdirSync(out, { recursive: true });
    const unlock = await lock(out);
    try {
      return swap(built, out, base);
    } finally {
      rmSync(join(out, STAGE), { recursive: true, force: true });
      unlock();
    }
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    throw new Problem(`The site cannot be written to ${out}: ${error.message}`, "Fix that, or choose another --out.");
  }
}

/**
 * All that takes space or can be refused comes first; only renames and deletions follow. Going file by file leaves the
 * user's own files untouched, and works where `out` is a mount point or a server's working folder.
 */
function swap(built: string, out: string, base: string): string[] {
  checkOutput(out);
  const files = filesIn(built);
  const old = new Set(readMark(out)?.files);
  checkClashes(out, files, old);
  const stage = join(out, STAGE);
  rmSync(stage, { recursive: true, force: true });
  try {
    renameSync(built, stage);
  } catch {
    cpSync(built, stage, { recursive: true });
  }
  // Should the swap be cut short, the next build still knows the files of both sites as its own.
  writeMark(out, { base, files: distinct([...old, ...files]) });
  const kept = new Set(files);
  for (const file of old) if (!kept.has(file)) removeFile(out, file);
  for (const file of files) {
    mkdirSync(dirname(join(out, file)), { recursive: true });
    renameSync(join(stage, file), join(out, file));
  }
  writeMark(out, { base, files });
  return files;
}

function checkClashes(out: string, files: string[], old: Set<string>): void {
  // Where letter case is ignored, an old page of ours also answers to a new spelling.
  const ours = new Set([...old].map((file) => file.toLowerCase()));
  const clash = files.find((file) => !ours.has(file.toLowerCase()) && isTaken(join(out, file)));
  if (clash === undefined) return;
  throw new Problem(
    `The site needs ${join(out, clash)}, but something that changebook did not write is in the way.`,
    "Nothing was changed. Move it, and build again.",
  );
}

function isTaken(path: string): boolean {
  const folder = dirname(path);
  return existsSync(folder) ? !statSync(folder).isDirectory() || existsSync(path) : isTaken(folder);
}

/** Removes a file, and the folders that this leaves empty. */
function removeFile(out: string, file: string): void {
  if (!existsSync(join(out, file)) || !lstatSync(join(out, file)).isFile()) return;
  rmSync(join(out, file));
  for (let folder = posix.dirname(file); folder !== "."; folder = posix.dirname(folder)) {
    if (readdirSync(join(out, folder)).length) return;
    rmdirSync(join(out, folder));
  }
}

function writeMark(out: string, mark: Mark): void {
  writeAtomically(join(out, MARK), `${JSON.stringify(mark, null, 1)}\n`);
}

function filesIn(root: string, folder = ""): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .flatMap((entry) => {
      const path = posix.join(folder, entry.name);
      return entry.isDirectory() ? filesIn(root, path) : [path];
    })
    .sort(byText);
}
