import type { ApiSymbol } from "../model/symbol.ts";
import type { Semantics } from "./edge.ts";

/** The line of a symbol, or of its member, in its file. The model keeps none, so the nearest is found by the names. */
export function findDeclarationLine(
  lines: string[],
  symbol: ApiSymbol,
  member: string | undefined,
  { nameInFile, declarationLine }: Semantics,
): number | undefined {
  const has = (line: string, name: string): boolean =>
    line.includes(name) && line.split(/[^\p{L}\p{N}_$/{}-]+/u).includes(name);
  const declares = (line: string, name: string): boolean =>
    line.includes(name) && has(line.split(/[(=:<]/, 1)[0] ?? "", name);
  const isDeclaration = (line: string, name: string): boolean =>
    declares(line, name) && Boolean(declarationLine?.test(line));
  const name = nameInFile?.(symbol) ?? symbol.name.replace(/^.*[./]/, "");
  const at = [isDeclaration, has]
    .map((test) => lines.findIndex((line) => test(line, name)))
    .find((index) => index >= 0);
  if (at === undefined || member === undefined) return at === undefined ? undefined : at + 1;
  const margin = (line: string): number => line.length - line.trimStart().length;
  const end = lines.findIndex(
    (line, index) => index > at && /^\s*[^\s)]/.test(line) && margin(line) <= margin(lines[at] ?? ""),
  );
  const body = lines.slice(at, end < 0 ? undefined : end);
  const isOwn = (line: string): boolean =>
    !/^\s*[*#/]/.test(line) && declares(line, member) && /^\s*(\w+ ){0,3}[\w$"'/{}-]+\??\s*[(=:<]/.test(line);
  const inner = [(line: string): boolean => isDeclaration(line, member), isOwn]
    .map((test) => body.findIndex(test))
    .find((index) => index >= 0);
  return at + (inner ?? 0) + 1;
}
