// One package's releases, from several content folders. The choices are those of an ingest: see duplicate-releases.ts.
import { basename, dirname } from "node:path";
import { groupBy } from "../../../model/order.ts";
import { Problem } from "../../../model/problem.ts";
import { computeExtent, type Release, revisionOf } from "../../../model/release.ts";
import { emptySnapshot, type Snapshot } from "../../../model/snapshot.ts";
import { compareVersions } from "../../../model/version.ts";
import type { Draft } from "../../store/draft.ts";
import { loadPatch } from "../../store/patches.ts";
import { openPackage } from "../../store/read.ts";
import { conflictBetween, describeProvenance, findRelease, isBetter, jointMarks } from "../duplicate-releases.ts";
import { storedRelease } from "../judge.ts";
import { type Ingested, listOutcomes, otherLanguage } from "../outcome.ts";
import { addPatch } from "../patches/add.ts";
import { derivePatches } from "../patches/derive.ts";
import { createReaders } from "../read.ts";
import { lacksDependency, rereadReleases } from "../reread.ts";
import type { MergeOptions, PackagePart } from "./parts.ts";

/** A release, and the package folder that holds it. Without one, it is in the draft. */
interface Held {
  release: Release;
  folder?: string;
}

const CONFLICT_HINT =
  "Ingest the right one into both folders with --replace, or the other with --release VERSION if it is another release.";

export async function mergeReleases(
  name: string,
  all: PackagePart[],
  draft: Draft,
  options: MergeOptions,
): Promise<Ingested["releases"]> {
  const { language } = draft;
  const parts = all.filter(({ folder, index }) => {
    const fits = index.language === language || index.releases.every((release) => computeExtent(release) === "none");
    if (!fits) options.fail(otherLanguage(folder, index, language));
    return fits;
  });
  const before = draft.releases();
  const done: string[] = [];
  const winners: Held[] = [];
  for (const duplicates of byVersion(parts)) {
    const winner = await choose(name, duplicates, draft, options);
    if (winner) winners.push(winner);
  }
  for (const [folder, group] of groupBy(winners, (winner) => winner.folder)) {
    const releases = group.map(({ release }) => ({
      ...release,
      patches: findRelease(before, release.version)?.patches,
    }));
    if (folder === undefined) for (const release of releases) draft.amend(release);
    else draft.copy(folder, releases);
    done.push(...releases.map(({ version }) => version));
  }
  if (options.keepTexts) draft.copyTexts(parts.map(({ folder }) => folder));

  // All that was derived from a patch is derived again, since its old release may have come from another part.
  for (const part of parts) done.push(...addPatches(name, part, draft, options));
  const run = { ...options, readers: createReaders() };
  await rereadReleases(draft, name, run);
  await derivePatches(draft, name, run);
  return listOutcomes(before, draft.releases(), done);
}

/** The releases that are not known from patches alone, in one list for each version, best first. */
function byVersion(parts: PackagePart[]): [Held, ...Held[]][] {
  const all = parts
    .flatMap(({ folder, index }) => index.releases.map((release) => ({ release, folder })))
    .filter(({ release }) => release.form !== "patch")
    .sort(
      ({ release: a }, { release: b }) =>
        compareVersions(a.version, b.version) || Number(isBetter(b, a)) - Number(isBetter(a, b)),
    );
  const groups: [Held, ...Held[]][] = [];
  for (const held of all) {
    const last = groups.at(-1);
    if (last && compareVersions(last[0].release.version, held.release.version) === 0) last.push(held);
    else groups.push([held]);
  }
  return groups;
}

/** The best of a version's releases that agree with the stored one. There is none where they all conflict with it. */
async function choose(
  name: string,
  duplicates: [Held, ...Held[]],
  draft: Draft,
  { content, fail }: MergeOptions,
): Promise<Held | undefined> {
  const snapshotOf = ({ release: { version }, folder }: Held): Snapshot =>
    folder === undefined
      ? draft.snapshot(version)
      : (openPackage(dirname(folder), basename(folder))?.snapshot(version) ?? emptySnapshot(draft.language));
  const stored = storedRelease(draft, duplicates[0].release.version);
  let best: Held = stored ? { release: stored } : duplicates[0];
  const agreeing: Release[] = [];
  for (const duplicate of duplicates) {
    const { release, folder } = duplicate;
    const conflict = await conflictBetween(best.release, release, async () =>
      revisionOf(best.release) === revisionOf(release) ? [snapshotOf(best), snapshotOf(duplicate)] : undefined,
    );
    if (conflict) {
      const there = `${best.folder ?? content} with ${conflict}, from ${describeProvenance(best.release)}`;
      fail(new Problem(`${folder}: ${name} ${release.version} is also in ${there}.`, CONFLICT_HINT));
      continue;
    }
    agreeing.push(release);
    if (isBetter(release, best.release) || (!isBetter(best.release, release) && isBetterRead(release, best.release)))
      best = duplicate;
  }
  if (agreeing.length === 0) return undefined;
  return { ...best, release: { ...best.release, ...jointMarks(stored ? [stored, ...agreeing] : agreeing) } };
}

function isBetterRead(a: Release, b: Release): boolean {
  return (revisionOf(a) - revisionOf(b) || Number(lacksDependency(b)) - Number(lacksDependency(a))) > 0;
}

/** Gives the versions whose patches were taken. */
function addPatches(name: string, { folder, index }: PackagePart, draft: Draft, { fail }: MergeOptions): string[] {
  return index.releases.flatMap(({ version, patches = [] }) =>
    patches.flatMap(({ from, patch }) => {
      const listed = { origin: folder, patch: loadPatch(folder, patch), first: from === undefined, warnings: [] };
      try {
        addPatch({ listed, name, from, version }, draft, false);
        return version;
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        fail(error.hint.includes("--replace") ? new Problem(error.message, CONFLICT_HINT) : error);
        return [];
      }
    }),
  );
}
