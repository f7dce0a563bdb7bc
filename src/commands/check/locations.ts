import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { findDeclarationLine } from "../../compare/lines.ts";
import { symbolAt } from "../../compare/paths.ts";
import { LANGUAGES } from "../../languages/index.ts";
import type { Target } from "../../model/change.ts";
import type { Ends } from "../../model/snapshot.ts";
import { skimText } from "../../system/text.ts";

/** Where a subject is, or was, in a working tree. */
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
  return { file, line: findDeclarationLine(lines, symbol, target.member, LANGUAGES[after.language].semantics) };
}
