// `check` without arguments: the working tree, and the release that came before it.

import { statSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import type { Config, PackageConfig } from "../../config/load.ts";
import {
  type Pair,
  type PairedRelease,
  type ReadOptions,
  readEdition,
  soleListedRelease,
} from "../../content/ingest/pair.ts";
import { createReaders, identify } from "../../content/ingest/read.ts";
import { LANGUAGES } from "../../languages/index.ts";
import { packageSlug } from "../../model/package-name.ts";
import { Problem } from "../../model/problem.ts";
import { compareVersions, isPrerelease } from "../../model/version.ts";
import { compareReleases } from "../../notes/entries/comparison.ts";
import { normaliseVersion, normalName } from "../../sources/names.ts";
import type { SourceOptions } from "../../sources/source.ts";
import { type Candidate, listConfigured, listPublished, listStored, listTagged, type Project } from "./candidates.ts";
import { configuredName, findPackageEntry, findWorkingPath, listWorkingEntries } from "./entries.ts";

export interface WorkingPair extends Pair {
  /** Of the working tree. */
  path: string;
  entry?: PackageConfig;
  /** Where the old release is from. */
  baseline: string;
}

const NAME_BOTH = "Name the two releases, as in: changebook check git:.@main .";

export interface WorkingTree {
  edition: PairedRelease;
  project: Project;
  entry?: PackageConfig;
}

export async function readWorkingTree(config: Config, options: ReadOptions, hint: string): Promise<WorkingTree> {
  const { path, entry: chosen } = await findWorkingTree(config, options);
  const listed = { ...(await soleListedRelease(relative(options.folder, path) || ".", options)), version: undefined };
  const tree = await readEdition(listed, await listed.open(), options).catch((error: unknown) => {
    if (!(error instanceof Problem)) throw error;
    throw new Problem(error.message, `${error.hint} ${hint}`);
  });
  const { language } = tree.edition.snapshot;
  const given = options.name ?? chosen?.name;
  const name = given === undefined ? tree.name : normalName(given, language);
  const project = { path, folder: statSync(path).isFile() ? dirname(path) : path, name, language };
  return { edition: tree.edition, project, entry: chosen ?? findPackageEntry(config, name) };
}

export async function readWorkingPair(config: Config, sourceOptions: SourceOptions): Promise<WorkingPair> {
  const own = { ...sourceOptions, readers: createReaders(sourceOptions) };
  const hint = "Without arguments, check runs in the folder of a project. Elsewhere, give it OLD and NEW.";
  const tree = await readWorkingTree(config, own, hint);
  const { project, entry } = tree;
  const { name, path, language } = project;
  const candidates = await findCandidates(project, entry, config, { ...own, known: tree.edition.dependencies });

  let after = tree.edition;
  let last = findLastRelease(candidates, after.version);
  let before = await last.read();
  if (before.snapshot.language !== language) {
    throw new Problem(
      `${last.origin} is ${LANGUAGES[before.snapshot.language].name}, but the working tree is ${LANGUAGES[language].name}.`,
      NAME_BOTH,
    );
  }
  if (await isPlaceholder(after.version, before)) after = { ...after, version: null };
  const earlier = candidates.filter(({ version }) => compareVersions(version, last.version) < 0);
  // In the workflow that publishes a tag, the tree is that release, and the question is about the step that led to it.
  const isTagged = last.ancestry === "head" && [null, before.version].includes(after.version);
  if (isTagged && earlier.length > 0 && compareReleases(null, before, after).entries.length === 0) {
    after = { ...after, version: before.version };
    last = findLastRelease(earlier, after.version);
    before = await last.read();
  }
  return { name: name ?? null, before, after, path, entry, baseline: last.origin };
}

/** The working folder, unless the config's sources show that the package lies elsewhere in a repository. */
async function findWorkingTree(
  config: Config,
  options: SourceOptions,
): Promise<{ path: string; entry?: PackageConfig }> {
  const here = resolve(options.folder);
  const trees = listWorkingEntries(config);
  const [only] = trees;
  if (options.name === undefined && trees.length < 2) return only ?? { path: here };
  const names: string[] = [];
  for (const tree of trees) {
    const name =
      configuredName(tree.entry) ??
      (await identify((await (await soleListedRelease(tree.path, options)).open()).files, tree.path)).name;
    if (options.name === undefined ? tree.path === here : packageSlug(name ?? "") === packageSlug(options.name))
      return tree;
    names.push(name ?? relative(options.folder, tree.path));
  }
  if (trees.length < 2) return only && only.entry.name === undefined ? only : { path: here };
  throw new Problem(
    options.name === undefined
      ? `The config has ${trees.length} packages in working trees.`
      : `The config has no package ${options.name} in a working tree.`,
    `Choose one with --package NAME: ${names.join(", ")}.`,
  );
}

/** The first place that has any. The registry is last, since only it needs a network. */
async function findCandidates(
  project: Project,
  entry: PackageConfig | undefined,
  config: Config,
  options: ReadOptions,
): Promise<Candidate[]> {
  const tagged = await listTagged(project, options);
  const configured = entry ? await listConfigured(entry, project, { ...options, folder: config.folder }) : [];
  // The config says which releases there are, and git which of them this branch grew from.
  const isFromTags = entry && findWorkingPath(entry, config) !== undefined;
  const placed = configured.map((one) => ({
    ...one,
    ancestry: isFromTags ? tagged.find(({ version }) => version === one.version)?.ancestry : undefined,
  }));
  const found = [placed, tagged].find(({ length }) => length > 0) ?? (await listStored(config, project, options));
  if (found.length > 0) return found;

  let cause = "";
  try {
    const listed = await listPublished(project, options);
    if (listed.length > 0) return listed;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    cause = ` The registry has none either: ${error.message}`;
  }
  throw new Problem(
    `There is no release of ${project.name ?? "this package"} to compare with: no source in the config, no git tag with a version, and none in the content folder.${cause}`,
    `In a shallow clone, run: git fetch --tags. Or n${NAME_BOTH.slice(1)}`,
  );
}

/** The newest stable release that this line of work grew from: on a 1.x branch, not 2.0. */
export function findLastRelease(candidates: Candidate[], version: string | null): Candidate {
  const ordered = candidates.toSorted((a, b) => compareVersions(b.version, a.version));
  const grownFrom = ordered.filter(({ ancestry }) => ancestry);
  const notLater = ordered.filter((one) => version !== null && compareVersions(one.version, version) <= 0);
  const pool = [grownFrom, notLater, ordered].find(({ length }) => length > 0) ?? [];
  const last = pool.find((one) => !isPrerelease(one.version)) ?? pool[0];
  if (!last) throw new Error("There is no candidate.");
  return last;
}

/** Some projects take their version from the tag, and leave a constant such as 0.0.0 in their files. */
export async function isPlaceholder(version: string | null, before: PairedRelease): Promise<boolean> {
  if (version === null || before.version === null || compareVersions(version, before.version) === 0) return false;
  if (/^0\.0\.0(?!\d)/.test(version)) return true;
  const files = await before.files();
  const stated = files.size > 0 ? (await identify(files, before.version)).version : undefined;
  return (
    compareVersions(version, before.version) < 0 &&
    stated !== undefined &&
    normaliseVersion(stated, before.snapshot.language) === version
  );
}
