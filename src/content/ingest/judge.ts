import { once } from "../../model/memoized.ts";
import { Problem } from "../../model/problem.ts";
import type { Files, Release } from "../../model/release.ts";
import type { Snapshot } from "../../model/snapshot.ts";
import type { Opened } from "../../sources/source.ts";
import { cachedOnDisk } from "../../system/cache.ts";
import { buildManifest, computeDigest } from "../store/manifest.ts";
import type { Draft } from "../store/write.ts";
import { conflictBetween, describeProvenance, findRelease, isBetter, updateMarks } from "./duplicate-releases.ts";
import type { Plan } from "./plan.ts";
import { type Readers, readRelease } from "./read.ts";

/** What is to be stored of a release. Without `content`, the stored API and files stay. */
export interface Verdict {
  release: Release;
  content?: { snapshot: Snapshot; files: Files };
}

interface JudgeOptions {
  replace: boolean;
  readers: Readers;
  log(line: string): void;
}

/** A release that came from a patch gives way to any other form, so it does not count. */
export function storedRelease(draft: Draft, version: string): Release | undefined {
  const release = findRelease(draft.releases(), version);
  return release?.form === "patch" ? undefined : release;
}

/** Whether a registry offers nothing better than what is stored, so that nothing need be downloaded. */
export function isCovered({ listed, version }: Plan, stored: Release): boolean {
  return (
    listed.listing !== undefined && !isBetter({ version, form: listed.listing.form, archive: listed.archive }, stored)
  );
}

/** Decides what a planned release changes, opening and parsing no more than that takes. Throws at a conflict. */
export async function judge(plan: Plan, draft: Draft, { replace, log, readers }: JudgeOptions): Promise<Verdict> {
  const { listed, version } = plan;
  const stored = storedRelease(draft, version);
  const marks = updateMarks(stored, listed);
  if (stored && !replace && isCovered(plan, stored)) return { release: { ...stored, ...marks } };

  const open = once(listed.open);
  const read = once(async () => (await readRelease(await open(), listed.origin, log, readers)).snapshot);
  const store = async (release: Release): Promise<Verdict> => ({
    // What is stored never rests on the cache.
    release: { ...release, digest: summarise(await open()).digest },
    content: { snapshot: await read(), files: (await open()).files },
  });
  const key = listed.fingerprint && `summary ${listed.fingerprint()}`;
  const summary = await cachedOnDisk(key, async () => summarise(await open()));
  const arriving: Release = { version, ...summary, archive: listed.archive, ...marks };
  if (!stored) return store(arriving);

  const better = isBetter(arriving, stored) ? arriving : { ...stored, ...marks };
  // Replacing a release with itself reads it again, which brings it up to date with the reader and the config.
  if (arriving.digest === stored.digest) return replace ? store(better) : { release: better };

  const conflict = await conflictBetween(stored, arriving, async () => [draft.snapshot(stored.version), await read()]);
  if (!conflict) return better === arriving ? store(arriving) : { release: better };
  if (replace) return store(stored.form === "git" ? { ...arriving, date: listed.date ?? stored.date } : arriving);
  throw refusal(plan, stored, conflict);
}

function summarise({ form, files }: Opened): Pick<Release, "form" | "digest"> {
  return { form, digest: computeDigest(buildManifest(files)) };
}

function refusal({ listed, name }: Plan, stored: Release, difference: string): Problem {
  return new Problem(
    `${listed.origin}: ${name} ${stored.version} is already stored with ${difference}, from ${describeProvenance(stored)}.`,
    "Ingest this one alone with --replace to store it instead, or with --release VERSION if it is another release.",
  );
}
