// Which of a patch's files are read, and which of them is the package's main entry.
import { byText, groupBy } from "../../../model/order.ts";
import type { PatchFile } from "../../../model/patch.ts";
import { BUILD_FOLDER } from "../reader/manifest.ts";
import { isDeclarationFile } from "../reader/syntax.ts";

const BESIDE = /(^|\/)(node_modules|tests?|__tests__|examples?|benchmarks?|ts\d[\d.]*)\//;

/** A package may hold the same declarations for each module format. One of each is read, the nearest the top first. */
export function declarationFilesIn(files: PatchFile[]): PatchFile[] {
  const shown = files.filter(({ path, hunks }) => isDeclarationFile(path) && !BESIDE.test(path) && hunks.length > 0);
  const rank = ({ path }: PatchFile): number => Number(/\.cts$|\bcjs\/|\bcommonjs\//.test(path));
  const chosen = [...groupBy(shown, ({ path }) => stemOf(path)).values()].flatMap((copies) => {
    const first = (status: string): PatchFile[] =>
      copies
        .filter((file) => (file.status === "renamed" ? "modified" : file.status) === status)
        .toSorted((a, b) => rank(a) - rank(b))
        .slice(0, 1);
    if (first("modified").length > 0) return first("modified");
    // A copy for one format comes and goes while the one for the other stays, unseen.
    const [added, removed] = [first("added"), first("removed")];
    return added.length && removed.length ? [...removed, ...added] : [...added, ...removed].filter(isPlain);
  });
  const depth = ({ path }: PatchFile): number => (isEntry(path) ? 0 : stemOf(path).split("/").length);
  return chosen.sort((a, b) => depth(a) - depth(b) || byText(a.path, b.path));
}

export function isEntry(path: string): boolean {
  return stemOf(path) === "index";
}

function isPlain({ path }: PatchFile): boolean {
  return !isEntry(path) || path.endsWith(".d.ts");
}

function stemOf(path: string): string {
  return path
    .replace(BUILD_FOLDER, "")
    .replace(/^(src|source|commonjs)\//, "")
    .replace(/\.d\.[cm]?ts$/, "");
}
