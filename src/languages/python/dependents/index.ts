// The packages that a Python project asks for, and the versions that it has pinned.

import { parse } from "smol-toml";
import {
  type DirectDependency,
  folderOf,
  isMember,
  listOuterFolders,
  listTexts,
  type ProjectFiles,
  type ProjectReader,
  readData,
} from "../../../impact/dependents.ts";
import { isMapping, pick } from "../../../model/mapping.ts";
import { packageSlug } from "../../../model/package-name.ts";
import { compareVersions } from "../../../model/version.ts";
import { readRequirement, readRequirementsFile, type Wanted } from "./requirements.ts";

const REQUIREMENTS = /(^|\/)(requirements\/[^/]+|([\w.]+[-_.])?requirements[\w.-]*)\.txt$/i;
const LOCKS = ["uv.lock", "poetry.lock", "pylock.toml"];

interface Lock {
  file: string;
  /** `null` for what comes from a path, a URL or the workspace. */
  versions: Map<string, string | null>;
}

export const PROJECT_READER: ProjectReader = {
  files: /^(pyproject\.toml|pylock\.toml|(uv|poetry)\.lock|.*\.txt)$/i,
  async listDependencies(files) {
    const found: DirectDependency[] = [];
    for (const path of files.paths.filter((one) => /(^|\/)pyproject\.toml$/.test(one)))
      found.push(...(await readProject(files, folderOf(path))));
    for (const path of files.paths.filter((one) => REQUIREMENTS.test(one))) {
      const folder = folderOf(path).replace(/(^|\/)requirements\/$/i, "$1");
      for (const { name, version, file, isIndirect } of await readRequirementsFile(files, path)) {
        const known = found.find((one) => one.name === name && one.folder === folder);
        const formatCommand = (to: string): string => `pip install "${name}==${to}"  # and write that in ${file}`;
        if (!known && !isIndirect) found.push({ name, version, folder, formatCommand });
        else if (known && known.version === undefined && version) Object.assign(known, { version, formatCommand });
      }
    }
    return found;
  },
};

async function readProject(files: ProjectFiles, folder: string): Promise<DirectDependency[]> {
  const members = listTexts(pick(await readData(files, "pyproject.toml", parse), "tool", "uv", "workspace").members);
  const isOwn = folder === "" || isMember(folder, members);
  // Any other project in a subfolder may be a fixture or a template, unless it is locked.
  const lock = await findLock(files, isOwn ? listOuterFolders(files, folder) : [folder]);
  if (!isOwn && !lock) return [];
  const project = await readData(files, `${folder}pyproject.toml`, parse);
  return listWanted(project).flatMap(({ name, version, group }) => {
    const locked = lock?.versions.get(name);
    const formatCommand = (to: string): string => {
      const place = folder && /^[\w./-]+$/.test(folder) ? ` --directory ${folder.slice(0, -1)}` : "";
      const flags = `${place}${group && /^--\w+ [\w.-]+$|^--dev$/.test(group) ? ` ${group}` : ""}`;
      if (lock?.file === "uv.lock") return `uv add${flags} "${name}>=${to}" --upgrade-package "${name}==${to}"`;
      if (lock?.file === "poetry.lock") return `poetry add${flags} "${name}@^${to}"`;
      return `pip install "${name}==${to}"  # and allow that in pyproject.toml`;
    };
    return locked === null ? [] : { name, version: locked ?? version, folder, formatCommand };
  });
}

/** `group` is the flag of uv and Poetry that says where it is listed. */
function listWanted(project: unknown): (Wanted & { group?: string })[] {
  const poetry = pick(project, "tool", "poetry");
  const read = (lines: unknown, group?: string): (Wanted & { group?: string })[] =>
    listTexts(lines).flatMap((line) => readRequirement(line).map((wanted) => ({ ...wanted, group })));
  const readPoetry = (table: unknown, group?: string): (Wanted & { group?: string })[] =>
    Object.entries(pick(table)).flatMap(([name, details]) => {
      const { version = details, path, git, url } = pick(details);
      const pin = /^=*\s*(\d[\w.!+]*)$/.exec(textOf(version))?.[1];
      return name === "python" || path || git || url ? [] : read(pin ? `${name}==${pin}` : name, group);
    });
  const own = packageSlug(textOf(pick(project, "project").name));
  return [
    ...read(pick(project, "project").dependencies),
    ...Object.entries(pick(project, "project", "optional-dependencies")).flatMap(([extra, lines]) =>
      read(lines, `--optional ${extra}`),
    ),
    ...Object.entries(pick(project, "dependency-groups")).flatMap(([group, lines]) => read(lines, `--group ${group}`)),
    ...read(pick(project, "tool", "uv")["dev-dependencies"], "--dev"),
    ...readPoetry(poetry.dependencies),
    ...readPoetry(poetry["dev-dependencies"], "--group dev"),
    ...Object.entries(pick(poetry, "group")).flatMap(([group, table]) =>
      readPoetry(pick(table).dependencies, `--group ${group}`),
    ),
  ].filter(({ name }) => name !== own);
}

async function findLock(files: ProjectFiles, folders: string[]): Promise<Lock | undefined> {
  for (const [folder, file] of folders.flatMap((one) => LOCKS.map((name) => [one, name] as const))) {
    const data = await readData(files, folder + file, parse);
    if (!data) continue;
    const packages = [data.package, data.packages].flat().filter(isMapping);
    // Where markers lock several releases of one package, the newest counts.
    packages.sort((a, b) => compareVersions(textOf(a.version), textOf(b.version)));
    return {
      file,
      versions: new Map(
        packages.map((one) => [packageSlug(textOf(one.name)), isFromIndex(one) ? textOf(one.version) : null]),
      ),
    };
  }
  return undefined;
}

function isFromIndex({ source, version, vcs, directory, archive }: Record<string, unknown>): boolean {
  if (version === undefined || vcs || directory || archive) return false;
  return source === undefined || pick(source).registry !== undefined || pick(source).type === "legacy";
}

function textOf(value: unknown): string {
  return listTexts(value)[0] ?? "";
}
