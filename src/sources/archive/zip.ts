import { crc32, inflateRawSync } from "node:zlib";
import yauzl from "yauzl";
import type { Entry } from "../entries.ts";
import { checkFileCount, checkReleaseSize } from "../limits.ts";

const STORED = 0;
const DEFLATED = 8;
const UTF8_FLAG = 0x800;
const MODE_TYPE = 0o170000;
const MODE_LINK = 0o120000;

export async function readZip(archive: Buffer, origin: string): Promise<Entry[]> {
  // With `decodeStrings`, one unsafe name would fail the whole archive.
  const zip = await yauzl.fromBufferPromise(archive, { decodeStrings: false });
  checkFileCount(origin, zip.entryCount);
  const records: yauzl.Entry[] = [];
  for await (const record of zip.eachEntry()) records.push(record);
  const size = records.reduce((sum, record) => sum + record.uncompressedSize, 0);
  checkReleaseSize(origin, size, archive.length);

  const entries: Entry[] = [];
  for (const record of records) {
    const path = pathOf(record);
    if (path.endsWith("/")) continue;
    const { fileDataStart } = await zip.readLocalFileHeaderPromise(record, { minimal: true });
    const bytes = unpack(record, archive.subarray(fileDataStart, fileDataStart + record.compressedSize), path);
    const isLink = ((record.externalFileAttributes >>> 16) & MODE_TYPE) === MODE_LINK;
    entries.push(isLink ? { path, target: bytes.toString() } : { path, bytes });
  }
  return entries;
}

/** Many tools write names in UTF-8 without setting the flag that says so. */
function pathOf(record: yauzl.Entry): string {
  const flag = record.fileNameRaw.toString().includes("\uFFFD") ? record.generalPurposeBitFlag : UTF8_FLAG;
  return yauzl.getFileNameLowLevel(flag, record.fileNameRaw, record.extraFields, false);
}

function unpack(record: yauzl.Entry, packed: Buffer, path: string): Buffer {
  const { compressionMethod: method, uncompressedSize: size } = record;
  if (record.isEncrypted()) throw new Error(`${path} is encrypted`);
  if (method !== STORED && method !== DEFLATED) throw new Error(`${path} is packed by a method other than deflate`);
  // One chunk of the stated size spares a copy, and an entry that lies about its size gets no further.
  const room = { maxOutputLength: size + 1, chunkSize: Math.max(size + 1, 64) };
  const bytes = method === STORED || size === 0 ? packed.subarray(0, size) : inflateRawSync(packed, room);
  if (bytes.length !== size || crc32(bytes) !== record.crc32) throw new Error(`${path} does not match its checksum`);
  return bytes;
}
