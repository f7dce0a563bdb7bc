// Where an import leads.

import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parse } from "jsonc-parser";
import type { ModuleResolver, ModuleSystem } from "../../../impact/frontend.ts";
import { firstPart } from "../../../model/id.ts";
import { memoized } from "../../../model/memoized.ts";
import { listFoldersUp } from "../../../system/paths.ts";
import { skimText } from "../../../system/text.ts";
import type { TypeScriptSymbol } from "../model.ts";
import { moduleId } from "../semantics/module-path.ts";

export const SCRIPTS = /\.([cm]?[jt]s|[jt]sx)$/i;
const ENDINGS = [".ts", ".tsx", ".mts", ".cts", ".d.ts", ".js", ".jsx", ".mjs", ".cjs"];

export const MODULES: ModuleSystem = {
  buildResolver,
  listNamespaces(specifier, { namespaces }) {
    const plain = moduleId(specifier.replace(/(?<=\/.*)\.[cm]?js$/, "").replace(/\/index$/, ""));
    // A folder or a file of a package is often the namespace of the same name.
    return namespaces.has(moduleId(specifier)) ? [moduleId(specifier)] : [plain.replace(/(?<!^@[^/]*)\//g, "."), plain];
  },
  pathByFile({ id, name, declaredName }: TypeScriptSymbol, file) {
    const module = file.replace(/(\/?\bindex)?(\.d)?\.[cm]?tsx?$/, "");
    return module ? `${firstPart(id)}/${moduleId(module)}.${declaredName ? "default" : name}` : undefined;
  },
  escape: moduleId,
  spellSpecifier: (namespace) => (/^[@\w/-]+$/.test(namespace) && namespace !== "globalThis" ? namespace : undefined),
  starSkips: /^default$/,
  globals: "globalThis",
  wholeExports: true,
  reportsOnePath: true,
};

function buildResolver(_: string[], isFile: (path: string) => boolean): ModuleResolver {
  const aliasesIn = memoized(pathAliases);
  return {
    resolve(folder, specifier) {
      const config = listFoldersUp(folder)
        .flatMap((one) => ["tsconfig.json", "jsconfig.json"].map((name) => join(one, name)))
        .find(isFile);
      const isRelative = /^\.\.?(\/|$)/.test(specifier);
      const file = (isRelative ? [resolve(folder, specifier)] : config ? aliasesIn(config)(specifier) : [])
        .flatMap((path) => [
          path.replace(/\.([cm]?)js(x?)$/, ".$1ts$2"),
          path.replace(/\.js$/, ".tsx"),
          path,
          ...["", "/index"].flatMap((inner) => ENDINGS.map((ending) => path + inner + ending)),
        ])
        .find((path) => SCRIPTS.test(path) && !/[\\/]node_modules[\\/]/.test(path) && isFile(path));
      return file === undefined ? undefined : { path: file, file };
    },
  };
}

interface Tsconfig {
  extends?: unknown;
  compilerOptions?: { baseUrl?: unknown; paths?: Record<string, unknown> };
}

/** Where the `paths` and `baseUrl` of a tsconfig.json lead a specifier. */
function pathAliases(file: string, depth = 0): (specifier: string) => string[] {
  const config: Tsconfig = (existsSync(file) && parse(skimText(readFileSync(file)))) || {};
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
      const fill = (target: unknown): string => String(target).replace("*", () => middle);
      return matches ? [targets].flat().map((target) => resolve(base, fill(target))) : [];
    }),
    ...(baseUrl === undefined ? [] : [resolve(base, specifier)]),
    ...inherited.flatMap((aliases) => aliases(specifier)),
  ];
}
