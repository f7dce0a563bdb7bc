import { DEEPEST, LONGEST } from "../model/limits.ts";
import { Problem } from "../model/problem.ts";

const MIB = 2 ** 20;

/** Releases are held in memory. These are far above what real ones bring; docs/limits.md states them. */
const LIMITS = {
  archiveBytes: 1024 * MIB,
  releaseBytes: 2000 * MIB,
  files: 200_000,
  /** An archive may unpack to this many times its size, or to `smallReleaseBytes` if that is more. */
  expansion: 100,
  smallReleaseBytes: 256 * MIB,
};

export function checkArchiveSize(origin: string, bytes: number): void {
  if (bytes > LIMITS.archiveBytes) throw tooLarge(origin, `is larger than the limit of ${mib(LIMITS.archiveBytes)}`);
}

/** The HTTP libraries' own readers limit the time of the whole transfer. Here only a silence times out. */
export async function readBody(
  body: AsyncIterable<Buffer | string>,
  origin: string,
  statedLength = 0,
): Promise<Buffer> {
  checkArchiveSize(origin, statedLength);
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of body) {
    chunks.push(Buffer.from(chunk));
    length += chunk.length;
    checkArchiveSize(origin, length);
  }
  return Buffer.concat(chunks);
}

export function checkReleaseSize(origin: string, bytes: number, archiveBytes = Number.POSITIVE_INFINITY): void {
  if (bytes > LIMITS.releaseBytes) throw tooLarge(origin, `holds more than the limit of ${mib(LIMITS.releaseBytes)}`);
  if (bytes > Math.max(LIMITS.smallReleaseBytes, archiveBytes * LIMITS.expansion)) {
    throw tooLarge(origin, `unpacks to more than the limit of ${LIMITS.expansion} times its size`);
  }
}

export function checkFileCount(origin: string, count: number): void {
  if (count > LIMITS.files) {
    throw tooLarge(origin, `holds more than the limit of ${LIMITS.files.toLocaleString("en")} files`);
  }
}

export function checkPath(origin: string, path: string): void {
  if (path.length > LONGEST.path) {
    throw tooLarge(origin, `holds a path longer than the limit of ${LONGEST.path.toLocaleString("en")} characters`);
  }
  if (path.length > DEEPEST.folders && path.split("/").length > DEEPEST.folders + 1) {
    throw tooLarge(origin, `nests more than the limit of ${DEEPEST.folders} folders deep`);
  }
}

function mib(bytes: number): string {
  return `${(bytes / MIB).toLocaleString("en")} MiB`;
}

function tooLarge(origin: string, cause: string): Problem {
  return new Problem(`${origin} ${cause}.`, "If it is a real release, give a folder that holds only its code.");
}
