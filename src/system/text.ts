import { LONGEST, PastLimit } from "../model/limits.ts";
import { Problem } from "../model/problem.ts";

/** A file whose bytes are no Unicode. Where it is one of a release, `reason` is that of the gap. */
export class NotUnicode extends Problem {
  readonly reason: string;

  constructor(file: string, line: number) {
    super(`${file}:${line}: this line is not UTF-8.`, "Save the file as UTF-8.");
    this.reason = `line ${line} is not UTF-8`;
  }
}

/** A text file as people save it, in UTF-8 or UTF-16, without its byte order mark and with LF line ends. */
export function decodeText(bytes: Uint8Array, file: string): string {
  try {
    return decode(bytes, true);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw new NotUnicode(file, (skimText(bytes).split("\ufffd")[0] ?? "").split("\n").length);
  }
}

/** The same, with U+FFFD for what is no Unicode: for text that is only searched, or shown as it is. */
export function skimText(bytes: Uint8Array): string {
  return decode(bytes, false);
}

/** The text with its byte order mark and its own line ends, and the way back to bytes. */
export function openForEditing(bytes: Uint8Array, file: string): { text: string; encode(text: string): Uint8Array } {
  decodeText(bytes, file);
  const encoding = nameEncoding(bytes);
  const encode = (text: string): Uint8Array => {
    const result = Buffer.from(text, encoding === "utf-8" ? "utf8" : "utf16le");
    return encoding === "utf-16be" ? result.swap16() : result;
  };
  return { text: new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes), encode };
}

export function withLineFeeds(text: string): string {
  return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
}

/** Git's test, a NUL near the start, except that UTF-16 with its mark is text. */
export function isText(bytes: Uint8Array): boolean {
  const utf16 = (bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] === 0xfe && bytes[1] === 0xff);
  return utf16 || !bytes.subarray(0, 8000).includes(0);
}

function decode(bytes: Uint8Array, fatal: boolean): string {
  // The engine has no longer strings.
  if (bytes.length > LONGEST.textBytes)
    throw new PastLimit(`it has a text past the limit of ${LONGEST.textBytes / 2 ** 20} MiB`);
  return withLineFeeds(new TextDecoder(nameEncoding(bytes), { fatal }).decode(bytes));
}

function nameEncoding(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a mark, UTF-16 shows in the zero halves of its first characters, which are nearly always ASCII.
  if (bytes[0] && bytes[1] === 0 && bytes[2] && bytes[3] === 0) return "utf-16le";
  if (bytes[0] === 0 && bytes[1] && bytes[2] === 0 && bytes[3]) return "utf-16be";
  return "utf-8";
}

/** A part of a URL without its escapes. A stray `%` is taken as itself. */
export function decodePercent(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
