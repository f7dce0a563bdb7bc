// The folders that a merge is given.
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join, posix, resolve, sep } from "node:path";
import { byText } from "../../../model/order.ts";
import { Problem } from "../../../model/problem.ts";
import { type Index, loadIndex, slugsIn } from "../../store/load.ts";
import { isPatchName } from "../../store/patches.ts";
import { isTextName } from "../../store/texts.ts";

export interface MergeOptions {
  content: string;
  keepTexts: boolean;
  log(line: string): void;
  /** Takes a conflict, or what went wrong with one package or file. The merge goes on with the others. */
  fail(error: unknown): void;
}

/** One content folder. */
export interface Part {
  folder: string;
  packages: PackagePart[];
  /** The files that are copied as they are, as paths with slashes: the user's own, commit lists, changelogs and inventories. */
  written: string[];
}

/** What one content folder holds of one package. */
export interface PackagePart {
  /** The package's own. */
  folder: string;
  index: Index;
}

const WRITTEN = /^(guides\/|[^/]+\/(notes\/|changelog\.))/i;

/** Each folder once, sorted so that the order given does not show. The content folder itself has nothing to add. */
export function openParts(folders: string[], content: string): Part[] {
  const target = realPath(content);
  const byPlace = new Map(folders.map((folder) => [realPath(folder), folder]));
  byPlace.delete(target);
  return [...byPlace]
    .sort(([a], [b]) => byText(a, b))
    .map(([place, folder]) => {
      const part = openPart(folder);
      if (!target.startsWith(place + sep)) return part;
      throw new Problem(`${content} lies inside ${folder}, which is being merged.`, "Choose another --content.");
    });
}

function openPart(folder: string): Part {
  if (!existsSync(folder)) throw new Problem(`${folder} does not exist.`, "Check the path.");
  if (!statSync(folder).isDirectory()) {
    throw new Problem(`${folder} is a file, not a content folder.`, "If it is an archive of one, unpack it first.");
  }
  const packages = packagesIn(folder);
  const written = packages.length > 0 || looksWritten(folder) ? writtenIn(folder, packages) : [];
  if (packages.length > 0 || (written.length > 0 && written.every((path) => WRITTEN.test(path)))) {
    return { folder, packages, written };
  }
  throw new Problem(`${folder} is not a content folder: it holds no package.`, hintFor(folder));
}

function packagesIn(content: string): PackagePart[] {
  return slugsIn(content).flatMap((slug) => {
    const folder = join(content, slug);
    const index = loadIndex(folder);
    return index ? { folder, index } : [];
  });
}

/** Spares a walk through a large folder that was named by mistake. */
function looksWritten(folder: string): boolean {
  return slugsIn(folder).every(
    (slug) => /^guides$/i.test(slug) || slugsIn(join(folder, slug)).some((name) => WRITTEN.test(`${slug}/${name}/`)),
  );
}

function writtenIn(content: string, packages: PackagePart[], within = ""): string[] {
  return readdirSync(join(content, within), { withFileTypes: true })
    .flatMap((entry) => {
      const path = posix.join(within, entry.name);
      const [slug = "", ...rest] = path.split("/");
      const isPackage = packages.some(({ folder }) => folder === join(content, slug));
      if (entry.name.startsWith(".") || (isPackage && isStored(rest))) return [];
      return entry.isDirectory() || (isPackage && rest.length === 0) ? writtenIn(content, packages, path) : path;
    })
    .sort(byText);
}

function isStored([first, second = "", third = ""]: string[]): boolean {
  if (first === "files") return isTextName(third);
  return first === "patches" ? isPatchName(second) : first === "package.json" || first === "api";
}

function hintFor(folder: string): string {
  const isPackage = (path: string): boolean => ["package.json", "api"].every((name) => existsSync(join(path, name)));
  if (isPackage(folder)) return `It is one package's folder. Name the one above it: ${dirname(resolve(folder))}`;
  const inner = slugsIn(folder)
    .map((name) => join(folder, name))
    .filter((path) => slugsIn(path).some((slug) => isPackage(join(path, slug))));
  if (inner.length > 0) return `Name the content folders in it, such as ${inner[0]}`;
  return "Name folders that `changebook ingest --content DIR` wrote.";
}

function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : resolve(path);
}
