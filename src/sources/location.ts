import { homedir } from "node:os";
import { resolve } from "node:path";

/** A path as the user wrote it, made absolute. No shell expands the `~` in a config or after `git:`. */
export function locate(folder: string, path: string): string {
  return resolve(folder, path.replace(/^~(?=$|[/\\])/, homedir));
}
