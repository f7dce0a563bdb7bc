import { posix } from "node:path";
import { createGunzip } from "node:zlib";
import { Parser, type ReadEntry } from "tar";
import type { Entry } from "../entries.ts";
import { checkFileCount, checkReleaseSize } from "../limits.ts";
import { isGzip } from "./kind.ts";

/** Unpacks a piece at a time, so that an archive over a limit is refused before it fills the memory. */
export async function readTar(archive: Buffer, origin: string): Promise<Entry[]> {
  const found: { header: ReadEntry; chunks: Buffer[] }[] = [];
  let fault: Error | undefined;
  let ended = false;
  const parser = new Parser({ strict: true, brotli: false, zstd: false });
  parser.on("error", (error: Error) => {
    fault ??= error;
  });
  parser.on("nullBlock", () => {
    ended = true;
  });
  parser.on("entry", (header: ReadEntry) => {
    const chunks: Buffer[] = [];
    found.push({ header, chunks });
    header.on("data", (chunk) => chunks.push(chunk));
  });

  let size = 0;
  for await (const piece of isGzip(archive) ? createGunzip({ chunkSize: 2 ** 18 }).end(archive) : [archive]) {
    // The parser would unpack a second layer of gzip by itself, out of reach of the limits.
    if (size === 0 && isGzip(piece)) throw new Error("it is compressed twice");
    size += piece.length;
    parser.write(piece);
    if (fault) break;
    checkFileCount(origin, found.length);
    checkReleaseSize(origin, size + (found.at(-1)?.header.remain ?? 0), archive.length);
  }
  parser.end();
  if (fault && found.length === 0) throw new Error("it is compressed, but holds no tar archive");
  if (fault) throw fault;
  // Without gzip's checksum, only the closing block shows that no file is missing.
  if (!ended && !isGzip(archive)) throw new Error("it ends too early");
  return found.flatMap(({ header, chunks }) => buildEntry(header, chunks));
}

function buildEntry({ type, path, linkpath = "" }: ReadEntry, chunks: Buffer[]): Entry[] {
  if (type === "SymbolicLink") return [{ path, target: linkpath }];
  // A hard link names its target from the archive's top.
  if (type === "Link") return [{ path, target: "../".repeat(posix.normalize(path).split("/").length - 1) + linkpath }];
  if (type === "File" || type === "OldFile" || type === "ContiguousFile") {
    return [{ path, bytes: Buffer.concat(chunks) }];
  }
  return [];
}
