const TOKEN =
  /"""(?:\\[\s\S]|[^\\])*?"""|'''(?:\\[\s\S]|[^\\])*?'''|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\[\s\S]|[^'\\\n])*'|#.*|[\s\S]/g;
const OPENS_TYPE_PARAMETERS = /(?:^|\n)[ \t]*(?:async +)?(?:def|class|type) +\w+ *$/;

/**
 * The same program without the valid Python that the grammar rejects: lines inside brackets that are indented less
 * than their statement, defaults of type parameters, starred types in subscripts, and `lazy` before an import.
 */
export function respelled(text: string): string {
  const pieces: string[] = [];
  let depth = 0;
  let inTypeParameters = false;
  let inDefault = false;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === "[" && !depth) {
      inTypeParameters = OPENS_TYPE_PARAMETERS.test(text.slice(Math.max(0, index - 200), index));
    }
    if (inTypeParameters && depth === 1 && "=,]".includes(token)) inDefault = token === "=";
    if ("([{".includes(token)) depth++;
    else if (")]}".includes(token)) depth--;
    if (!depth) inTypeParameters = false;
    if (inDefault || (depth && token.startsWith("#"))) continue;
    pieces.push(depth && token === "\n" ? " " : token);
  }
  return pieces
    .join("")
    .replace(/^([ \t]*)lazy +(?=import |from )/gm, "$1")
    .replace(/([[,:] *)\*((?:\w+\.)?[tT]uple\[)/g, "$1$2");
}
