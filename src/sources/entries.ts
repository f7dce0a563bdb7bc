import { posix } from "node:path";
import { LONGEST, pastLimit } from "../model/limits.ts";
import { byText } from "../model/order.ts";
import { Problem } from "../model/problem.ts";
import type { Files } from "../model/release.ts";
import { isText, skimText } from "../system/text.ts";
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

  const pointers = [...files].flatMap(([path, bytes]) => (isLfsPointer(bytes) && READ_AS_TEXT.test(path) ? path : []));
  if (pointers[0] !== undefined) throw lfsProblem(`${origin}: ${pointers[0]}`);

  return {
    files: new Map([...files].sort(([a], [b]) => byText(a, b))),
    warnings: [
      ...leftOut(unsafe, "the path leads outside the release"),
      ...leftOut(dangling, "a link is read only if it names a plain file of the release"),
    ],
  };

  function add(path: string, bytes: Uint8Array): void {
    if (bytes.length > LONGEST.textBytes && isText(bytes))
      throw pastLimit(`${origin}: ${path}`, `it is a text past the limit of ${LONGEST.textBytes / 2 ** 20} MiB`);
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

/** What could hold an API. A pointer in place of any other file, such as a picture, does no harm. */
const READ_AS_TEXT =
  /(?<!(^|\/)(tests?|fixtures|data|examples)\/.*)\.(pyi?|[cm]?ts)$|(^|\/)(openapi|swagger|schema)[^/]*\.(json|ya?ml)$/i;

export function isLfsPointer(bytes: Uint8Array): boolean {
  return bytes.length < 1024 && skimText(bytes).startsWith("version https://git-lfs.github.com/spec/");
}

export function lfsProblem(file: string): Problem {
  return new Problem(
    `${file} is a pointer to Git LFS, and not the file itself.`,
    "Check the release out, run git lfs pull, and give that folder or file as the source.",
  );
}
