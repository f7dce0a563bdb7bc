import { isUtf8 } from "node:buffer";
import { skimText, withLineFeeds } from "../../../../system/text.ts";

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
export function decodePython(bytes: Uint8Array): { text: string; fault?: string } {
  const text = skimText(bytes);
  if (!text.includes("\uFFFD") || isUtf8(bytes)) return { text };
  const coding = CODING_LINE.exec(text.slice(0, 1000))?.[1]?.toLowerCase().replaceAll("_", "-") ?? "utf-8";
  try {
    return { text: withLineFeeds(new TextDecoder(WEB_NAMES[coding] ?? coding, { fatal: true }).decode(bytes)) };
  } catch (error) {
    return {
      text,
      fault:
        error instanceof RangeError ? `its encoding, ${coding}, is not known` : `it is not ${coding.toUpperCase()}`,
    };
  }
}
