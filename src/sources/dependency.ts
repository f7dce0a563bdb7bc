// Finds the release of another package that a name and a range stand for.
import { memoized } from "../model/memoized.ts";
import { Problem } from "../model/problem.ts";
import type { Files } from "../model/release.ts";
import type { DependencyRules } from "./ecosystem.ts";
import { listSourceReleases } from "./index.ts";
import type { ListedRelease, Opened, SourceOptions } from "./source.ts";

export interface FoundDependency {
  version: string;
  files: Files;
  /** For its own dependencies. */
  find: FindDependency;
}

/** Rejects with a `Problem` where the dependency cannot be had. */
export type FindDependency = (name: string, range: string) => Promise<FoundDependency>;

/** Gives the finder for one release. Those of one run share the listings and the downloads. */
export type Finders = (registry: string | undefined, beside: Pick<Opened, "folder">) => FindDependency;

/** The archives that stay unpacked. Releases are read in order, so few are needed at a time. */
const MOST_OPEN = 24;

/** Without options, no registry is asked. */
export function createFinders(options?: Pick<SourceOptions, "folder" | "log">): Finders {
  const list = memoized(async (source) => {
    if (!options) throw new Problem("It is not stored, and only an ingest fetches it.", "");
    return listSourceReleases(source, { folder: options.folder, log: options.log, pre: true, hasty: true });
  });
  const opened = new Map<ListedRelease, Promise<Opened>>();
  const open = (listed: ListedRelease): Promise<Opened> => {
    const result = opened.get(listed) ?? listed.open();
    opened.delete(listed);
    opened.set(listed, result);
    for (const oldest of [...opened.keys()].slice(0, -MOST_OPEN)) opened.delete(oldest);
    return result;
  };
  const finder: Finders = (registry, beside) => async (name, range) => {
    const rules = await loadRules(registry);
    const installed = beside.folder === undefined ? undefined : rules.findInstalled(name, beside.folder);
    if (installed) return { ...installed, find: finder(registry, installed) };
    const wanted = rules.parse(name, range);
    if (!wanted) throw new Problem("It is not installed, and its range names no release on a registry.", "");
    if (process.env.CHANGEBOOK_DEPENDENCIES === "installed")
      throw new Problem("It is not installed, and CHANGEBOOK_DEPENDENCIES rules out the registry.", "");
    const lowest = (await list(`${registry}:${wanted.name}`)).find(({ version = "" }) => wanted.admits(version));
    if (!lowest?.version) throw new Problem(`The registry has no release of it that matches ${range}.`, "");
    return { version: lowest.version, files: (await open(lowest)).files, find: finder(registry, beside) };
  };
  return finder;
}

export async function loadRules(registry: string | undefined): Promise<DependencyRules> {
  if (registry === "npm") return (await import("./npm/dependency.ts")).NPM_DEPENDENCIES;
  if (registry === "pypi") return (await import("./pypi/dependency.ts")).PYPI_DEPENDENCIES;
  throw new Problem("Its language has no registry.", "");
}
