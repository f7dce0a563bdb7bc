import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { symbolAt } from "../../compare/paths.ts";
import { LANGUAGES } from "../../languages/index.ts";
import type { Target } from "../../model/change.ts";
import type { Ends } from "../../model/snapshot.ts";
import { skimText } from "../../system/text.ts";

/** Where a subject is, or was, in a working tree. The model keeps no lines, so the nearest is found by its names. */
export function locateSubject(
  target: Target,
  tree: string,
  { before, after }: Ends,
): { file: string; line?: number } | undefined {
  const symbol = symbolAt(after, target.symbol) ?? symbolAt(before, target.symbol);
  if (!symbol) return undefined;
  // The files of a package's own folder are listed under its name.
  const roots = symbol.file?.startsWith(`${basename(tree)}/`) ? [tree, dirname(tree)] : [tree];
  const inFolder = roots.map((root) => join(root, symbol.file ?? ""));
  const file = (statSync(tree).isFile() ? [tree] : inFolder).find(
    (path) => existsSync(path) && statSync(path).isFile(),
  );
  if (file === undefined) return undefined;
  const lines = skimText(readFileSync(file)).split("\n");
  const has = (line: string, name: string): boolean => line.split(/[^\p{L}\p{N}_$/{}-]+/u).includes(name);
  const { nameInFile, declarationLine } = LANGUAGES[after.language].semantics;
  const name = nameInFile?.(symbol) ?? symbol.name.replace(/^.*[./]/, "");
  let at = lines.findIndex((line) => declarationLine?.test(line) && has(line.split(/[(=:<]/)[0] ?? "", name));
  if (at < 0) at = lines.findIndex((line) => has(line, name));
  if (at >= 0 && target.member !== undefined) {
    const { member } = target;
    const margin = (line: string): number => line.length - line.trimStart().length;
    const [start, outer] = [at, margin(lines[at] ?? "")];
    const end = lines.findIndex((line, index) => index > start && line.trim() !== "" && margin(line) <= outer);
    const inner = lines
      .slice(start, end < 0 ? undefined : end)
      .findIndex((line) => has(line.split(/[(=:<]/)[0] ?? "", member));
    at += Math.max(inner, 0);
  }
  return { file, line: at < 0 ? undefined : at + 1 };
}
