import { distinct } from "../model/order.ts";
import { Problem } from "../model/problem.ts";
import type { Release } from "../model/release.ts";
import { counted } from "../model/sentence.ts";
import { LANGUAGE_NAMES, type Language } from "../model/snapshot.ts";
import { compareVersions } from "../model/version.ts";
import type { Offer, Reach } from "../sources/offer.ts";
import { patchesAt } from "../sources/patch.ts";
import { byArchive } from "../sources/preference.ts";
import { canonicalJson } from "../store/canonical.ts";
import { type Draft, updatePackage } from "../store/write.ts";
import { isCovered, judge, storedRelease } from "./judge.ts";
import { offersOf } from "./offers.ts";
import { addPatch } from "./patches/add.ts";
import { derivePatches } from "./patches/derive.ts";
import { type PatchPlan, patchPlanOf } from "./patches/plan.ts";
import { areOneRelease, type Plan, planOf } from "./plan.ts";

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
  /** The version, where the source has none or it should differ. */
  release?: string;
  /** The old version of a patch. */
  from?: string;
  replace: boolean;
  keepTexts: boolean;
  references?: Reach;
  log(line: string): void;
  /** Takes what went wrong with one source, release or package. The ingest goes on with the others. */
  fail(error: unknown): void;
}

/** `replaced` has other files than before; `updated` only another date, yanked mark or name. */
export type Outcome = "added" | "replaced" | "updated" | "unchanged";

export interface Ingested {
  name: string;
  /** Those that the sources named and that did not fail, oldest first. */
  releases: { version: string; outcome: Outcome }[];
}

/** How many downloads run ahead of the release that is being read. */
const PREFETCHED = 3;

/** Adds the releases of some sources to the content folder, one at a time, and commits each package once. */
export async function ingest(requests: Request[], options: IngestOptions): Promise<Ingested[]> {
  const offered: { offer: Offer; name?: string }[] = [];
  const patches: PatchPlan[] = [];
  for (const { source, name, pre } of requests) {
    const found = await attempt(patchesAt(source, options.folder, options.fail), options);
    for (const offer of found?.patches ?? []) {
      try {
        patches.push(patchPlanOf(offer, { name, from: options.from, version: options.release }));
      } catch (error) {
        options.fail(error);
      }
    }
    if (!found?.hasReleases) continue;
    const { folder, content, references, log } = options;
    const offers = await attempt(offersOf(source, { folder, pre, name, exclude: [content], references, log }), options);
    for (const offer of offers ?? []) offered.push({ offer, name });
  }
  const named = [
    ...offered.map(({ offer }) => offer),
    ...patches.map(({ offer }) => ({ name: offer.name, version: offer.to })),
  ];
  if (options.release !== undefined && !areOneRelease(named)) {
    throw new Problem(
      `--release gives one version, but the sources name ${named.length} releases.`,
      "Ingest them one at a time, or leave out --release.",
    );
  }

  const plans: Plan[] = [];
  for (const { offer, name } of offered) {
    const plan = await attempt(planOf(offer, { name, version: options.release }), options);
    if (plan) plans.push(plan);
  }
  // The best form of each version goes first, so that the others need not be read.
  plans.sort((a, b) => compareVersions(a.version, b.version) || byArchive(a.offer.archive, b.offer.archive));

  const ingested: Ingested[] = [];
  for (const name of distinct([...plans, ...patches].map((plan) => plan.name))) {
    const group = plans.filter((plan) => plan.name === name);
    const own = patches.filter((plan) => plan.name === name);
    const language = [...group, ...own].find((plan) => plan.language)?.language;
    const update = updatePackage(options.content, { name, language }, (draft) => {
      const kept = draft.language;
      for (const plan of group) if (plan.language !== kept) options.fail(otherLanguage(plan, kept));
      return add(
        group.filter((plan) => plan.language === kept),
        { plans: own, name, language: kept },
        draft,
        options,
      );
    });
    const releases = await attempt(update, options);
    if (releases?.length) ingested.push({ name, releases });
  }
  return ingested;
}

async function add(
  plans: Plan[],
  patches: { plans: PatchPlan[]; name: string; language: Language },
  draft: Draft,
  options: IngestOptions,
): Promise<Ingested["releases"]> {
  const { log, keepTexts } = options;
  const before = draft.releases();
  const downloads = plans.filter((plan) => {
    const stored = storedRelease(draft, plan.version);
    return plan.offer.listing && (options.replace || !stored || !isCovered(plan, stored));
  });
  const done: string[] = [];

  for (const [index, plan] of plans.entries()) {
    const turn = downloads.indexOf(plan);
    if (turn >= 0) for (const { offer } of downloads.slice(turn, turn + 1 + PREFETCHED)) offer.listing?.prefetch();
    // Two sources of one run that disagree are a conflict even with --replace: neither is the newer.
    const isRepeat = done.some((version) => compareVersions(version, plan.version) === 0);
    const verdict = await attempt(judge(plan, draft, { replace: options.replace && !isRepeat, log }), options);
    if (!verdict) continue;
    const { content } = verdict;
    const kept = before.find(({ version }) => compareVersions(version, plan.version) === 0)?.patches;
    const release = { ...verdict.release, patches: kept };
    if (content) {
      draft.put(release, content.snapshot, content.files, { keepTexts });
      log(`Read ${plan.offer.origin}${plans.length > 1 ? ` (${index + 1} of ${plans.length})` : ""}`);
    } else draft.amend(release);
    if (!isRepeat) done.push(plan.version);
  }

  for (const plan of patches.plans) {
    try {
      addPatch(plan, draft, patches.language, options.replace);
      const { filesSeen, filesChanged } = plan.offer.patch.coverage;
      log(`Read ${plan.offer.origin}: ${filesSeen} of ${counted(filesChanged, "file")} seen`);
      done.push(plan.version);
    } catch (error) {
      options.fail(error);
    }
  }
  await derivePatches(draft, patches, keepTexts);

  return draft
    .releases()
    .filter(({ version }) => done.some((other) => compareVersions(other, version) === 0))
    .map((release) => ({ version: release.version, outcome: outcomeOf(before, release) }));
}

function otherLanguage({ offer, name, language }: Plan, kept: Language): Problem {
  return new Problem(
    `${offer.origin} is ${LANGUAGE_NAMES[language]}, but the other releases of ${name} are ${LANGUAGE_NAMES[kept]}.`,
    "A package keeps one language. Give this one a name of its own with --package NAME.",
  );
}

async function attempt<T>(work: Promise<T>, options: IngestOptions): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    options.fail(error);
    return undefined;
  }
}

function outcomeOf(before: Release[], release: Release): Outcome {
  const old = before.find(({ version }) => compareVersions(version, release.version) === 0);
  if (!old) return "added";
  if (old.digest !== release.digest) return "replaced";
  return canonicalJson(old) === canonicalJson(release) ? "unchanged" : "updated";
}
