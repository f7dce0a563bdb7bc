// Where an import leads.

import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { ModuleResolver, ModuleSystem } from "../../../impact/frontend.ts";
import { firstPart, idParts } from "../../../model/id.ts";
import { memoized } from "../../../model/memoized.ts";
import { distinct } from "../../../model/order.ts";
import { listFoldersUp } from "../../../system/paths.ts";

export const MODULES: ModuleSystem = {
  buildResolver,
  listNamespaces: (specifier) => [specifier],
  pathByFile({ id, name }, file) {
    const folders = file.replace(/(\/__init__)?\.pyi?$/, "").split("/");
    const start = folders.indexOf(firstPart(id));
    return start < 0 ? undefined : [...folders.slice(start), name].join(".");
  },
  spellSpecifier: (namespace) => namespace,
  reexporting: /__init__\.pyi?$/,
  starSkips: /^_/,
};

function buildResolver(files: string[], isFile: (path: string) => boolean): ModuleResolver {
  const isPackage = (folder: string): boolean =>
    isFile(join(folder, "__init__.py")) || isFile(join(folder, "__init__.pyi"));
  /** The folders from which the packages among the files can be imported. */
  const roots = distinct(files.map(dirname)).flatMap((folder) =>
    isPackage(folder) && !isPackage(dirname(folder)) ? dirname(folder) : [],
  );
  /** A module's path has no ending, so that it is a folder's path too. */
  const locate = memoized((path) => {
    const file = ["/__init__.py", "/__init__.pyi", ".py", ".pyi"].map((ending) => path + ending).find(isFile);
    return file || (existsSync(path) && !isFile(path)) ? { path, file } : undefined;
  });
  return {
    resolve(folder, specifier) {
      const [, dots = "", name = ""] = /^(\.*)(.*)$/.exec(specifier) ?? [];
      const above = listFoldersUp(folder);
      const starts = dots
        ? [resolve(folder, "../".repeat(dots.length - 1))]
        : [...above.filter((one) => !isPackage(one)), ...roots, ...above.map((one) => join(one, "src"))];
      const found = starts.flatMap((start) => locate(join(start, ...idParts(name))) ?? []);
      // A folder without a module of its own counts last.
      return found.find(({ file }) => file) ?? found[0];
    },
    submodule: (path, name) => locate(join(path, name)),
  };
}
