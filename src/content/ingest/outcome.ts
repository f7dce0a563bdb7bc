// What an ingest or a merge tells of each release.
import { LANGUAGES } from "../../languages/index.ts";
import { isSameData } from "../../model/facts.ts";
import { Problem } from "../../model/problem.ts";
import type { Release } from "../../model/release.ts";
import type { LanguageId } from "../../model/snapshot.ts";
import { compareVersions } from "../../model/version.ts";
import { findRelease } from "./duplicate-releases.ts";

/** `replaced` has other files than before; `updated` only another date, yanked mark or name. */
type Outcome = "added" | "replaced" | "updated" | "unchanged";

export interface Ingested {
  name: string;
  /** Those that the sources named and that did not fail, oldest first. */
  releases: { version: string; outcome: Outcome }[];
}

/** What became of the `done` versions of a package. */
export function listOutcomes(before: Release[], after: Release[], done: string[]): Ingested["releases"] {
  return after
    .filter(({ version }) => done.some((other) => compareVersions(other, version) === 0))
    .map((release) => ({ version: release.version, outcome: outcomeOf(before, release) }));
}

function outcomeOf(before: Release[], release: Release): Outcome {
  const old = findRelease(before, release.version);
  if (!old) return "added";
  if (old.digest !== release.digest) return "replaced";
  return isSameData(withoutReading(old), withoutReading(release)) ? "unchanged" : "updated";
}

/** A better reading of the same files is no news of the release. */
function withoutReading({ reader: _, dependencies: __, patches, ...rest }: Release): object {
  return { ...rest, patches: patches?.map(({ from, patch }) => [from, patch]) };
}

export async function attempt<T>(work: Promise<T>, options: { fail(error: unknown): void }): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    options.fail(error);
    return undefined;
  }
}

export function otherLanguage(
  origin: string,
  found: { name: string; language: LanguageId },
  stored: LanguageId,
): Problem {
  return new Problem(
    `${origin} is ${LANGUAGES[found.language].name}, but the other releases of ${found.name} are ${LANGUAGES[stored].name}.`,
    "A package keeps one language. Ingest this one under a name of its own with --package NAME.",
  );
}
