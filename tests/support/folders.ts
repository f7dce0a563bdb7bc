import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";

const made = [];

export function removeScratchFolders() {
  for (const folder of made.splice(0)) rmSync(folder, { recursive: true, force: true });
}

/** An empty folder that goes when the test file ends. */
export function scratchFolder() {
  made.push(mkdtempSync(join(tmpdir(), "changebook-test-")));
  return made.at(-1);
}

/** Every file under a folder: its path → its bytes. */
export function readTree(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(paths.sort().map((path) => [path.replaceAll(sep, "/"), readFileSync(join(folder, path))]));
}
