import { sha256 } from "../../system/hash.ts";
import { escapeName } from "../urls.ts";

const LONGEST = 120;

/** Names that Windows keeps for devices, with or without an extension. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** A name as one part of a path, which any file system and static host can keep. */
export function pathPart(name: string): string {
  const escaped = escapeName(name, /[^\w.!+-]|^\.|\.$/gu);
  const safe = DEVICE.test(escaped) ? escapeName(escaped, /^./g) : escaped;
  return safe.length <= LONGEST ? safe : `${safe.slice(0, LONGEST - 9)}-${sha256(name).slice(0, 8)}`;
}

/**
 * Hands out the names of the pages in one folder, distinct even where letter case is ignored. The first to ask keeps
 * its plain name, so asking in order of release keeps every URL as new releases come.
 */
export function folderOfPages(
  folder: string,
  shorten = (id: string): string => id,
): (id: string, kind: string, spelling?: string) => string {
  const taken = new Set(["index.html"]);
  return (id, kind, spelling) => {
    const name = shorten(id);
    const plain = pathPart(spelling ?? name);
    const free = [plain, `${plain}-${kind}`].find((part) => !taken.has(part.toLowerCase()));
    const part = free ?? `${plain}-${kind}-${sha256(name).slice(0, 8)}`;
    taken.add(part.toLowerCase());
    return `${folder}/${part}`;
  };
}
