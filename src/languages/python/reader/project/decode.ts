import { decodeText, withLineFeeds } from "../../../../system/text.ts";

// PEP 263: a comment on the first line, or on the second if the first holds no code.
const CODING_LINE = /^(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)/;

/** Python's names for the encodings that the web calls something else. */
const WEB_NAMES: Record<string, string> = {
  "latin-1": "latin1",
  "mac-roman": "macintosh",
  "shift-jis": "sjis",
  cp932: "sjis",
  cp936: "gbk",
  cp949: "euc-kr",
  cp950: "big5",
};

/** A Python source file as text. One that is valid UTF-8 is taken as such, as its coding line may be stale. */
export function decodePython(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (!text.includes("\uFFFD")) return text;
  const coding = CODING_LINE.exec(text.slice(0, 1000))?.[1]?.toLowerCase().replaceAll("_", "-");
  if (!coding || coding.startsWith("utf")) return text;
  try {
    return withLineFeeds(new TextDecoder(WEB_NAMES[coding] ?? coding).decode(bytes));
  } catch {
    // An encoding that we lack spoils a few characters of strings and comments, which is better than losing the file.
    return text;
  }
}
