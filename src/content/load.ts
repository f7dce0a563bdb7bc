// Stored packages as today's readers see them. The content folder is only read, and nothing is fetched.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES } from "../languages/index.ts";
import { once } from "../model/memoized.ts";
import { byText } from "../model/order.ts";
import { Problem } from "../model/problem.ts";
import { computeExtent } from "../model/release.ts";
import { cachedOnDisk } from "../system/cache.ts";
import { derivePatches } from "./ingest/patches/derive.ts";
import { createReaders } from "./ingest/read.ts";
import { canReread, isOutdated, rereadReleases } from "./ingest/reread.ts";
import { openDraft } from "./store/draft.ts";
import { loadState, parseFacts, slugsIn } from "./store/load.ts";
import type { Unsaved } from "./store/patches.ts";
import { buildPackage, type StoredPackage } from "./store/read.ts";

/** The packages that have a release to show. There is at least one. */
export async function openContent(content: string, log: (line: string) => void): Promise<StoredPackage[]> {
  const packages: StoredPackage[] = [];
  for (const slug of slugsIn(content)) {
    const stored = await loadPackage(content, slug, log);
    if (stored?.releases.length) packages.push(stored);
  }
  if (packages.length > 0) return packages;
  throw new Problem(
    existsSync(content)
      ? `The content folder ${content} holds no releases.`
      : `The content folder ${content} does not exist.`,
    "Add releases with `changebook ingest SOURCE`, such as `changebook ingest pypi:NAME`, or name another folder with --content.",
  );
}

/** What an older reader stored is read again from its texts, and that reading is kept in the cache. */
export async function loadPackage(
  content: string,
  slug: string,
  log: (line: string) => void,
): Promise<StoredPackage | undefined> {
  const folder = join(content, slug);
  const commit = loadState(folder);
  if (!commit) return undefined;
  const { index, bits } = commit;
  const unsaved: Unsaved = new Map();
  const { draft, changedShards } = openDraft(folder, index, commit.facts, unsaved);
  const outdated = index.releases.filter((release) => isOutdated(release, index.language));
  const stuck = outdated.filter((release) => release.form !== "patch" && !canReread(release, draft));
  // Readings of one revision compare well, so a mix is worse than leaving them all.
  const areAllOld = index.releases.every((release) => outdated.includes(release) || computeExtent(release) === "none");
  if (outdated.length === 0 || (stuck.length > 0 && areAllOld)) return buildPackage(content, slug, commit);

  const key = `reread ${JSON.stringify([LANGUAGES[index.language].revision, index, stuck])}`;
  const { releases, shards, fragments } = await cachedOnDisk(key, async () => {
    log(`Reading ${slug} again, as an older changebook stored it. Its next ingest keeps the new reading.`);
    const readers = createReaders();
    await rereadReleases(draft, index.name, { keepTexts: false, readers, log: () => {} });
    await derivePatches(draft, index.name, { keepTexts: false, readers, log: () => {} });
    const changed = changedShards();
    return { releases: draft.releases(), shards: changed && [...changed], fragments: [...unsaved] };
  });
  if (!shards) return buildPackage(content, slug, commit);
  const facts = once(() =>
    parseFacts(
      shards
        .splice(0)
        .sort(([a], [b]) => byText(a, b))
        .map(([name, text]) => ({ name, path: join(folder, "api", name), bytes: Buffer.from(text) })),
      bits,
    ),
  );
  return buildPackage(content, slug, commit, { releases, facts, fragments: new Map(fragments) });
}
