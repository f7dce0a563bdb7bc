import type { Parser } from "web-tree-sitter";
import { DEEPEST, nestsPast } from "../../../../model/limits.ts";
import type { Files } from "../../../../model/release.ts";
import { decodePython } from "../project/decode.ts";
import { outlineOfWhole, unreadOutline } from "./extract.ts";
import { type Line, logicalLines } from "./lines.ts";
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
export function readSyntax(parser: Parser, files: Files, earlier?: Syntax): Syntax {
  const parsed = earlier?.parsed ?? { definitions: new Map(), expressions: new Map(), docs: new Map() };
  const isLarge = [...files.values()].reduce((sum, bytes) => sum + bytes.length, 0) > PARSED_WHOLE;
  const read = (bytes: Uint8Array, old: FileSyntax | undefined): FileSyntax => {
    if (old && Buffer.compare(old.bytes, bytes) === 0) return { ...old, bytes };
    const { text, fault: misread } = decodePython(bytes);
    const lines = logicalLines(text);
    const fault = findFault(text, lines) ?? misread;
    if (fault) return { bytes, outline: unreadOutline(text, fault) };
    const before = old?.classes && { text: decodePython(old.bytes).text, classes: old.classes };
    const inPieces = isLarge && lines ? outlineInPieces(parser, { text, lines }, parsed, before) : undefined;
    const outline = inPieces?.outline ?? outlineOfWhole(parser, text);
    if (!outline.guessedNames && DYNAMIC.test(text)) outline.dynamic = true;
    return { bytes, outline, classes: inPieces?.classes };
  };
  return { parsed, files: new Map([...files].map(([file, bytes]) => [file, read(bytes, earlier?.files.get(file))])) };
}

/** `leftOut` has the files that are not to be read, each with the reason. */
export function readOutlines({ files }: Syntax, leftOut: ReadonlyMap<string, string>): Map<string, Outline> {
  return new Map(
    [...files].map(([file, { bytes, outline }]) => {
      const reason = leftOut.get(file);
      return [file, reason ? unreadOutline(decodePython(bytes).text, reason) : outline];
    }),
  );
}

/** Why Python itself would not read a file, where the parser cannot be asked. */
function findFault(text: string, lines: Line[] = []): string | undefined {
  if (text.includes("\0")) return "it is binary";
  const indents: number[] = [];
  for (const { indent } of lines) {
    while ((indents.at(-1) ?? 0) > indent) indents.pop();
    if (indent > (indents.at(-1) ?? 0) && indents.push(indent) > DEEPEST.blocks)
      return nestsPast(DEEPEST.blocks, "blocks");
  }
  return undefined;
}
