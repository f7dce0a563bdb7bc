// How a release that arrives meets the stored one of its version. Each choice is symmetric, so that the stored bytes
// do not depend on which came first.

import { byText } from "../../model/order.ts";
import type { Form, Release } from "../../model/release.ts";
import type { Snapshot } from "../../model/snapshot.ts";
import { compareVersions } from "../../model/version.ts";
import { compareReleases, type Edition } from "../../notes/entries/comparison.ts";
import { areOtherBuilds, byPreference } from "../../sources/preference.ts";
import type { ListedRelease } from "../../sources/source.ts";
import { cachedOnDisk } from "../../system/cache.ts";

type Shape = Pick<Release, "version" | "form" | "archive">;
type Marks = Pick<Release, "date" | "yanked" | "deprecated" | "pastLatest">;

const FORM_WORDS: Record<Form, string> = {
  wheel: "a wheel",
  sdist: "an sdist",
  tarball: "a tarball",
  git: "a git ref",
  folder: "a folder",
  patch: "a patch",
};

/** Equal versions, such as 1.0 and 1.0.0, are one release. */
export function findRelease(releases: Release[], version: string | undefined): Release | undefined {
  return releases.find((release) => version !== undefined && compareVersions(release.version, version) === 0);
}

/** What a release came from, for messages. */
export function describeProvenance({ archive, form }: Shape): string {
  return archive ?? FORM_WORDS[form];
}

/** Of two spellings of one version, the fuller wins: 1.0.0 over 1.0. */
export function isBetter(a: Shape, b: Shape): boolean {
  return (byPreference(a, b) || byText(b.version, a.version)) < 0;
}

/**
 * In what two releases of one version differ, if they cannot both be right. Their APIs are read only if need be.
 * `snapshots` gives none where the two cannot be read alike.
 */
export async function conflictBetween(
  a: Release,
  b: Release,
  snapshots: () => Promise<[Snapshot, Snapshot] | undefined>,
): Promise<"other content" | "another API" | undefined> {
  if (a.digest === b.digest) return undefined;
  if (a.form === b.form) return areOtherBuilds(a, b) ? undefined : "other content";
  if (isPublished(a.form) && isPublished(b.form)) return undefined;
  const compare = async (): Promise<boolean | undefined> => {
    const both = await snapshots();
    return both && haveSameApi(...both);
  };
  // Whether they differ may rest on what is installed, so only agreement is kept.
  const agree = await cachedOnDisk(`agreement ${a.digest} ${b.digest}`, compare, (result) => result === true);
  return agree === false ? "another API" : undefined;
}

/** Docs and packaging may differ: a build fills in what a working tree leaves open. */
function haveSameApi(one: Snapshot, other: Snapshot): boolean {
  const edition = (snapshot: Snapshot): Edition => ({ version: null, snapshot, manifest: new Map() });
  const { entries } = compareReleases(null, edition(one), edition(other));
  return entries.every(({ kind }) => kind === "docs" || kind === "packaging");
}

/** The date and marks that a release has after a source listed it. They outlive a change of form. */
export function updateMarks(stored: Release | undefined, { date, listing }: ListedRelease): Marks {
  if (listing && !(listing.isStale && stored)) {
    return {
      date: date ?? stored?.date,
      yanked: listing.yanked,
      deprecated: listing.deprecated,
      pastLatest: listing.pastLatest,
    };
  }
  // The date of a published form may be a registry's, which a tag's does not override.
  const isEarlierTag = stored?.form === "git" && date !== undefined && date < (stored.date ?? "");
  return {
    date: isEarlierTag ? date : (stored?.date ?? date),
    yanked: stored?.yanked ?? listing?.yanked,
    deprecated: stored?.deprecated,
    pastLatest: stored?.pastLatest,
  };
}

/**
 * The same for a release that several content folders hold, none of which is the newer. As above, a registry's date
 * goes before a tag's, and the earliest tag counts. A published form may have its date from a tag too, so among those
 * the latest is taken for the registry's.
 */
export function jointMarks(releases: Release[]): Marks {
  const sorted = (mark: "date" | "yanked" | "deprecated", among = releases): string[] =>
    among.flatMap((release) => release[mark] ?? []).sort(byText);
  const published = releases.filter(({ form }) => isPublished(form));
  return {
    date: sorted("date", published).at(-1) ?? sorted("date")[0],
    yanked: sorted("yanked").at(-1),
    deprecated: sorted("deprecated").at(-1),
    pastLatest: releases.find(({ pastLatest }) => pastLatest)?.pastLatest,
  };
}

function isPublished(form: Form): boolean {
  return form === "wheel" || form === "sdist" || form === "tarball";
}
