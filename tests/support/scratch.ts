import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { readTree, scratchFolder } from "./folders.ts";

export type Tree = Record<string, string | Uint8Array>;

/** A scratch folder that holds the given files. The space in its name catches careless quoting. */
export function scratch(tree: Tree = {}) {
  const folder = join(realpathSync(scratchFolder()), "a folder");
  mkdirSync(folder);
  writeTree(folder, tree);
  return folder;
}

export function writeTree(folder: string, tree: Tree) {
  for (const [path, data] of Object.entries(tree)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), data);
  }
}

/** The names and bytes of all that is in a folder, as one text to search. */
export function allTextIn(folder: string) {
  return Object.entries(readTree(folder)).flat().join("\n");
}

export function under(folder: string, tree: Tree) {
  return Object.fromEntries(Object.entries(tree).map(([path, data]) => [`${folder}/${path}`, data]));
}
