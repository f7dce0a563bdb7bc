// Which of the config's packages is meant.
import { join, resolve } from "node:path";
import type { Config, PackageConfig } from "../../config/load.ts";
import { packageSlug } from "../../model/package-name.ts";
import { parseGitSpec } from "../../sources/git/spec.ts";

/** The package of this name, or else the only one, if the config does not tell its name. */
export function findPackageEntry({ packages }: Config, name: string | null | undefined): PackageConfig | undefined {
  const named = packages.find((entry) => name && packageSlug(configuredName(entry) ?? "") === packageSlug(name));
  const [only] = packages;
  return named ?? (only && packages.length === 1 && !(name && configuredName(only)) ? only : undefined);
}

export function configuredName({ name, sources }: PackageConfig): string | undefined {
  const listed = sources.map((source) => /^(?:pypi|npm):\s*(@?[\w./-]+)/i.exec(source)?.[1]);
  return name ?? listed.find(Boolean);
}

/** Where a package that comes from the tags of a repository on this machine is being worked on. */
export function findWorkingPath({ sources }: PackageConfig, { folder }: Config): string | undefined {
  const specs = sources
    .filter((source) => /^git:/i.test(source))
    .map((source) => parseGitSpec(source.slice(4), folder));
  const local = specs.findLast(({ isRemote }) => !isRemote);
  return local && resolve(join(local.repository, local.subpath));
}

export interface WorkingEntry {
  path: string;
  entry: PackageConfig;
}

export function listWorkingEntries(config: Config): WorkingEntry[] {
  return config.packages.flatMap((entry) => {
    const path = findWorkingPath(entry, config);
    return path === undefined ? [] : { path, entry };
  });
}
