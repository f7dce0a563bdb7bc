import { LANGUAGES } from "../languages/index.ts";
import type { Language } from "../languages/language.ts";
import { Problem } from "../model/problem.ts";
import type { Files } from "../model/release.ts";
import { splitVersion } from "./names.ts";

/** Tells whether a folder holds a file of the given name. */
export type Holds = (name: string) => boolean;

/** Environments, caches, stored packages and built sites announce themselves, whatever they are called. */
const TOOL_FILES = ["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG", "api/+files.jsonl", ".changebook-site.json"];
const TOOL_FOLDER = /^(__pycache__|__pypackages__|node_modules|.*\.egg-info)$/;
const OUTPUT_FOLDER = /^(build|_build|dist|htmlcov|wheelhouse)$/;

/** The language whose project a folder is, going by its project files. */
export function findProjectLanguage(holds: Holds): Language | undefined {
  const found = Object.values(LANGUAGES).filter(({ ecosystem }) => ecosystem?.projectFiles.some(holds));
  return found.find(({ ecosystem }) => !ecosystem?.sharesProjectFiles) ?? (isPackage(holds) ? undefined : found[0]);
}

export function isPackage(holds: Holds): boolean {
  return Object.values(LANGUAGES).some(({ ecosystem }) => ecosystem?.packageFiles?.some(holds));
}

export function isLooseModule(path: string): boolean {
  return Object.values(LANGUAGES).some(({ ecosystem }) => ecosystem?.looseModules?.test(path));
}

/** Whether a file is plainly a part of a project, and so neither a release nor a patch. */
export function isProjectPart(path: string): boolean {
  return isLooseModule(path.toLowerCase()) || /\.(toml|cfg)$/i.test(path);
}

/** Whether a `dist` or `build` in a folder is part of the release. */
export function keepsOutput(holds: Holds, isTop: boolean): boolean {
  const project = findProjectLanguage(holds);
  return project ? isTop && project.ecosystem?.shipsBuild === true : isPackage(holds);
}

export function isIdentifier(name: string): boolean {
  return /^[\p{ID_Start}_]\p{ID_Continue}*$/u.test(name);
}

/** Hidden files are never API, and some, such as `.env`, must not end up in a published site. */
export function skipsFile(name: string): boolean {
  return name.startsWith(".") || /\.py[co]$/.test(name);
}

/** Whether a folder of a working tree is the work of a tool. `inPackage` says that a package encloses it. */
export function skipsFolder(name: string, holds: Holds, inPackage: boolean): boolean {
  // A submodule is no part of a tag's tree either.
  if (holds(".git")) return true;
  if (name.startsWith(".") || TOOL_FOLDER.test(name) || TOOL_FILES.some(holds)) return true;
  return OUTPUT_FOLDER.test(name) && !inPackage && !isPackage(holds);
}

/** Takes off the one folder that all of an archive's files are in, and gives its name. */
export function withoutEnclosingFolder(files: Files): { files: Files; folder?: string } {
  const paths = [...files.keys()];
  const folder = paths[0]?.split("/")[0];
  if (!folder || folder.endsWith(".dist-info") || !paths.every((path) => path.startsWith(`${folder}/`))) {
    return { files };
  }
  return { files: new Map([...files].map(([path, bytes]) => [path.slice(folder.length + 1), bytes])), folder };
}

/** Where the files are the inside of a package, puts them back under its name: the first of `names` that can be one. */
export function withPackageFolder(files: Files, names: (string | undefined)[], origin: string): Files {
  const holds: Holds = (name) => files.has(name);
  if (!isPackage(holds) || findProjectLanguage(holds)) return files;
  const folder = names
    .flatMap((name) => (name ? [(splitVersion(name)?.prefix ?? name).replace(/-(?!stubs$)/g, "_")] : []))
    .find((name) => isIdentifier(name.replace(/-stubs$/, "")));
  if (!folder) {
    throw new Problem(
      `${origin} is the inside of a package, and does not tell the name by which it is imported.`,
      "Give that name with --package NAME.",
    );
  }
  return new Map([...files].map(([path, bytes]) => [`${folder}/${path}`, bytes]));
}
