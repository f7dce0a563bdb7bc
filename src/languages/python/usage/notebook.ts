// The code cells of a Jupyter notebook, as one module.
import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";
import type { Code } from "../../../impact/frontend.ts";

/** The cell magics whose body is Python too. */
const PYTHON_CELL = /^%%(time|timeit|capture|prun|debug)\b/;

export function readNotebook(json: string): Code {
  const root = parseTree(json);
  const at = (node: Node | undefined, ...path: string[]): Node | undefined => node && findNodeAtLocation(node, path);
  const cells = at(root, "cells")?.children;
  const language = String(at(root, "metadata", "kernelspec", "language")?.value ?? "python");
  const offsets: number[] = [];
  let text = "";
  for (const cell of /python/i.test(language) ? (cells ?? []) : []) {
    const source = at(cell, "source");
    const parts = (source?.children ?? [source]).flatMap((part) => (part?.type === "string" ? part : []));
    const code = parts.map(({ value }) => String(value)).join("");
    if (at(cell, "cell_type")?.value !== "code" || (code.startsWith("%%") && !PYTHON_CELL.test(code))) continue;
    for (const { offset, length } of parts)
      for (const { index } of json.slice(offset + 1, offset + length - 1).matchAll(/\\u....|\\.|[^\\]/g))
        offsets.push(offset + 1 + index);
    offsets.push(offsets.at(-1) ?? 0);
    // A magic or a shell command becomes a statement that does nothing, and keeps its length.
    text += `${code.replace(/^([ \t]*)((?:%[%\w]|![\w./]|\?\w).*)/gm, (_, indent: string, line: string) => indent + "0".padEnd(line.length))}\n`;
  }
  return {
    text,
    locate: (offset) => offsets[offset] ?? json.length,
    escape: (code) => JSON.stringify(code).slice(1, -1),
    fault: cells ? undefined : "this is no notebook of format 4",
  };
}
