import { posix } from "node:path";
import { byText } from "../model/order.ts";
import { Problem } from "../model/problem.ts";
import type { Files } from "../model/release.ts";
import { checkPath } from "./limits.ts";

/** A file or link, as an archive, folder or git tree has it. A link's target is relative to the link's folder. */
export type Entry = { path: string; bytes: Uint8Array } | { path: string; target: string };

/** What file managers add to folders and to the archives that they make. */
const LITTER = /(^|\/)(__MACOSX\/|\._[^/]*$|\.DS_Store$|Thumbs\.db$)/;

/**
 * The files among some entries, sorted by path. A link stands for the file that it names among the same entries, and
 * is never looked up on disk.
 */
export function collectFiles(entries: Entry[], origin: string): { files: Files; warnings: string[] } {
  const files = new Map<string, Uint8Array>();
  const links: [path: string, target: string][] = [];
  const unsafe: string[] = [];
  for (const entry of entries) {
    const path = posix.normalize(entry.path.replaceAll("\\", "/"));
    checkPath(origin, path);
    if (LITTER.test(path)) continue;
    if (/^(\/|[a-z]:\/|\.\.?(\/|$))|\0/i.test(path)) unsafe.push(entry.path);
    else if ("target" in entry) links.push([path, entry.target]);
    else add(path, entry.bytes);
  }

  const linked = links.map(([path, target]) => ({
    path,
    bytes: posix.isAbsolute(target) ? undefined : files.get(posix.join(posix.dirname(path), target)),
  }));
  for (const { path, bytes } of linked) if (bytes) add(path, bytes);
  const dangling = linked.filter(({ bytes }) => !bytes).map(({ path }) => path);

  return {
    files: new Map([...files].sort(([a], [b]) => byText(a, b))),
    warnings: [
      ...leftOut(unsafe, "the path leads outside the release"),
      ...leftOut(dangling, "a link is read only if it names a plain file of the release"),
    ],
  };

  function add(path: string, bytes: Uint8Array): void {
    const earlier = files.get(path);
    if (earlier && Buffer.compare(earlier, bytes) !== 0) {
      throw new Problem(`${origin} holds two different files named ${path}.`, "Make the archive again from scratch.");
    }
    files.set(path, bytes);
  }
}

function leftOut(paths: string[], reason: string): string[] {
  if (paths.length === 0) return [];
  const more = paths.length > 3 ? ` and ${paths.length - 3} more` : "";
  return [`left out ${paths.sort(byText).slice(0, 3).join(", ")}${more}: ${reason}`];
}
