// What a consumer can import, going by package.json.

import { posix } from "node:path";
import semver from "semver";
import { isMapping } from "../../../model/mapping.ts";
import { byText } from "../../../model/order.ts";
import type { Files } from "../../../model/release.ts";
import { skimText } from "../../../system/text.ts";
import { isJavaScript } from "../semantics/module-path.ts";

type Fields = Record<string, unknown>;

/** An import path of the package, and the files that declare it. */
export interface EntryPoint {
  /** Empty for the package itself, and else with its slash: `/reports`. */
  subpath: string;
  /** The code or declarations that package.json names. */
  target: string;
  /** Missing where no types are found. */
  file?: string;
  /** What `require` gets. */
  required?: string;
  /** Its JavaScript. */
  code?: string;
}

const CODE = /\.(d\.)?([cm]?)[jt]sx?$/;
export const BUILD_FOLDER = /^(?:(?:dist|lib|build|out|types|typings|esm?|cjs)\/)+/;
/** Ranges of TypeScript versions are read as a current compiler would. */
const COMPILER = "6.0.0";

/** The fields of package.json. One that is missing or broken has none; `readNpmProject` says so. */
export function readPackageFields(files: Files, path = "package.json"): Fields {
  try {
    return asFields(JSON.parse(skimText(files.get(path) ?? new Uint8Array()))) ?? {};
  } catch {
    return {};
  }
}

export function readEntryPoints(files: Files, fields: Fields): EntryPoint[] {
  if (fields.exports === undefined || fields.exports === null) return classicEntryPoints(files, fields);
  const table = listSubpaths(fields.exports);
  const subpaths = Object.keys(table).flatMap((key) =>
    key.includes("*") ? listTargets(table[key], ["import", "require"]).flatMap((to) => expand(key, to, files)) : [key],
  );
  const isBuilt = subpaths.some((key) => lookUp(table, key, "import").some((target) => codeAt(files, target)));
  return [...new Set(subpaths)].sort(byText).flatMap((key) => {
    const [imported, required] = [lookUp(table, key, "import"), lookUp(table, key, "require")];
    if (isBuilt && !Object.hasOwn(table, key) && isStray(files, imported)) return [];
    // Compilers that do not read `exports` still find the main entry's types.
    const spare = key === "." ? [fields.types, fields.typings].filter((one) => typeof one === "string") : [];
    const targets = [...imported, ...required].filter((target) => CODE.test(target));
    const [target] = targets;
    if (!target) return [];
    const file = firstTyped(files, [...targets, ...spare]);
    return [
      {
        subpath: key.slice(1),
        target,
        file,
        required: firstTyped(files, required),
        code: targets.map((one) => codeAt(files, one)).find(Boolean),
      },
    ];
  });
}

/** The file that holds the types of a path, which may name code, a folder, or a file without its ending. */
export function typesAt(files: Files, path: string): string | undefined {
  const plain = posix.normalize(path).replace(/\/$/, "");
  const [stem, flavour] = [plain.replace(CODE, ""), CODE.exec(plain)?.[2] ?? ""];
  const endings = [`.d.${flavour}ts`, `.${flavour}ts`, ".tsx", ".d.ts", ".ts", ".d.mts", ".d.cts"];
  const inner = readPackageFields(files, posix.join(plain, "package.json"));
  const named = [inner.types, inner.typings, inner.main].filter((one) => typeof one === "string");
  const stems = [stem, ...[...named, "index"].map((one) => posix.join(plain, one.replace(CODE, "")))];
  return stems.flatMap((one) => endings.map((ending) => one + ending)).find((one) => files.has(one));
}

/** The JavaScript that Node loads for a path, which may name a folder or lack its ending. */
export function codeAt(files: Files, path: string): string | undefined {
  const plain = posix.normalize(path).replace(/\/$/, "");
  const { main } = readPackageFields(files, posix.join(plain, "package.json"));
  const stems = [plain, ...[typeof main === "string" ? main : [], "index"].flat().map((one) => posix.join(plain, one))];
  return stems
    .flatMap((one) => [one, `${one}.js`, `${one}/index.js`])
    .find((one) => isJavaScript(one) && files.has(one));
}

/** The file behind `#private` or the package's own name. */
export function ownImport(files: Files, fields: Fields, specifier: string): string | undefined {
  if (specifier.startsWith("#")) return firstTyped(files, lookUp(asFields(fields.imports) ?? {}, specifier, "import"));
  if (typeof fields.name !== "string" || !`${specifier}/`.startsWith(`${fields.name}/`)) return undefined;
  const key = `.${specifier.slice(fields.name.length)}`;
  return firstTyped(files, fields.exports ? lookUp(listSubpaths(fields.exports), key, "import") : [key]);
}

function classicEntryPoints(files: Files, fields: Fields): EntryPoint[] {
  const named = [fields.types, fields.typings, fields.main, fields.module].filter((one) => typeof one === "string");
  const versions = Object.entries(asFields(fields.typesVersions) ?? {});
  const mapping = asFields(versions.find(([range]) => semver.satisfies(COMPILER, range))?.[1]) ?? {};
  const mapped = (path: string): string[] => lookUp(mapping, posix.normalize(path), "import");
  const targets = [...named, "index.d.ts"];
  const file = firstTyped(files, [...targets.flatMap(mapped), ...mapped("."), ...targets, "src/index"]);
  const subpaths = Object.keys(mapping).filter((key) => key !== "." && !key.includes("*") && !CODE.test(key));
  return [
    { subpath: "", target: targets[0] ?? "", file, required: file, code: codeAt(files, ".") },
    ...subpaths.map((key) => ({ subpath: `/${key}`, target: key, file: firstTyped(files, mapped(key)) })),
  ];
}

/** A checkout has not been built, so what package.json names in `dist` is looked for in `src`. */
function firstTyped(files: Files, targets: string[]): string | undefined {
  const sources = targets.map((target) => posix.normalize(target).replace(BUILD_FOLDER, "src/"));
  return [...targets, ...sources].map((target) => typesAt(files, target)).find(Boolean);
}

export function listSubpaths(exports: unknown): Fields {
  const table = asFields(exports);
  return table && Object.keys(table).some((key) => key.startsWith(".")) ? table : { ".": exports };
}

/** An exact key wins, and then the pattern with the longest start. */
function lookUp(table: Fields, key: string, condition: string): string[] {
  if (Object.hasOwn(table, key)) return listTargets(table[key], [condition]);
  const [pattern] = Object.keys(table)
    .filter((one) => starIn(one, key) !== undefined)
    .sort((a, b) => b.indexOf("*") - a.indexOf("*") || b.length - a.length);
  if (!pattern) return [];
  return listTargets(table[pattern], [condition]).map((target) => target.split("*").join(starIn(pattern, key)));
}

function listTargets(value: unknown, conditions: string[]): string[] {
  if (typeof value === "string") return [value];
  if (Array.isArray(value)) return value.flatMap((one) => listTargets(one, conditions));
  const holds = (key: string): boolean =>
    ["types", "node", "default", ...conditions].includes(key) ||
    (key.startsWith("types@") && semver.satisfies(COMPILER, key.slice("types@".length)));
  return Object.entries(asFields(value) ?? {}).flatMap(([key, one]) =>
    holds(key) ? listTargets(one, conditions) : [],
  );
}

/** The subpaths that a pattern offers, one for each file with types. */
function expand(key: string, target: string, files: Files): string[] {
  const pattern = posix.normalize(target);
  const patterns = [pattern, pattern.replace(BUILD_FOLDER, "src/")].map((one) => one.replace(CODE, ""));
  // A pattern without an ending also matches each module's copy in the other format.
  const isCopy = (path: string): boolean =>
    !CODE.test(pattern) && /\.d\.[cm]ts$/.test(path) && files.has(path.replace(CODE, ".d.ts"));
  const typed = [...files.keys()].filter(
    (path) => /\.[cm]?tsx?$/.test(path) && !path.includes("node_modules/") && !isChunk(path, files) && !isCopy(path),
  );
  const stems = typed.map((path) => (CODE.test(pattern) ? path.replace(CODE, "") : path.replace(CODE, ".$2js")));
  const stars = patterns.map((one) => stems.flatMap((stem) => starIn(one, stem) ?? [])).find((found) => found.length);
  return (stars ?? []).map((star) => key.split("*").join(star));
}

/** A pattern also matches the declarations of code that was bundled away, and their copies for old compilers. */
function isStray(files: Files, targets: string[]): boolean {
  const code = targets.find(isJavaScript);
  if (!code || codeAt(files, code) || !targets.some((target) => typesAt(files, target))) return false;
  const types = files.get(typesAt(files, targets[0] ?? "") ?? "");
  // A module of types alone needs no code.
  return !types || /^export (?!(declare )?(type|interface)\b|\{\})/m.test(skimText(types));
}

/** A bundler's shared file has a hash in its name, and exports under letters. A pattern may expose it, but offers none. */
function isChunk(path: string, files: Files): boolean {
  if (!/[-.](?![a-z-]{8})[\w-]{8}\.d\.[cm]?ts$/.test(path)) return false;
  return /^export (type )?\{[^}]* as [\w$]\b/m.test(skimText(files.get(path) ?? new Uint8Array()));
}

function starIn(pattern: string, text: string): string | undefined {
  const [start = "", end] = pattern.split("*");
  const fits = end !== undefined && text.length > start.length + end.length;
  return fits && text.startsWith(start) && text.endsWith(end)
    ? text.slice(start.length, text.length - end.length)
    : undefined;
}

function asFields(value: unknown): Fields | undefined {
  return isMapping(value) ? value : undefined;
}
