import { join } from "node:path";
import { distinct } from "../../model/order.ts";
import { packageSlug } from "../../model/package-name.ts";
import { Problem } from "../../model/problem.ts";
import { counted } from "../../model/sentence.ts";
import { compareVersions, isOrdered } from "../../model/version.ts";
import { patchesAt } from "../../sources/patch.ts";
import { byArchive } from "../../sources/preference.ts";
import type { ListedRelease, Reach } from "../../sources/source.ts";
import type { Draft } from "../store/draft.ts";
import { loadIndex, refuseNewerFormat } from "../store/load.ts";
import { updatePackage } from "../store/write.ts";
import { changelogIn, keepChangelog } from "../store/written.ts";
import { fetchChangelog } from "./changelogs.ts";
import { keepCommitLists } from "./commits.ts";
import { findRelease } from "./duplicate-releases.ts";
import { isCovered, judge, storedRelease } from "./judge.ts";
import { listReleases } from "./list-releases.ts";
import { attempt, type Ingested, listOutcomes, otherLanguage } from "./outcome.ts";
import { addPatch } from "./patches/add.ts";
import { derivePatches } from "./patches/derive.ts";
import { buildPatchPlan, type PatchPlan } from "./patches/plan.ts";
import { areOneRelease, type Plan, planRelease } from "./plan.ts";
import { createReaders, type Readers } from "./read.ts";
import { rereadReleases } from "./reread.ts";

export interface Request {
  source: string;
  /** The package's name, where the source has none or it should differ. */
  name?: string;
  pre: boolean;
}

export interface IngestOptions {
  /** What relative paths in the sources start from. */
  folder: string;
  content: string;
  /** Folders that are never part of a release. By default, the content folder. */
  exclude?: string[];
  /** The version, where the source has none or it should differ. */
  release?: string;
  /** The old version of a patch. */
  from?: string;
  replace: boolean;
  /** It is the config's Unreleased page. */
  isUnreleased?: true;
  keepTexts: boolean;
  references?: Reach;
  /** Those of an earlier ingest of the same package, which then read only what has changed. */
  readers?: Readers;
  log(line: string): void;
  /** Takes what went wrong with one source, release or package. The ingest goes on with the others. */
  fail(error: unknown): void;
}

/** How many downloads run ahead of the release that is being read. */
const PREFETCHED = 3;

/** Adds the releases of some sources to the content folder, one at a time, and commits each package once. */
export async function ingest(requests: Request[], options: IngestOptions): Promise<Ingested[]> {
  refuseNewerFormat(options.content);
  const listings: { listed: ListedRelease; name?: string }[] = [];
  const patches: PatchPlan[] = [];
  for (const { source, name, pre } of requests) {
    const found = await attempt(patchesAt(source, options.folder, options.fail), options);
    for (const listed of found?.patches ?? []) {
      for (const warning of listed.warnings) options.log(`warning: ${listed.origin}: ${warning}`);
      try {
        patches.push(buildPatchPlan(listed, { name, from: options.from, version: options.release }));
      } catch (error) {
        options.fail(error);
      }
    }
    if (!found?.hasReleases) continue;
    const { folder, content, exclude = [content], references, log } = options;
    const listedReleases = await attempt(
      listReleases(source, { folder, pre, name, exclude, references, log }),
      options,
    );
    for (const listed of listedReleases ?? []) listings.push({ listed, name });
  }
  const named = [
    ...listings.map(({ listed }) => listed),
    ...patches.map(({ listed }) => ({ name: listed.name, version: listed.to })),
  ];
  if (options.release !== undefined && !areOneRelease(named)) {
    throw new Problem(
      `--release gives one version, but the sources name ${named.length} releases.`,
      "Ingest them one at a time, or leave out --release.",
    );
  }

  const plans: Plan[] = [];
  for (const { listed, name } of listings) {
    const plan = await attempt(planRelease(listed, { name, version: options.release }), options);
    if (plan) plans.push(plan);
  }
  // The best form of each version goes first, so that the others need not be read.
  plans.sort((a, b) => compareVersions(a.version, b.version) || byArchive(a.listed.archive, b.listed.archive));

  const ingested: Ingested[] = [];
  for (const name of distinct([...plans, ...patches].map((plan) => plan.name))) {
    const group = plans.filter((plan) => plan.name === name);
    const own = patches.filter((plan) => plan.name === name);
    const language = [...group, ...own].find((plan) => plan.language)?.language;
    const edit = (draft: Draft): Promise<Ingested["releases"]> => {
      const fitting = group.filter((plan) => {
        if (plan.language !== draft.language) options.fail(otherLanguage(plan.listed.origin, plan, draft.language));
        return plan.language === draft.language;
      });
      return add(name, fitting, own, draft, options);
    };
    const releases = await attempt(updatePackage(options.content, { name, language }, edit, options.log), options);
    if (!releases?.length) continue;
    ingested.push({ name, releases });
    await attempt(keepCommitLists(join(options.content, packageSlug(name)), group, releases), options);
    await attempt(keepPublishedChangelog(name, group.at(-1), releases, options), options);
  }
  return ingested;
}

/** A wheel seldom holds the changelog, and the sdist of the newest release has that of all the earlier ones. */
async function keepPublishedChangelog(
  name: string,
  newest: Plan | undefined,
  releases: Ingested["releases"],
  { content, log }: IngestOptions,
): Promise<void> {
  const folder = join(content, packageSlug(name));
  if (!newest?.listed.sources || loadIndex(folder)?.releases.at(-1)?.version !== newest.version) return;
  if (changelogIn(folder) && releases.every(({ outcome }) => outcome === "unchanged")) return;
  const found = await fetchChangelog(newest.listed, name, log);
  if (found && keepChangelog(folder, found.file, found.text, true))
    log(`Read ${found.file} of ${newest.listed.origin}`);
}

async function add(
  name: string,
  plans: Plan[],
  patches: PatchPlan[],
  draft: Draft,
  options: IngestOptions,
): Promise<Ingested["releases"]> {
  const { log, keepTexts } = options;
  const run = { log, keepTexts, readers: options.readers ?? createReaders(options) };
  const before = draft.releases();
  const downloads = plans.filter((plan) => {
    const stored = storedRelease(draft, plan.version);
    return plan.listed.listing && (options.replace || !stored || !isCovered(plan, stored, draft));
  });
  const done: string[] = [];

  for (const [index, plan] of plans.entries()) {
    const turn = downloads.indexOf(plan);
    if (turn >= 0) for (const { listed } of downloads.slice(turn, turn + 1 + PREFETCHED)) listed.listing?.prefetch();
    // Two sources of one run that disagree are a conflict even with --replace: neither is the newer.
    const isRepeat = done.some((version) => compareVersions(version, plan.version) === 0);
    const verdict = await attempt(judge(plan, draft, { ...run, replace: options.replace && !isRepeat }), options);
    if (!verdict) continue;
    const { content } = verdict;
    const release = { ...verdict.release, patches: findRelease(before, plan.version)?.patches };
    if (content) {
      const { snapshot, dependencies } = content.reading;
      draft.put(release, snapshot, content.files, { keepTexts, dependencies });
      if (!isOrdered(plan.version) && !options.isUnreleased)
        log(
          `warning: ${plan.listed.origin}: ${plan.version} cannot be ordered among versions, so it is in no history.`,
        );
      log(`Read ${plan.listed.origin}${plans.length > 1 ? ` (${index + 1} of ${plans.length})` : ""}`);
    } else draft.amend(release);
    if (!isRepeat) done.push(plan.version);
  }

  for (const plan of patches) {
    try {
      addPatch(plan, draft, options.replace);
      const { filesSeen, filesChanged } = plan.listed.patch.coverage;
      log(`Read ${plan.listed.origin}: ${filesSeen} of ${counted(filesChanged, "file")} seen`);
      done.push(plan.version);
    } catch (error) {
      // A fault of the disk ends the whole update, so that the content stays the old one.
      if (!(error instanceof Problem)) throw error;
      options.fail(error);
    }
  }
  await rereadReleases(draft, name, run);
  await derivePatches(draft, name, run);

  return listOutcomes(before, draft.releases(), done);
}
