import { nonEmpty, withoutUndefined } from "../../../../model/facts.ts";
import { parentPath } from "../../../../model/id.ts";
import { byText, distinct } from "../../../../model/order.ts";
import { packageSlug } from "../../../../model/package-name.ts";
import { Problem } from "../../../../model/problem.ts";
import type { Files } from "../../../../model/release.ts";
import type { Packaging } from "../../../../model/snapshot.ts";
import { recordFaults, unmarkedBinaries } from "./contents.ts";
import { readCoreMetadata, readDistInfo, readEggInfo } from "./core-metadata.ts";
import { type Declared, firstDeclared, textAt } from "./declared.ts";
import { projectFiles, wheelFiles } from "./layout.ts";
import { readLicense } from "./license.ts";
import { collectModules, type Module } from "./modules.ts";
import { readPyproject } from "./pyproject.ts";
import { readReadme } from "./readme.ts";
import { normalRange, settleDependencies } from "./requirements.ts";
import { readSetuptools } from "./setuptools.ts";
import { versionInModule } from "./version.ts";

export type { Module } from "./modules.ts";

const INACTIVE = "Development Status :: 7 - Inactive";

export interface Project {
  name?: string;
  version?: string;
  packaging: Packaging;
  /** Each names a file and what was wrong with it. */
  warnings: string[];
  /** Sorted by name. */
  modules: Module[];
}

/** What the files of a wheel, an sdist or a folder say of the project, and which of them are importable. */
export function readProject(files: Files, origin: string): Project {
  const warnings: string[] = [];
  const [distInfo] = listFolders(files, /^[^/]+\.dist-info\/METADATA$/);
  const declared = distInfo ? readDistInfo(files, distInfo) : readSourceTree(files, warnings);
  const modules = collectModules(distInfo ? wheelFiles(files, declared) : projectFiles(files, declared));
  if (modules.length === 0) {
    throw new Problem(
      `${origin} holds no Python module that could be imported.`,
      "Give a wheel, an sdist, a project's folder, or the folder that holds the package.",
    );
  }
  const name = declared.name?.trim() || undefined;
  const version = declared.version?.trim() || versionInCode(files, modules, name);
  return {
    ...withoutUndefined({ name, version }),
    packaging: readPackaging(files, declared, distInfo),
    warnings,
    modules,
  };
}

function readSourceTree(files: Files, warnings: string[]): Declared {
  const written = firstDeclared([readPyproject(files, warnings), readSetuptools(files)]);
  const published = textAt(files, "PKG-INFO");
  const metadata = published === undefined ? {} : readCoreMetadata(published, false);
  const name = metadata.name ?? written.name;
  const egg = listFolders(files, /^(?:[^/]+\/){0,2}[^/]+\.egg-info\/PKG-INFO$/)
    .map((folder) => readEggInfo(files, folder))
    .find((candidate) => !name || packageSlug(candidate.name ?? "") === packageSlug(name));
  // In a working folder, an egg-info is left from some earlier install and may describe another version.
  if (published === undefined) return name ? written : firstDeclared([written, egg ?? {}]);
  // It lists top-level names only, so the project's own list is finer.
  return firstDeclared([metadata, { include: written.include }, egg ?? {}, written]);
}

function listFolders(files: Files, file: RegExp): string[] {
  return [...files.keys()]
    .filter((path) => file.test(path))
    .sort()
    .map((path) => path.slice(0, path.lastIndexOf("/")));
}

/** The `__version__` of the package that is named after the project, or the one on which the outermost packages agree. */
function versionInCode(files: Files, modules: readonly Module[], name: string | undefined): string | undefined {
  const written = modules.filter(({ source }) => source);
  const names = new Set(written.map((module) => module.name));
  const outermost = written.filter((module) => !names.has(parentPath(module.name)));
  const namesakes = written.filter((module) => packageSlug(module.name) === packageSlug(name ?? ""));
  const versions = (namesakes.length > 0 ? namesakes : outermost).flatMap(
    ({ source = "" }) => versionInModule(files, source.replace(/(?:\/__init__)?\.py$/, "")) ?? [],
  );
  return distinct(versions).length === 1 ? versions[0] : undefined;
}

function readPackaging(files: Files, declared: Declared, distInfo: string | undefined): Packaging {
  const { name, summary, runtime, dependencies, commands, scripts = [], links } = declared;
  return withoutUndefined({
    summary: summary?.replace(/\s+/g, " ").trim() || undefined,
    license: readLicense(files, declared),
    runtime: runtime && normalRange(runtime),
    dependencies: dependencies && settleDependencies(dependencies, name),
    commands:
      commands && distinct([...commands, ...scripts.map((path) => path.slice(path.lastIndexOf("/") + 1))]).sort(),
    links: links && readLinks(links),
    readme: readReadme(files, declared.readme),
    deprecated: declared.classifiers?.includes(INACTIVE) ? INACTIVE : undefined,
    binaries: nonEmpty(unmarkedBinaries(files)),
    recordFaults: distInfo === undefined ? undefined : recordFaults(files, distInfo),
  });
}

/** Backends differ in the order of links and in the case of a label's first letter. */
function readLinks(links: readonly [string, string][]): Record<string, string> {
  return Object.fromEntries(
    links
      .filter(([label, url]) => label && url)
      .map(([label, url]): [string, string] => [label.charAt(0).toUpperCase() + label.slice(1), url.trim()])
      .sort(([a], [b]) => byText(a, b)),
  );
}
