import { nesting, tokenize } from "../../lexer.ts";

const OPENS_TYPE_PARAMETERS = /(?:^|\n)[ \t]*(?:async +)?(?:def|class|type) +\w+ *$/;

/**
 * The same program without the valid Python that the grammar rejects: lines inside brackets that are indented less
 * than their statement, defaults of type parameters, starred types in subscripts, and `lazy` before an import.
 */
export function respelled(text: string): string {
  const pieces: string[] = [];
  let [depth, index] = [0, 0];
  let inTypeParameters = false;
  let inDefault = false;
  for (const token of tokenize(text)) {
    if (token === "[" && !depth) {
      inTypeParameters = OPENS_TYPE_PARAMETERS.test(text.slice(Math.max(0, index - 200), index));
    }
    if (inTypeParameters && depth === 1 && "=,]".includes(token)) inDefault = token === "=";
    index += token.length;
    depth += nesting(token);
    if (!depth) inTypeParameters = false;
    if (inDefault || (depth && token.startsWith("#"))) continue;
    pieces.push(depth && token.startsWith("\n") ? " " : token);
  }
  return pieces
    .join("")
    .replace(/^([ \t]*)lazy +(?=import |from )/gm, "$1")
    .replace(/([[,:] *)\*((?:\w+\.)?[tT]uple\[)/g, "$1$2");
}
