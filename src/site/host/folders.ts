import { cpSync, existsSync, lstatSync, readdirSync, renameSync, statSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { byText } from "../../model/order.ts";

export function filesIn(root: string, folder = ""): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .flatMap((entry) => {
      const path = posix.join(folder, entry.name);
      return entry.isDirectory() ? filesIn(root, path) : [path];
    })
    .sort(byText);
}

/** Whether something is at the path, or a file stands where one of its folders would be. */
export function isTaken(path: string): boolean {
  const folder = dirname(path);
  if (!existsSync(folder)) return isTaken(folder);
  return !statSync(folder).isDirectory() || lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** Moves a folder, or copies it where `to` is on another file system. */
export function bring(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch {
    cpSync(from, to, { recursive: true });
  }
}
