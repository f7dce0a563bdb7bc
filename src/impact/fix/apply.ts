// Makes edits to files, and changes no other byte.
import { readFileSync } from "node:fs";
import { groupBy } from "../../model/order.ts";
import { openForEditing } from "../../system/text.ts";
import type { Span } from "../form.ts";
import type { Edit } from "../hit.ts";

export interface EditedFile {
  path: string;
  /** With the file's own line ends. */
  before: string;
  after: string;
  bytes: Uint8Array;
}

/** Two uses may ask for the same edit. One that overlaps an earlier one is left out. */
export function applyEdits(text: string, edits: (Span & { text: string })[]): string {
  const unique = new Map(edits.map((edit) => [`${edit.start} ${edit.end} ${edit.text}`, edit]));
  let [result, at] = ["", 0];
  for (const edit of [...unique.values()].sort((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start < at) continue;
    result += text.slice(at, edit.start) + edit.text;
    at = edit.end;
  }
  return result + text.slice(at);
}

/** Writes nothing. */
export function editFiles(edits: Edit[]): EditedFile[] {
  return [...groupBy(edits, ({ path }) => path)].map(([path, own]) => {
    const { text: before, encode } = openForEditing(readFileSync(path), path);
    const mark = Number(before.startsWith("\ufeff"));
    // Where each CRLF is in the text that was searched, which has one character for it.
    const pairs = Array.from(before.matchAll(/\r\n/g), ({ index }, count) => index - count - mark);
    const locate = (offset: number): number => offset + mark + pairs.filter((at) => at < offset).length;
    const lineEnd = /\r\n?|\n/.exec(before)?.[0] ?? "\n";
    const after = applyEdits(
      before,
      own.map(({ start, end, text }) => ({
        start: locate(start),
        end: locate(end),
        text: text.replaceAll("\n", lineEnd),
      })),
    );
    return { path, before, after, bytes: encode(after) };
  });
}
