import { LANGUAGES } from "../../languages/index.ts";
import { once } from "../../model/memoized.ts";
import { Problem } from "../../model/problem.ts";
import type { Files, UsedDependency } from "../../model/release.ts";
import { compareVersions } from "../../model/version.ts";
import type { Edition } from "../../notes/entries/comparison.ts";
import { withoutCredentials } from "../../sources/credentials.ts";
import { normaliseVersion, normalName } from "../../sources/names.ts";
import { byArchive } from "../../sources/preference.ts";
import type { ListedRelease, Opened, SourceOptions } from "../../sources/source.ts";
import { buildManifest } from "../store/manifest.ts";
import { listReleases } from "./list-releases.ts";
import { packageName } from "./naming.ts";
import { cachedForPair } from "./pair-cache.ts";
import { areOneRelease } from "./plan.ts";
import { createReaders, identify, type Readers, readRelease } from "./read.ts";
import { lacksDependency } from "./reread.ts";

export interface ReadOptions extends SourceOptions {
  readers?: Readers;
  /** What the other side of a comparison was read with. */
  known?: UsedDependency[];
}

export interface PairedRelease extends Edition {
  files(): Promise<Files>;
  dependencies?: UsedDependency[];
  /** Missing for a stored release. */
  listed?: ListedRelease;
}

/** Two releases of one package, read whole. */
export interface Pair {
  name: string | null;
  before: PairedRelease;
  after: PairedRelease;
}

export async function readPair(before: string, after: string, options: SourceOptions): Promise<Pair> {
  return loadListedPair(await soleListedRelease(before, options), await soleListedRelease(after, options), options);
}

/** As `readListedPair`, but from the cache where the two were read before. */
export async function loadListedPair(old: ListedRelease, next: ListedRelease, options: SourceOptions): Promise<Pair> {
  let fresh: Pair | undefined;
  const { name, before, after } = await cachedForPair("pair", [old, next], options, async (own) => {
    fresh = await readListedPair(old, next, own);
    const strip = ({ files, listed, ...data }: PairedRelease): Omit<PairedRelease, "files"> => data;
    const value = { name: fresh.name, before: strip(fresh.before), after: strip(fresh.after) };
    return { value, isFinal: ![fresh.before, fresh.after].some(lacksDependency) };
  });
  const attach = (data: typeof before, listed: ListedRelease): PairedRelease => ({
    ...data,
    listed,
    files: once(async () => (await listed.open()).files),
  });
  return fresh ?? { name, before: attach(before, old), after: attach(after, next) };
}

export async function readListedPair(
  oldListed: ListedRelease,
  newListed: ListedRelease,
  options: SourceOptions,
): Promise<Pair> {
  const given = options.name === undefined ? undefined : packageName(options.name);
  // Both are opened before either is read, so that a bad second source is reported at once.
  newListed.listing?.prefetch();
  const [oldFiles, newFiles] = [await oldListed.open(), await newListed.open()];
  const run = { ...options, readers: createReaders(options) };
  const tree = newFiles.folder === undefined ? undefined : await readEdition(newListed, newFiles, run);
  const old = await readEdition(oldListed, oldFiles, { ...run, known: tree?.edition.dependencies });
  const current = tree ?? (await readEdition(newListed, newFiles, { ...run, known: old.edition.dependencies }));
  const [was, now] = [old.edition.snapshot.language, current.edition.snapshot.language];
  if (was !== now) {
    throw new Problem(
      `${oldListed.origin} is ${LANGUAGES[was].name}, but ${newListed.origin} is ${LANGUAGES[now].name}.`,
      "Give two releases of one package.",
    );
  }
  if (!given && old.name && current.name && old.name !== current.name) {
    options.log(`warning: ${oldListed.origin} is ${old.name}, but ${newListed.origin} is ${current.name}`);
  }
  const name = (given && normalName(options.name ?? given, now)) ?? current.name ?? old.name ?? null;
  return { name, before: old.edition, after: current.edition };
}

export async function soleListedRelease(source: string, options: SourceOptions): Promise<ListedRelease> {
  const listedReleases = await listReleases(source, options);
  const [best] = listedReleases.toSorted((a, b) => byArchive(a.archive, b.archive));
  if (best && areOneRelease(listedReleases)) return best;
  const latest = listedReleases.toSorted((a, b) => compareVersions(a.version ?? "", b.version ?? "")).at(-1);
  throw new Problem(
    `${withoutCredentials(source)} names ${listedReleases.length} releases, and a comparison takes one on each side.`,
    `Name one, such as ${latest?.origin}.`,
  );
}

export async function readEdition(
  listed: ListedRelease,
  opened: Opened,
  { log, readers, known }: ReadOptions,
): Promise<{ name?: string; edition: PairedRelease }> {
  // A range that did not change must give no change, so a release goes by what a working tree has installed.
  const reading = await readRelease(
    { ...opened, known: opened.folder === undefined ? known : undefined },
    listed.origin,
    log,
    readers,
  );
  const name = listed.name ?? reading.name ?? (await identify(opened.files, listed.origin)).name;
  const version = listed.version ?? reading.version;
  return {
    name: name && normalName(name, reading.snapshot.language),
    edition: {
      version: version ? normaliseVersion(version, reading.snapshot.language) : null,
      snapshot: reading.snapshot,
      manifest: buildManifest(opened.files),
      yanked: listed.listing?.yanked,
      deprecated: listed.listing?.deprecated,
      dependencies: reading.dependencies,
      listed,
      files: async () => opened.files,
    },
  };
}
