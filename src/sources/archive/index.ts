import { Problem } from "../../model/problem.ts";
import { collectFiles, type Entry } from "../entries.ts";
import { findProjectLanguage, withoutEnclosingFolder, withPackageFolder } from "../layout.ts";
import type { Opened } from "../source.ts";
import { archiveKind } from "./kind.ts";

const GET_IT_AGAIN = "Download or build it again.";

/** Reads a wheel, an sdist or an npm tarball in memory. `name` is the package's, where the user gave one. */
export async function openArchive(archive: Buffer, origin: string, name?: string): Promise<Opened> {
  const { files: all, warnings } = collectFiles(await collectEntries(archive, origin), origin);
  if (all.size === 0) throw new Problem(`${origin} holds no files.`, GET_IT_AGAIN);
  const { files, folder } = withoutEnclosingFolder(all);
  const isWheel = [...files.keys()].some((path) => /^[^/]+\.dist-info\/(METADATA|WHEEL)$/.test(path));
  const isBuilt = findProjectLanguage((path) => files.has(path))?.ecosystem?.shipsBuild;
  const form = isWheel ? "wheel" : isBuilt ? "tarball" : "sdist";
  return { form, files: withPackageFolder(files, [folder, name], origin), warnings };
}

async function collectEntries(archive: Buffer, origin: string): Promise<Entry[]> {
  if (archive.length === 0) throw new Problem(`${origin} is empty.`, GET_IT_AGAIN);
  const kind = archiveKind(archive);
  if (!kind) {
    const isPage = /^\s*<(!doctype|html)/i.test(archive.toString("utf8", 0, 200));
    throw new Problem(`${origin} is ${isPage ? "a web page, " : ""}not a zip or tar.gz archive.`, GET_IT_AGAIN);
  }
  const read = kind === "zip" ? (await import("./zip.ts")).readZip : (await import("./tar.ts")).readTar;
  try {
    return await read(archive, origin);
  } catch (error) {
    if (error instanceof Problem || !(error instanceof Error)) throw error;
    const isCut = /end of central directory|unexpected end|unexpected EOF|truncated/i.test(error.message);
    const cause = isCut ? "it is cut short" : error.message.replace(/^TAR_\w+: |\.$/g, "");
    throw new Problem(`${origin} cannot be unpacked: ${cause}.`, GET_IT_AGAIN);
  }
}
