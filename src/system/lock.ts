// Lock libraries tell a live holder by a heartbeat, which long parses starve and which makes the run after a crash
// wait. Here the lock is a folder with one file, named after its holder, whose process can be asked for.
import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { onExit } from "signal-exit";
import { Problem } from "../model/problem.ts";

const HOST = encodeURIComponent(hostname());
/** Its process, an id, its machine, and when the process started. */
const HOLDER = /^\d+@[^@]+@/;

const held = new Set<string>();

/** Whether its holder still runs cannot be told. */
export class ForeignLock extends Problem {}

/** A wait of this many turns is worth a word. */
const PATIENCE = 40;

/** Waits for other holders of the folder, and returns the function that lets the next one in. */
export async function lock(folder: string, log?: (line: string) => void): Promise<() => void> {
  const path = join(folder, ".lock");
  const holder = [process.pid, randomUUID(), HOST, readStatus(process.pid)?.started ?? ""].join("@");
  for (let turn = 1; !tryLock(path, holder); turn++) {
    for (const other of namesIn(path).filter((name) => HOLDER.test(name))) {
      if (!isOfThisMachine(other)) throw foreign(path);
      if (!isAlive(other)) release(path, other);
      else if (turn === PATIENCE) log?.(`Waiting for process ${other.split("@")[0]}, which is writing to ${folder}`);
    }
    // A file manager may have left a file of its own there, which would hold the lock for ever.
    for (const name of namesIn(path)) if (!HOLDER.test(name)) release(path, name);
    await setTimeout(50);
  }
  held.add(holder);
  // The drafts of processes that were killed as they tried.
  for (const name of namesIn(folder)) {
    const other = /^\.lock-(.+)/.exec(name)?.[1];
    if (other && isOfThisMachine(other) && !isAlive(other))
      rmSync(join(folder, name), { recursive: true, force: true });
  }
  const unlock = (): void => {
    forget();
    held.delete(holder);
    release(path, holder);
  };
  // Left behind by Ctrl-C, it would be committed, and stop every other machine.
  const forget = onExit(() => release(path, holder));
  return unlock;
}

export function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // It holds something, or is gone.
  }
}

function tryLock(path: string, holder: string): boolean {
  const draft = `${path}-${holder}`;
  try {
    mkdirSync(draft, { recursive: true });
    writeFileSync(join(draft, holder), "");
    renameSync(draft, path);
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    // Windows says EPERM where others say that the folder is not empty.
    const taken = code === "ENOTEMPTY" || code === "EEXIST" || (code === "EPERM" && process.platform === "win32");
    if (syscall !== "rename" || !taken) throw error;
    removeIfEmpty(path);
    return false;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

function namesIn(path: string): string[] {
  try {
    return readdirSync(path);
  } catch {
    return [];
  }
}

function isOfThisMachine(holder: string): boolean {
  return holder.split("@")[2] === HOST;
}

function foreign(path: string): Problem {
  return new ForeignLock(
    `${path}: changebook on another machine holds this lock`,
    "Wait for it, or if it has ended, delete that folder.",
  );
}

function isAlive(holder: string): boolean {
  const [pid, , , started] = holder.split("@");
  if (Number(pid) === process.pid) return held.has(holder);
  const status = readStatus(Number(pid));
  // A process that nobody has waited for still answers a signal, as does a later one that was given its number.
  if (status) return !status.hasEnded && (!started || started === status.started);
  try {
    return process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Only Linux tells. See proc_pid_stat(5): the state is field 3, and the start time field 22. */
function readStatus(pid: number): { hasEnded: boolean; started?: string } | undefined {
  try {
    const line = readFileSync(`/proc/${pid}/stat`, "latin1");
    const fields = line.slice(line.lastIndexOf(")") + 2).split(" ");
    return { hasEnded: fields[0] === "Z", started: fields[19] };
  } catch {
    return undefined;
  }
}

function release(path: string, holder: string): void {
  rmSync(join(path, holder), { recursive: true, force: true });
  removeIfEmpty(path);
}
