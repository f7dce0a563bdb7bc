// The user's modules, read as imports ask for them.

import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parse } from "jsonc-parser";
import { memoized } from "../model/memoized.ts";
import { distinct } from "../model/order.ts";
import { decodeText } from "../system/text.ts";
import type { Module } from "./form.ts";
import type { Frontend } from "./frontend.ts";

export interface Imported {
  /** For Python, without an ending, so that it is a folder's path too. */
  path: string;
  module?: Module;
}

export interface Project {
  moduleAt(file: string): Module;
  /** One of the user's own modules, wherever it lies. */
  imported(from: string, specifier: string): Imported | undefined;
  /** A module in a Python package. */
  within(path: string, name: string): Imported | undefined;
}

const SCRIPT_ENDINGS = [".ts", ".tsx", ".mts", ".cts", ".d.ts", ".js", ".jsx", ".mjs", ".cjs"];

export function buildProject(frontend: Frontend, files: string[]): Project {
  const moduleAt = memoized((file) => frontend.read(file));
  const isFile = memoized((path) => existsSync(path) && statSync(path).isFile());
  const isPackage = (folder: string): boolean =>
    isFile(join(folder, "__init__.py")) || isFile(join(folder, "__init__.pyi"));
  const aliasesIn = memoized(pathAliases);
  /** The folders from which the packages among the files can be imported. */
  const roots = distinct(files.map(dirname)).flatMap((folder) =>
    isPackage(folder) && !isPackage(dirname(folder)) ? dirname(folder) : [],
  );

  const pythonAt = memoized((path): Imported | undefined => {
    const file = ["/__init__.py", "/__init__.pyi", ".py", ".pyi"].map((ending) => path + ending).find(isFile);
    return file ? { path, module: moduleAt(file) } : existsSync(path) && !isFile(path) ? { path } : undefined;
  });

  function python(from: string, specifier: string): Imported | undefined {
    const [, dots = "", name = ""] = /^(\.*)(.*)$/.exec(specifier) ?? [];
    const starts = dots
      ? [resolve(from, ...Array.from(dots, () => ".."))]
      : [
          ...listAncestors(from).filter((folder) => !isPackage(folder)),
          ...roots,
          ...listAncestors(from).map((folder) => join(folder, "src")),
        ];
    const found = starts.flatMap((start) => pythonAt(join(start, ...name.split("."))) ?? []);
    // A folder without a module of its own counts last, as it does for Python.
    return found.find(({ module }) => module) ?? found[0];
  }

  function script(from: string, specifier: string): Imported | undefined {
    const config = listAncestors(from)
      .flatMap((folder) => ["tsconfig.json", "jsconfig.json"].map((name) => join(folder, name)))
      .find(isFile);
    const paths = /^\.\.?(\/|$)/.test(specifier)
      ? [resolve(dirname(from), specifier)]
      : config
        ? aliasesIn(config)(specifier)
        : [];
    const file = paths
      .flatMap((path) => [
        path.replace(/\.([cm]?)js(x?)$/, ".$1ts$2"),
        path.replace(/\.js$/, ".tsx"),
        path,
        ...["", "/index"].flatMap((inner) => SCRIPT_ENDINGS.map((ending) => path + inner + ending)),
      ])
      .find((path) => frontend.files.test(path) && !/[\\/]node_modules[\\/]/.test(path) && isFile(path));
    return file === undefined ? undefined : { path: file, module: moduleAt(file) };
  }

  const imports = memoized((folder) =>
    memoized((specifier) => (frontend.language === "python" ? python : script)(join(folder, "module"), specifier)),
  );
  return {
    moduleAt,
    imported: (from, specifier) => imports(dirname(from))(specifier),
    within: (path, name) => (frontend.language === "python" ? pythonAt(join(path, name)) : undefined),
  };
}

function listAncestors(path: string): string[] {
  return dirname(path) === path ? [] : [dirname(path), ...listAncestors(dirname(path))];
}

interface Tsconfig {
  extends?: unknown;
  compilerOptions?: { baseUrl?: unknown; paths?: Record<string, unknown> };
}

/** Where the `paths` and `baseUrl` of a tsconfig.json lead a specifier. */
function pathAliases(file: string, depth = 0): (specifier: string) => string[] {
  const config: Tsconfig = (existsSync(file) && parse(decodeText(readFileSync(file)))) || {};
  const { baseUrl, paths } = config.compilerOptions ?? {};
  const base = resolve(dirname(file), String(baseUrl ?? "."));
  const extended = [config.extends]
    .flat()
    .filter((one): one is string => typeof one === "string" && one.startsWith(".") && depth < 8);
  const inherited = extended.map((one) =>
    pathAliases(resolve(dirname(file), one.replace(/(\.json)?$/, ".json")), depth + 1),
  );
  return (specifier) => [
    ...Object.entries(paths ?? {}).flatMap(([pattern, targets]) => {
      const [start = "", end] = pattern.split("*");
      const matches = end === undefined ? specifier === start : specifier.startsWith(start) && specifier.endsWith(end);
      const middle = specifier.slice(start.length, specifier.length - (end?.length ?? 0));
      return matches
        ? [targets].flat().map((target) =>
            resolve(
              base,
              String(target).replace("*", () => middle),
            ),
          )
        : [];
    }),
    ...(baseUrl === undefined ? [] : [resolve(base, specifier)]),
    ...inherited.flatMap((aliases) => aliases(specifier)),
  ];
}
