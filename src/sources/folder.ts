import { existsSync, readdirSync, readFileSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { collectFiles } from "./entries.ts";
import { type Holds, keepsOutput, skipsFile, skipsFolder, withPackageFolder } from "./layout.ts";
import { checkFileCount, checkPath, checkReleaseSize } from "./limits.ts";
import type { Opened, SourceOptions } from "./source.ts";

export function holdsOnDisk(folder: string): Holds {
  return (name) => existsSync(join(folder, name));
}

/** Reads a working tree, without what tools have put there. */
export function openFolder(folder: string, origin: string, options: Pick<SourceOptions, "exclude" | "name">): Opened {
  const root = realpathSync(folder);
  const excluded = new Set(options.exclude?.filter(existsSync).map((path) => realpathSync(path)));
  const found: { path: string; isLink: boolean }[] = [];
  let size = 0;
  walk("", false);

  const entries = found.map(({ path, isLink }) =>
    isLink ? { path, target: targetOf(join(root, path)) } : { path, bytes: readFileSync(join(root, path)) },
  );
  const { files, warnings } = collectFiles(entries, origin);
  const named = withPackageFolder(files, [basename(folder), options.name], origin);
  return { form: "folder", files: named, warnings, folder: root, nearby: nearbyOnDisk(root) };

  function walk(prefix: string, enclosed: boolean): void {
    const holds = holdsOnDisk(join(root, prefix));
    const inPackage = enclosed || keepsOutput(holds, prefix === "");
    for (const child of readdirSync(join(root, prefix), { withFileTypes: true })) {
      const path = prefix + child.name;
      checkPath(origin, path);
      const absolute = join(root, path);
      if (child.isDirectory()) {
        const skipped = excluded.has(absolute) || skipsFolder(child.name, holdsOnDisk(absolute), inPackage);
        if (!skipped) walk(`${path}/`, inPackage);
      } else if ((child.isFile() || child.isSymbolicLink()) && !skipsFile(child.name)) {
        found.push({ path, isLink: child.isSymbolicLink() });
        if (child.isFile()) size += statSync(absolute).size;
        checkFileCount(origin, found.length);
        checkReleaseSize(origin, size);
      }
    }
  }
}

export function nearbyOnDisk(folder: string): Opened["nearby"] {
  return async (path, mayLeave) => {
    if (!existsSync(join(folder, path))) return undefined;
    const real = realpathSync(join(folder, path));
    const way = relative(realpathSync(folder), real);
    const leaves = way.startsWith(`..${sep}`) || isAbsolute(way);
    return statSync(real).isFile() && (mayLeave || !leaves) ? readFileSync(real) : undefined;
  };
}

function targetOf(link: string): string {
  const target = readlinkSync(link);
  return (isAbsolute(target) ? relative(dirname(link), target) : target).replaceAll(sep, "/");
}
