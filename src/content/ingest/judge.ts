import { once } from "../../model/memoized.ts";
import { Problem } from "../../model/problem.ts";
import type { Files, Release } from "../../model/release.ts";
import type { Opened } from "../../sources/source.ts";
import { cachedOnDisk } from "../../system/cache.ts";
import type { Draft } from "../store/draft.ts";
import { buildManifest, computeDigest } from "../store/manifest.ts";
import type { ReadRelease } from "./dependencies.ts";
import { conflictBetween, describeProvenance, findRelease, isBetter, updateMarks } from "./duplicate-releases.ts";
import type { Plan } from "./plan.ts";
import { readRelease } from "./read.ts";
import { canReread, isOutdated, lacksDependency, type RereadOptions, rereadRelease } from "./reread.ts";

/** What is to be stored of a release. Without `content`, the stored API and files stay. */
export interface Verdict {
  release: Release;
  content?: { reading: ReadRelease; files: Files };
}

interface JudgeOptions extends RereadOptions {
  replace: boolean;
}

/** A release that came from a patch gives way to any other form, so it does not count. */
export function storedRelease(draft: Draft, version: string): Release | undefined {
  const release = findRelease(draft.releases(), version);
  return release?.form === "patch" ? undefined : release;
}

/** Whether a registry offers nothing better than what is stored, so that nothing need be downloaded. */
export function isCovered({ listed, version }: Plan, stored: Release, draft: Draft): boolean {
  if (!listed.listing || (wantsReading(stored, draft) && !canReread(stored, draft))) return false;
  return !isBetter({ version, form: listed.listing.form, archive: listed.archive }, stored);
}

/** Decides what a planned release changes, opening and parsing no more than that takes. Throws at a conflict. */
export async function judge(plan: Plan, draft: Draft, options: JudgeOptions): Promise<Verdict> {
  const { replace, log, readers } = options;
  const { listed, name, version } = plan;
  const stored = storedRelease(draft, version);
  const marks = updateMarks(stored, listed);
  if (stored && !replace && isCovered(plan, stored, draft)) return { release: { ...stored, ...marks } };

  const open = once(listed.open);
  const read = once(async () => readRelease(await open(), listed.origin, log, readers));
  const store = async (release: Release, reading = read()): Promise<Verdict> => ({
    content: { reading: await reading, files: (await open()).files },
    // What is stored never rests on the cache.
    release: { ...release, digest: summarise(await open()).digest },
  });
  const key = listed.fingerprint && `summary ${listed.fingerprint()}`;
  const summary = await cachedOnDisk(key, async () => summarise(await open()));
  const arriving: Release = { version, ...summary, archive: listed.archive, ...marks };
  if (!stored) return store(arriving);

  const better = isBetter(arriving, stored) ? arriving : { ...stored, ...marks };
  /** With the dependencies of the stored release, so that only its gaps are filled. */
  const readAlike = async (): Promise<ReadRelease> =>
    stored.dependencies
      ? readRelease({ ...(await open()), known: draft.dependencies(version) }, listed.origin, log, readers)
      : read();
  if (arriving.digest === stored.digest) {
    // Replacing a release with itself reads it again, which brings it up to date with what is installed and the config.
    if (replace) return store(better);
    return wantsReading(stored, draft) ? store(better, readAlike()) : { release: better };
  }

  const conflict = await conflictBetween(stored, arriving, async () => {
    if (isOutdated(stored, draft.language) && !(await rereadRelease(stored, draft, name, options))) return undefined;
    return [draft.snapshot(version), (await readAlike()).snapshot];
  });
  if (!conflict) return better === arriving ? store(arriving) : { release: better };
  if (replace) return store(stored.form === "git" ? { ...arriving, date: listed.date ?? stored.date } : arriving);
  throw refusal(plan, stored, conflict);
}

function wantsReading(stored: Release, { language }: Draft): boolean {
  return isOutdated(stored, language) || lacksDependency(stored);
}

function summarise({ form, files }: Opened): Pick<Release, "form" | "digest"> {
  return { form, digest: computeDigest(buildManifest(files)) };
}

function refusal({ listed, name }: Plan, stored: Release, difference: string): Problem {
  return new Problem(
    `${listed.origin}: ${name} ${stored.version} is already stored with ${difference}, from ${describeProvenance(stored)}.`,
    "Ingest this one alone with --replace to store it instead, or with --release VERSION if it is another release. For work that is not released, set `unreleased` in the config.",
  );
}
