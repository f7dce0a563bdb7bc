import { posix } from "node:path";
import { isMapping } from "../../../../model/mapping.ts";
import { distinct } from "../../../../model/order.ts";
import type { Files } from "../../../../model/release.ts";
import type { ModuleFormat } from "../../../../model/snapshot.ts";
import { fieldOf, lineOf, type PackageJson, parsePackageJson } from "./package-json.ts";

const NOT_CODE = /\.d\.[cm]?ts$|\.(json|css|wasm|node)$/;
const BY_CONDITION = new Map<string, ModuleFormat>([
  ["require", "commonjs"],
  ["import", "esm"],
  ["module", "esm"],
  ["module-sync", "esm"],
]);

/** The formats in which the package's main entry comes, or with none, its other entries. Unknown if it names no code. */
export function listFormats(files: Files, json: PackageJson, subpath = "."): ModuleFormat[] | undefined {
  const formatOf = (target: string, meant?: ModuleFormat): ModuleFormat[] => {
    if (NOT_CODE.test(target)) return [];
    if (/\.[cm][jt]s$/.test(target)) return [/\.m.s$/.test(target) ? "esm" : "commonjs"];
    // A working tree lacks the package.json that its build puts beside each format, so the condition goes first.
    return [meant ?? (typeAt(files, json, posix.dirname(posix.normalize(target))) === "module" ? "esm" : "commonjs")];
  };
  const within = (value: unknown, meant?: ModuleFormat): ModuleFormat[] => {
    if (typeof value === "string") return formatOf(value, meant);
    if (Array.isArray(value)) return value.flatMap((choice) => within(choice, meant));
    if (!isMapping(value)) return [];
    // One file for `import` and `require` alike is in one format: its own.
    const isShared = typeof value.import === "string" && value.import === value.require;
    return Object.entries(value).flatMap(([key, inner]) =>
      /^types($|@)/.test(key) ? [] : within(inner, isShared ? meant : (BY_CONDITION.get(key) ?? meant)),
    );
  };

  const main = lineOf(json.main) ?? (files.has("index.js") ? "index.js" : undefined);
  const found =
    json.exports === undefined || json.exports === null
      ? [...within(main), ...within(lineOf(json.module), "esm")]
      : within(fieldOf(json.exports, subpath) ?? json.exports);
  return found.length > 0 ? distinct(found).sort() : undefined;
}

/** As Node has it, the nearest package.json decides. */
function typeAt(files: Files, root: PackageJson, folder: string): unknown {
  if (folder === "." || folder === posix.dirname(folder)) return root.type;
  const bytes = files.get(`${folder}/package.json`);
  if (!bytes) return typeAt(files, root, posix.dirname(folder));
  try {
    return parsePackageJson(bytes, folder).type;
  } catch {
    return root.type;
  }
}
