// Lock libraries tell a live holder by a heartbeat, which long parses starve and which makes the run after a crash
// wait. Here the lock is a folder with one file, named after its holder, whose process can be asked for.
import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Problem } from "../model/problem.ts";

const held = new Set<string>();

/** Waits for other holders of the folder, and returns the function that lets the next one in. */
export async function lock(folder: string): Promise<() => void> {
  const path = join(folder, ".lock");
  const holder = `${process.pid}@${randomUUID()}@${encodeURIComponent(hostname())}`;
  while (!tryLock(path, holder)) {
    for (const other of holdersOf(path)) if (!isAlive(other, path)) release(path, other);
    await setTimeout(50);
  }
  held.add(holder);
  return () => {
    held.delete(holder);
    release(path, holder);
  };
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

function holdersOf(path: string): string[] {
  try {
    return readdirSync(path);
  } catch {
    return [];
  }
}

function isAlive(holder: string, path: string): boolean {
  const [pid, , host] = holder.split("@");
  if (host !== encodeURIComponent(hostname())) {
    throw new Problem(
      `${path}: changebook on another machine holds this lock`,
      "Wait for it, or if it has ended, delete that folder.",
    );
  }
  if (Number(pid) === process.pid) return held.has(holder);
  try {
    return process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

function release(path: string, holder: string): void {
  rmSync(join(path, holder), { force: true });
  removeIfEmpty(path);
}
