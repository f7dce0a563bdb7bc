// Where a working tree's last release may be found.
import { relative } from "node:path";
import type { Config, PackageConfig } from "../../config/load.ts";
import { listReleases } from "../../content/ingest/list-releases.ts";
import { type PairedRelease, type ReadOptions, readEdition } from "../../content/ingest/pair.ts";
import { loadPackage } from "../../content/load.ts";
import { LANGUAGES } from "../../languages/index.ts";
import { groupBy } from "../../model/order.ts";
import { packageSlug } from "../../model/package-name.ts";
import { Problem } from "../../model/problem.ts";
import { computeExtent, revisionOf } from "../../model/release.ts";
import type { LanguageId } from "../../model/snapshot.ts";
import { gitLines } from "../../sources/git/run.ts";
import { normaliseVersion, splitTag } from "../../sources/names.ts";
import { byArchive } from "../../sources/preference.ts";
import type { ListedRelease } from "../../sources/source.ts";

/** A release to compare the working tree with. */
export interface Candidate {
  version: string;
  /** Where it is from, for the report: "the git tag v1.2.0". */
  origin: string;
  tag?: string;
  /** `ancestor`: a tag in the history of the checked-out commit. `head`: on that very commit. */
  ancestry?: "ancestor" | "head";
  read(): Promise<PairedRelease>;
}

export interface Project {
  /** Absolute: a folder, or a schema's file. */
  path: string;
  /** That, or the folder of the file. */
  folder: string;
  name?: string;
  language: LanguageId;
}

export async function listConfigured(
  entry: PackageConfig,
  project: Project,
  options: ReadOptions,
): Promise<Candidate[]> {
  const listedReleases: ListedRelease[] = [];
  for (const source of entry.sources)
    listedReleases.push(...(await listReleases(source, { ...options, pre: entry.pre })));
  // Unless the config renames them, releases that name another package are not this one's.
  const own = listedReleases.filter(
    ({ name }) => entry.name || !name || !project.name || packageSlug(name) === packageSlug(project.name),
  );
  return listCandidates(own, project, options, "from the config's source");
}

/** In a repository of several packages, a tag's prefix tells whose it is: `shop-v1.2.0`, `@acme/shop@1.2.0`, `sdk/v1.2.0`. */
export async function listTagged(project: Project, options: ReadOptions): Promise<Candidate[]> {
  const ask = (...args: string[]): Promise<string[]> =>
    gitLines({ folder: project.folder, origin: "git" }, args).catch((error: unknown) => {
      // No git, no repository or no commit: there are no tags to go by.
      if (error instanceof Problem) return [];
      throw error;
    });
  const list = (...filter: string[]): Promise<string[]> =>
    ask("for-each-ref", "--format=%(refname:lstrip=2)", ...filter, "refs/tags");
  const [all, merged, onHead, [within = ""]] = await Promise.all([
    list(),
    list("--merged=HEAD"),
    list("--points-at=HEAD"),
    ask("rev-parse", "--show-prefix"),
  ]);
  const tags = all.flatMap((tag) => {
    const split = splitTag(tag);
    return split ? { tag, ...split } : [];
  });
  const byPrefix = groupBy(tags, ({ prefix }) => packageSlug(prefix));
  const own = [project.name, project.name?.split("/").at(-1), within, within.split("/").at(-2)].flatMap((name) =>
    name ? packageSlug(name) : [],
  );
  const prefixes =
    own.some((prefix) => byPrefix.has(prefix)) && within ? own : [...own, "", "release", "releases", "rel", "version"];
  let named = tags.filter(({ prefix }) => prefixes.includes(packageSlug(prefix)));
  // A `v1` beside `v1.2.0` is a pointer that moves.
  if (named.some(({ version }) => /[.-]/.test(version))) named = named.filter(({ version }) => /[.-]/.test(version));
  const ancestors = named.filter(({ tag }) => merged.includes(tag));
  return (ancestors.length > 0 ? ancestors : named).map(({ tag, version }) => ({
    version: normaliseVersion(version, project.language),
    origin: `the git tag ${tag}`,
    tag,
    ancestry: onHead.includes(tag) ? "head" : ancestors.length > 0 ? "ancestor" : undefined,
    read: () => readAtRef(project, tag, `the git tag ${tag}`, options),
  }));
}

export async function readAtRef(
  project: Project,
  ref: string,
  origin: string,
  options: ReadOptions,
): Promise<PairedRelease> {
  const file = relative(project.folder, project.path);
  const source = `git:${project.folder}@${ref}${file && `:${file}`}`;
  const [listed] = await listReleases(source, options);
  if (!listed) throw new Error(`${source} names no release.`);
  return read({ ...listed, origin }, options);
}

export async function listStored(
  { content, folder }: Config,
  { name }: Project,
  { log }: ReadOptions,
): Promise<Candidate[]> {
  const stored = name === undefined ? undefined : await loadPackage(content, packageSlug(name), log);
  if (!stored) return [];
  const whole = stored.releases.filter((release) => computeExtent(release) === "whole" && release.yanked === undefined);
  return whole.map(({ version, reader }) => ({
    version,
    origin: `${version} in the content folder ${relative(folder, content) || "."}`,
    read: async () => ({
      version,
      revision: revisionOf({ reader }),
      snapshot: stored.snapshot(version),
      manifest: stored.manifest(version),
      files: async () => new Map(),
    }),
  }));
}

export async function listPublished(project: Project, options: ReadOptions): Promise<Candidate[]> {
  const scheme = LANGUAGES[project.language].ecosystem?.registry;
  const listed = scheme && project.name ? await listReleases(`${scheme}:${project.name}`, options) : [];
  return listCandidates(listed, project, options, "from the registry");
}

function listCandidates(
  listedReleases: ListedRelease[],
  { language }: Project,
  options: ReadOptions,
  place: string,
): Candidate[] {
  return listedReleases
    .toSorted((a, b) => byArchive(a.archive, b.archive))
    .flatMap((listed) =>
      listed.version === undefined || listed.listing?.yanked !== undefined
        ? []
        : {
            version: normaliseVersion(listed.version, language),
            origin: `${listed.origin}, ${place}`,
            read: () => read(listed, options),
          },
    );
}

async function read(listed: ListedRelease, options: ReadOptions): Promise<PairedRelease> {
  return (await readEdition(listed, await listed.open(), options)).edition;
}
