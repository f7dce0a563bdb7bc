// All that is asked of a registry. pacote only fetches here: it unpacks nothing and runs nothing.

import pacote from "pacote";
import semver from "semver";
import * as z from "zod";
import { Problem } from "../../model/problem.ts";
import { readCached, writeCached } from "../../system/cache.ts";
import { archiveKind } from "../archive/kind.ts";
import { readBody } from "../limits.ts";
import { askedWait, pause } from "../retry.ts";
import { describeFault } from "./faults.ts";
import type { NpmSettings } from "./settings.ts";

export interface Published {
  version: string;
  /** The hash of its tarball, in whatever form the registry gives it. */
  hash?: string;
  date?: string;
  deprecated?: string;
}

export interface Catalogue {
  releases: Published[];
  tags: Record<string, string>;
  /** The registry could not be reached, and this is what it last said. */
  isStale: boolean;
}

export interface Client extends NpmSettings {
  name: string;
  /** Spares pacote a second request for the listing at each download. */
  packumentCache: Map<string, pacote.Packument>;
  log(line: string): void;
}

const text = z.string().optional().catch(undefined);

const PACKUMENT = z.object({
  // A package whose releases were all unpublished has none.
  versions: z
    .record(
      z.string(),
      z.object({
        deprecated: z.union([z.string(), z.boolean()]).optional().catch(undefined),
        dist: z.object({ integrity: text, shasum: text }).optional().catch(undefined),
      }),
    )
    .default({}),
  time: z.record(z.string(), text).catch({}),
  "dist-tags": z.record(z.string(), z.string()).catch({}),
});

/** A package's releases. Where the registry is down, its last listing stands in if that has the `exact` version. */
export async function loadCatalogue(client: Client, exact?: string, hasty = false): Promise<Catalogue> {
  const { name, registry, offline } = client;
  const key = `npm ${registry} ${name}`;
  const last: Catalogue | null = JSON.parse(readCached("listings", key)?.toString() ?? "null");
  const standIn =
    last && (offline || hasty || last.releases.some(({ version }) => version === exact)) ? last : undefined;
  if (offline && !standIn) {
    throw new Problem(`npm:${name} is not in the cache, and npm is set to be offline.`, "Unset npm's offline setting.");
  }
  try {
    if (!offline) {
      const catalogue = await fetchCatalogue(client, standIn !== undefined);
      writeCached("listings", key, JSON.stringify(catalogue));
      return catalogue;
    }
  } catch (error) {
    const { problem, isTransient } = describeFault(error, `npm:${name}`, registry);
    if (!standIn || !isTransient) throw problem;
    client.log(`${problem.message} Going by the cache.`);
  }
  return { releases: [], tags: {}, ...standIn, isStale: true };
}

/**
 * Tries again after a transient fault, as often and as soon as npm's settings say. npm's own client would do so only
 * until an answer begins, in silence, and whatever `Retry-After` asks. A `hasty` caller can do without a registry that
 * is down, so it waits only for one that answers.
 */
async function withRetries<T>(
  { options, packumentCache, registry, log }: Client,
  source: string,
  request: (options: pacote.Options) => Promise<T>,
  hasty = false,
): Promise<T> {
  const { retries = 2, factor = 10, minTimeout = 10_000, maxTimeout = 60_000 } = options.retry ?? {};
  // Only the full listing has dates.
  const once = { ...options, retry: { retries: 0 }, packumentCache, fullMetadata: true };
  for (let attempt = 0; ; attempt++) {
    try {
      return await request(once);
    } catch (error) {
      const { problem, isTransient } = describeFault(error, source, registry);
      const { code, headers } = error as { code?: string; headers?: Record<string, string[] | undefined> };
      if (!isTransient || attempt >= retries || code === "ENOTFOUND" || (hasty && !headers)) throw error;
      const asked = askedWait(headers?.["retry-after"]?.[0]);
      const seconds = Math.min(asked ?? (minTimeout * factor ** attempt) / 1000, maxTimeout / 1000);
      log(`${problem.message} Trying again in ${Math.round(seconds)} s.`);
      await pause(seconds);
    }
  }
}

async function fetchCatalogue(client: Client, hasty: boolean): Promise<Catalogue> {
  const { name } = client;
  const answer = await withRetries(client, `npm:${name}`, (options) => pacote.packument(name, options), hasty);
  const { versions, time, "dist-tags": tags } = PACKUMENT.parse(answer);
  const releases = Object.entries(versions)
    .filter(([version]) => semver.valid(version))
    .sort(([a], [b]) => semver.compareBuild(a, b))
    .map(([version, { dist, deprecated }]) => ({
      version,
      hash: dist?.integrity ?? dist?.shasum,
      date: new Date(time[version] ?? "").toJSON()?.slice(0, 10),
      // An empty message is how a deprecation is taken back.
      deprecated: deprecated === true ? "" : deprecated || undefined,
    }));
  return { releases, tags, isStale: false };
}

/** A tarball's bytes: from the cache, or else from the registry, checked against the hash that it lists. */
export async function download(client: Client, { version, hash }: Published, isStale: boolean): Promise<Buffer> {
  const { name, registry } = client;
  const origin = `npm:${name}@${version}`;
  const key = `${registry} ${origin} ${hash}`;
  const cached = readCached("downloads", key);
  if (cached) return cached;
  if (isStale) {
    throw new Problem(
      `${origin} is not in the cache, and ${registry} cannot be reached.`,
      "Check the network and npm's settings (npm config list), or try again later.",
    );
  }

  client.log(`Downloading ${name}@${version}`);
  const collect = async (stream: AsyncIterable<Buffer> & NodeJS.EventEmitter): Promise<Buffer> => {
    // A stalled transfer fails twice, the second time after the loop has stopped listening.
    stream.on("error", () => {});
    return readBody(stream, origin);
  };
  const request = (options: pacote.Options): Promise<Buffer> =>
    pacote.tarball.stream(`${name}@${version}`, collect, options);
  const tarball = await withRetries(client, origin, request).catch((error: unknown) => {
    throw describeFault(error, origin, registry).problem;
  });
  // With no hash to go by, a proxy's error page must not be kept as the file.
  if (archiveKind(tarball)) writeCached("downloads", key, tarball);
  return tarball;
}
