// Replaces the output folder as a whole. The new one is made complete beside it, and then the two change places.
import { spawnSync } from "node:child_process";
import {
  chmodSync,
  chownSync,
  cpSync,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { join, posix } from "node:path";
import { Problem } from "../../model/problem.ts";
import { bring } from "./folders.ts";
import { MARK, type Mark, writeMark } from "./mark.ts";

/**
 * Node cannot exchange two folders in one call. So the two renames run in a process of their own, outside our process
 * group, which ends them even if the build is killed in between.
 */
const RENAMES = `
const { renameSync } = require("node:fs");
const [out, fresh, old] = process.argv.slice(1);
renameSync(out, old);
try { renameSync(fresh, out); } catch (error) { renameSync(old, out); throw error; }`;

/** Clears what an earlier build left in `work`. If the machine stopped between the renames, the old site goes back. */
export function recover(out: string, work: string): void {
  const [fresh, old] = [join(work, "new"), join(work, "old")];
  if (existsSync(fresh) && existsSync(old)) {
    if (existsSync(out) && readdirSync(out).length > 0) {
      throw new Problem(
        `An interrupted build left the site of ${out} in ${old}, and ${out} has been filled since.`,
        `Take any files of your own from there, and delete ${work}.`,
      );
    }
    rmSync(out, { recursive: true, force: true });
    renameSync(old, out);
  }
  for (const folder of [old, fresh]) rmSync(folder, { recursive: true, force: true });
}

/** Where the system refuses to rename `out`, nothing changes, and the result is the folder that now holds the new site. */
export function exchange(built: string, out: string, work: string, mark: Mark, ours: Set<string>): string | undefined {
  const [fresh, old] = [join(work, "new"), join(work, "old")];
  bring(built, fresh);
  writeMark(fresh, mark);
  if (!existsSync(out)) {
    renameSync(fresh, out);
    return undefined;
  }
  carryOver(out, fresh, "", new Set([...ours, MARK]));
  const options = { detached: true, stdio: "ignore", windowsHide: true } as const;
  spawnSync(process.execPath, ["--input-type=commonjs", "--eval", RENAMES, out, fresh, old], options);
  return existsSync(fresh) ? fresh : undefined;
}

/** Gives the new folder all that is not ours, as hard links where it can, so that `out` keeps it too until the end. */
function carryOver(out: string, fresh: string, folder: string, ours: Set<string>): void {
  const entries = readdirSync(join(out, folder), { withFileTypes: true });
  if (entries.length === 0) mkdirSync(join(fresh, folder), { recursive: true });
  for (const entry of entries) {
    const path = posix.join(folder, entry.name);
    if (entry.isDirectory()) carryOver(out, fresh, path, ours);
    else if (!(entry.isFile() && ours.has(path))) {
      mkdirSync(join(fresh, folder), { recursive: true });
      if (!(entry.isFile() && succeeds(() => linkSync(join(out, path), join(fresh, path))))) {
        cpSync(join(out, path), join(fresh, path), { verbatimSymlinks: true, preserveTimestamps: true });
      }
    }
  }
  if (!existsSync(join(fresh, folder))) return;
  const { mode, uid, gid } = statSync(join(out, folder));
  succeeds(() => chownSync(join(fresh, folder), uid, gid));
  succeeds(() => chmodSync(join(fresh, folder), mode));
}

function succeeds(step: () => void): boolean {
  try {
    step();
    return true;
  } catch {
    return false;
  }
}
