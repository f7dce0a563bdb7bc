// What only the bytes of a release's files can tell.
import { createHash } from "node:crypto";
import { byText } from "../../../../model/order.ts";
import { type Files, isNativeName } from "../../../../model/release.ts";
import type { RecordFault } from "../../../../model/snapshot.ts";
import { textAt } from "./declared.ts";

/** A line of RECORD, which is CSV: the path, perhaps quoted, then `algorithm=digest` or nothing, then the size. */
const ROW = /^(?:"((?:[^"]|"")*)"|(.*)),(?:(\w+)=([^,]*))?,\d*$/;
const ALGORITHMS = /^(md5|sha1|sha224|sha256|sha384|sha512)$/;

/** RECORD's signatures are made after it. The rest is left by an installer or a file manager, or dropped as litter. */
const EXCUSED = /\.dist-info\/RECORD(\.jws|\.p7s)?$|\.pyc$|^\.\.\/|(^|\/)(\._[^/]*|\.DS_Store|Thumbs\.db)$|\/$/;

/** ELF, Mach-O in 32 and 64 bits, and WebAssembly. */
const MAGIC = new Set(["7f454c46", "cefaedfe", "cffaedfe", "0061736d"]);

/** Where a wheel's files and its RECORD disagree, if anywhere. */
export function recordFaults(files: Files, distInfo: string): Record<string, RecordFault> | undefined {
  const record = textAt(files, `${distInfo}/RECORD`);
  if (record === undefined) return undefined;
  const faults = new Map<string, RecordFault>([...files.keys()].map((path) => [path, "unlisted"]));
  for (const line of record.split("\n")) {
    const [row, quoted, plain = "", algorithm, digest = ""] = ROW.exec(line.trim()) ?? [];
    if (!row) continue;
    const path = (quoted?.replaceAll('""', '"') ?? plain).replaceAll("\\", "/").replace(/^\.\//, "");
    const bytes = files.get(path);
    if (!bytes) faults.set(path, "missing");
    else if (algorithm && !hasDigest(bytes, algorithm, digest)) faults.set(path, "altered");
    else faults.delete(path);
  }
  const found = [...faults].filter(([path]) => !EXCUSED.test(path)).sort(([a], [b]) => byText(a, b));
  return found.length > 0 ? Object.fromEntries(found) : undefined;
}

/** The standard asks for URL-safe base64 without padding. Some backends pad it, and some write hex. */
function hasDigest(bytes: Uint8Array, algorithm: string, digest: string): boolean {
  if (!ALGORITHMS.test(algorithm)) return true;
  const actual = createHash(algorithm).update(bytes).digest();
  return actual.equals(Buffer.from(digest, "base64url")) || actual.toString("hex") === digest;
}

/** The files of machine code whose names do not say so. */
export function unmarkedBinaries(files: Files): string[] {
  return [...files]
    .filter(([path, bytes]) => !isNativeName(path) && MAGIC.has(Buffer.from(bytes.subarray(0, 4)).toString("hex")))
    .map(([path]) => path)
    .sort();
}
