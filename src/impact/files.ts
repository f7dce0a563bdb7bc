// The user's files that a search covers.
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { byText } from "../model/order.ts";
import { Problem } from "../model/problem.ts";
import { holdsOnDisk } from "../sources/folder.ts";
import { git } from "../sources/git/run.ts";
import { isPackage, skipsFolder } from "../sources/layout.ts";

/** Installed packages and bundles, beyond what a release leaves out. */
const FOREIGN = /^(site-packages|dist-packages|bower_components|.*\.(min|bundle)\.[cm]?js)$/;

export function checkPaths(paths: string[]): void {
  const missing = paths.find((path) => !existsSync(path));
  if (missing !== undefined)
    throw new Problem(
      `${missing}: there is no such file or folder.`,
      "After the two releases, name the files or folders of your own code.",
    );
}

/** The absolute paths of the files that match, in the folders among `paths` or named there. */
export async function filesIn(
  paths: string[],
  wanted: RegExp,
  warn: (file: string, message: string) => void,
): Promise<string[]> {
  const files = new Map<string, string>();
  const folders = new Set<string>();

  function visit(folder: string, ignored: Set<string>, inPackage: boolean): void {
    // Links may lead in a circle.
    if (folders.has(realpathSync(folder))) return;
    folders.add(realpathSync(folder));
    const isInside = inPackage || isPackage(holdsOnDisk(folder));
    for (const name of readdirSync(folder).sort(byText)) {
      const path = join(folder, name);
      if (ignored.has(path) || FOREIGN.test(name)) continue;
      try {
        const kind = statSync(path, { throwIfNoEntry: false });
        if (kind?.isFile() && wanted.test(name)) keep(path);
        else if (kind?.isDirectory() && !skipsFolder(name, holdsOnDisk(path), isInside)) visit(path, ignored, isInside);
      } catch (error) {
        warn(path, `this cannot be read (${(error as NodeJS.ErrnoException).code})`);
      }
    }
  }

  function keep(file: string): void {
    if (!files.has(realpathSync(file))) files.set(realpathSync(file), file);
  }

  for (const path of paths.map((one) => resolve(one))) {
    if (statSync(path).isDirectory()) visit(path, await ignoredIn(path), false);
    else keep(path);
  }
  return [...files.values()];
}

/** What git ignores in a folder: nothing outside a repository, or where the folder itself is ignored and was asked for. */
async function ignoredIn(folder: string): Promise<Set<string>> {
  const listing = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
  const names = await git({ folder, origin: folder }, listing).then(
    (output) => output.toString().split("\0"),
    (): string[] => [],
  );
  return new Set(names.includes("./") ? [] : names.map((name) => resolve(folder, name)));
}
