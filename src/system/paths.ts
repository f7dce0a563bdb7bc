import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** A path inside the changebook package, whether this code runs from `src/` or from `lib/`. */
export function packagePath(...parts: string[]): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, "package.json")) && dirname(folder) !== folder) folder = dirname(folder);
  return join(folder, ...parts);
}

/** A path inside the cache. Anything there may vanish or be damaged, and must then be made again. */
export function cachePath(...parts: string[]): string {
  return resolve(process.env.CHANGEBOOK_CACHE || join(userCacheFolder(), "changebook"), ...parts);
}

function userCacheFolder(): string {
  if (process.platform === "win32") return process.env.LOCALAPPDATA || join(homedir(), "AppData", "Local");
  if (process.platform === "darwin") return join(homedir(), "Library", "Caches");
  return process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
}

/** A folder and those around it, nearest first. */
export function listFoldersUp(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...listFoldersUp(dirname(folder))];
}
