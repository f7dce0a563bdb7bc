// A project's direct dependencies, in every language.

import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import type { DirectDependency, ProjectFiles } from "../../impact/dependents.ts";
import { filesIn } from "../../impact/files.ts";
import { LANGUAGES } from "../../languages/index.ts";
import { Problem } from "../../model/problem.ts";
import { loadRules } from "../../sources/dependency.ts";
import { resolveCommit } from "../../sources/git/log.ts";
import { git } from "../../sources/git/run.ts";
import { listFoldersUp } from "../../system/paths.ts";
import { decodeText } from "../../system/text.ts";

export interface Dependency extends DirectDependency {
  registry: string;
}

/** `folder` is absolute. With a `ref`, the files are read as they were there, and nothing installed counts. */
export async function listDependencies(
  folder: string,
  log: (line: string) => void,
  ref?: string,
): Promise<Dependency[]> {
  const read = ref === undefined ? readOnDisk(folder) : await openFilesAtRef(folder, ref);
  const root = listFoldersUp(folder).findIndex((one) => existsSync(join(one, ".git")));
  const above = Array.from({ length: Math.max(root, 0) + 1 }, (_, depth) => "../".repeat(depth));
  const found: Dependency[] = [];
  for (const { dependents, ecosystem } of Object.values(LANGUAGES)) {
    const [reader, registry] = [await dependents?.(), ecosystem?.registry];
    if (!reader || !registry) continue;
    const listed = await filesIn([folder], reader.files, (file, message) => log(`warning: ${file}: ${message}`));
    const paths = listed.map((path) => relative(folder, path).replaceAll(sep, "/"));
    for (const one of await reader.listDependencies({ folder, paths, above, read })) {
      const installed = async (): Promise<string | undefined> =>
        ref === undefined
          ? (await loadRules(registry)).findInstalled(one.name, join(folder, one.folder))?.version
          : undefined;
      found.push({ ...one, registry, version: one.version ?? (await installed()) });
    }
  }
  return found;
}

function readOnDisk(folder: string): ProjectFiles["read"] {
  return async (path) => {
    const file = join(folder, path);
    return statSync(file, { throwIfNoEntry: false })?.isFile() ? decodeText(readFileSync(file), path) : undefined;
  };
}

async function openFilesAtRef(folder: string, ref: string): Promise<ProjectFiles["read"]> {
  const repository = { folder, origin: basename(folder) };
  const commit = await resolveCommit(repository, ref).catch(() => undefined);
  if (!commit) {
    throw new Problem(
      `--since ${ref}: git knows no such commit here.`,
      "Name a branch, a tag or a commit of the project's repository. A shallow clone must fetch it first.",
    );
  }
  return (path) =>
    git(repository, ["cat-file", "blob", `${commit}:./${path}`]).then(
      (bytes) => decodeText(bytes, `${ref}:${path}`),
      () => undefined,
    );
}
