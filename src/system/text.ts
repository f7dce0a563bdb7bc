import { LONGEST, PastLimit } from "../model/limits.ts";

/** A text file as people save it, in UTF-8 or UTF-16, without its byte order mark and with LF line ends. */
export function decodeText(bytes: Uint8Array): string {
  // The engine has no longer strings.
  if (bytes.length > LONGEST.textBytes)
    throw new PastLimit(`it has a text past the limit of ${LONGEST.textBytes / 2 ** 20} MiB`);
  return withLineFeeds(new TextDecoder(detectEncoding(bytes)).decode(bytes));
}

export function withLineFeeds(text: string): string {
  return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
}

function detectEncoding(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a mark, UTF-16 shows in the zero halves of its first characters, which are nearly always ASCII.
  if (bytes[0] && bytes[1] === 0 && bytes[2] && bytes[3] === 0) return "utf-16le";
  if (bytes[0] === 0 && bytes[1] && bytes[2] === 0 && bytes[3]) return "utf-16be";
  return "utf-8";
}
