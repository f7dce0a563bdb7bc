import picomatch from "picomatch";
import { packageSlug } from "../../../../model/package-name.ts";
import type { Files } from "../../../../model/release.ts";
import { PYPI } from "../../ecosystem.ts";
import type { Declared } from "./declared.ts";
import { type ModuleFile, moduleFile } from "./modules.ts";

/** What stands beside a project's code and is no part of its API, even where a wheel ships it by mistake. */
const BESIDE =
  /^(?:(?:unit_?|integration_?)?tests?|test_\w+|\w+_tests?|testing|docs?|documentation|examples?|samples?|demos?|scripts?|bench|benchmarks?|setup|conftest|noxfile|toxfile|fabfile|versioneer|ez_setup|distribute_setup|hatch_build|pdm_build|__main__)$/i;
/** The same, for names that a wheel would not hold without meaning to. */
const UNSHIPPED =
  /^(?:tools?|tasks|build|dist|bin|ci|venv|env|node_modules|site|debian|manage|dodo|pavement|runtests)$/i;
const USUAL_ROOTS = ["src", "lib", "python", ""];

/** The importable files of a wheel. */
export function wheelFiles(files: Files, declared: Declared): ModuleFile[] {
  const found = [...files.keys()].flatMap(
    (path) => moduleFile(path, path.replace(/^[^/]+\.data\/(?:purelib|platlib)\//, "")) ?? [],
  );
  return without(BESIDE, found, declared);
}

/** The files that a wheel built from a project's folder would make importable. */
export function projectFiles(files: Files, declared: Declared): ModuleFile[] {
  const mounted = (declared.mounts ?? []).flatMap(([name, path]) => filesUnder(files, path, name));
  const included = matcher(declared.include ?? [], true);
  const excluded = matcher(declared.exclude ?? [], false);
  const isKept = (file: ModuleFile): boolean => !excluded(file.isPackage ? file.parts : file.parts.slice(0, -1));
  const under = (roots: readonly string[]): ModuleFile[] => {
    const taken = new Set(mounted.map(({ path }) => path));
    const found = [...new Set(roots)].flatMap((root) => filesUnder(files, root)).filter(({ path }) => !taken.has(path));
    return [...mounted, ...found].filter(isKept);
  };
  const choices = [...(declared.roots ? [declared.roots] : []), ...USUAL_ROOTS.map((root) => [root])];

  if (declared.include) {
    for (const roots of choices) {
      const found = under(roots).filter(({ parts }) => included(parts));
      if (found.length > 0) return without(BESIDE, found, declared);
    }
  }
  const likely = choices
    // A folder that is itself a package, such as `lib/__init__.py`, is not a root unless the project says so.
    .filter((roots) => roots === declared.roots || !roots[0] || !files.has(`${roots[0]}/__init__.py`))
    .map((roots) => ({ roots, found: roots.includes("") ? likelyAtTop(files, under(roots), declared) : under(roots) }))
    .filter(({ found }) => found.length > 0);
  const chosen = likely.find(
    ({ roots, found }) => roots === declared.roots || found.some((file) => isNamesake(file, declared)),
  );
  return without(BESIDE, (chosen ?? likely[0])?.found ?? [], declared);
}

/** Picks the code out of a project's top folder, where all kinds of scripts lie around. */
function likelyAtTop(files: Files, all: ModuleFile[], declared: Declared): ModuleFile[] {
  const found = all.filter(
    (file) => isNamesake(file, declared) || ![BESIDE, UNSHIPPED].some((names) => names.test(file.parts[0] ?? "")),
  );
  const isProject = PYPI.projectFiles.some((path) => files.has(path));
  const packages = new Set(
    all.filter(({ isPackage, parts }) => isPackage && parts.length === 1).map(({ parts }) => parts[0]),
  );
  if (!isProject) return found.length > 0 ? found : all.filter(({ parts }) => packages.has(parts[0]));
  const namesakes = new Set(found.filter((file) => isNamesake(file, declared)).map(({ parts }) => parts[0]));
  const tops = namesakes.size > 0 && !declared.findsPackages ? namesakes : new Set([...namesakes, ...packages]);
  const chosen = found.filter(({ parts }) => tops.has(parts[0]));
  return chosen.length > 0 ? chosen : found;
}

/** Whether a file is in the package that is named after the project: `acme-cloud` has `acme_cloud` or `acme.cloud`. */
function isNamesake({ parts }: ModuleFile, { name }: Declared): boolean {
  if (name === undefined) return false;
  const slug = packageSlug(name);
  return parts.some((_, index) => packageSlug(parts.slice(0, index + 1).join(".")) === slug);
}

/** Leaves out top-level names, unless they are all that there is. */
function without(names: RegExp, found: ModuleFile[], declared: Declared): ModuleFile[] {
  const kept = found.filter((file) => !names.test(file.parts[0] ?? "") || isNamesake(file, declared));
  return kept.length > 0 ? kept : found;
}

/** The modules in a folder, which is the package `name` if one is given. */
function filesUnder(files: Files, folder: string, name?: string): ModuleFile[] {
  const [from, to] = [folder && `${folder}/`, name ? `${name.replaceAll(".", "/")}/` : ""];
  return [...files.keys()].flatMap((path) => {
    if (name && path === folder) return moduleFile(path, path.slice(path.lastIndexOf("/") + 1)) ?? [];
    return (path.startsWith(from) && moduleFile(path, to + path.slice(from.length))) || [];
  });
}

/** Tests a dotted name against patterns such as `acme.*`, and with `deep`, the packages above it too. */
function matcher(patterns: readonly string[], deep: boolean): (parts: readonly string[]) => boolean {
  const globs = patterns
    .map((pattern) =>
      pattern
        .replace(/-stubs\b/, "")
        .replace(/\*+/g, "*")
        .replaceAll("/", "."),
    )
    .filter(Boolean);
  const matches = picomatch(globs, { noextglob: true, nobrace: true, nonegate: true });
  return (parts) =>
    parts.some((_, index) => (deep || index === parts.length - 1) && matches(parts.slice(0, index + 1).join(".")));
}
