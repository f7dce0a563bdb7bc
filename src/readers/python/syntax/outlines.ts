import type { Parser } from "web-tree-sitter";
import type { Files } from "../../../model/release.ts";
import { decodePython } from "../project/decode.ts";
import { outlineOfWhole } from "./extract.ts";
import type { Outline } from "./outline.ts";
import { type Classes, outlineInPieces, type Parsed } from "./pieces.ts";

const DYNAMIC =
  /\b(?:globals|vars)\(\)(?:\[[^\]\n]*\]\s*=[^=]|\.update|\.setdefault)|sys\.modules\[__name__\]|^exec\(/m;

/** A smaller release is parsed whole, which takes no time to speak of and also finds errors inside functions. */
const PARSED_WHOLE = 1_000_000;

interface FileSyntax {
  bytes: Uint8Array;
  outline: Outline;
  classes?: Classes;
}

export interface Syntax {
  files: Map<string, FileSyntax>;
  parsed: Parsed;
}

/** The outline of each file. A file or a class that is as it was in an `earlier` release is the same object in both. */
export function syntaxOf(parser: Parser, files: Files, earlier?: Syntax): Syntax {
  const parsed = earlier?.parsed ?? { functions: new Map(), expressions: new Map(), docs: new Map() };
  const isLarge = [...files.values()].reduce((sum, bytes) => sum + bytes.length, 0) > PARSED_WHOLE;
  const read = (bytes: Uint8Array, old: FileSyntax | undefined): FileSyntax => {
    if (old && Buffer.compare(old.bytes, bytes) === 0) return { ...old, bytes };
    const text = decodePython(bytes);
    const inPieces = isLarge ? outlineInPieces(parser, text, parsed, old?.classes) : undefined;
    const outline = inPieces?.outline ?? outlineOfWhole(parser, text);
    if (!outline.guessedNames && DYNAMIC.test(text)) outline.dynamic = true;
    return { bytes, outline, classes: inPieces?.classes };
  };
  return { parsed, files: new Map([...files].map(([file, bytes]) => [file, read(bytes, earlier?.files.get(file))])) };
}
