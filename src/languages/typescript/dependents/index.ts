// The packages that a project and the members of its workspace ask for, and the versions that it has locked.

import { load } from "js-yaml";
import semver from "semver";
import {
  type DirectDependency,
  folderOf,
  isMember,
  listTexts,
  type ProjectFiles,
  type ProjectReader,
  readData,
} from "../../../impact/dependents.ts";
import { pick } from "../../../model/mapping.ts";
import { findLock } from "./locks.ts";

const SECTIONS = { dependencies: "", devDependencies: " -D", optionalDependencies: " -O" };
const NAME = /^(@[\w~-][\w.~-]*\/)?\w[\w.~-]*$/;

export const PROJECT_READER: ProjectReader = {
  files: /^package\.json$/,
  async listDependencies(files) {
    const { workspaces } = (await readData(files, "package.json", JSON.parse)) ?? {};
    const members = [
      workspaces,
      pick(workspaces).packages,
      (await readData(files, "pnpm-workspace.yaml", load))?.packages,
    ].flatMap(listTexts);
    const folders = files.paths.filter((path) => /(^|\/)package\.json$/.test(path)).map(folderOf);
    const found = await Promise.all(
      folders.map((folder) => readProject(files, folder, folder === "" || isMember(folder, members))),
    );
    const own = new Set(found.map(({ name }) => name));
    return found.flatMap(({ dependencies }) => dependencies).filter(({ name, version }) => version || !own.has(name));
  },
};

async function readProject(
  files: ProjectFiles,
  folder: string,
  isOwn: boolean,
): Promise<{ name?: unknown; dependencies: DirectDependency[] }> {
  // Any other project in a subfolder may be a fixture or a template, unless it is locked.
  const lock = await findLock(files, folder, isOwn);
  if (!isOwn && !lock) return { dependencies: [] };
  const project = await readData(files, `${folder}package.json`, JSON.parse);
  const dependencies = Object.entries(SECTIONS).flatMap(([section, flag]) =>
    Object.entries(pick(project, section)).flatMap(([name, written]): DirectDependency[] => {
      const range = String(written);
      // A path, a URL, an alias and a member of the workspace have a `:` or a `/`.
      if (!NAME.test(name) || (/[:/]/.test(range) && !range.startsWith("catalog:"))) return [];
      const formatCommand = (to: string): string => {
        const command = `${lock?.command ?? "npm install"}${flag}${semver.valid(range) ? " -E" : ""} ${name}@${to}`;
        if (range.startsWith("catalog:")) return `# Write ${to} for ${name} in your workspace's catalog.`;
        return folder && /^[\w./@-]+$/.test(folder) ? `(cd ${folder.slice(0, -1)} && ${command})` : command;
      };
      return [
        { name, version: semver.valid(lock?.findVersion(name, range) ?? range) ?? undefined, folder, formatCommand },
      ];
    }),
  );
  return { name: project?.name, dependencies };
}
