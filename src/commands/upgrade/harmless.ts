// The newest release that a project can move to without touching a line.
import { type Pair, readEdition } from "../../content/ingest/pair.ts";
import { createReaders } from "../../content/ingest/read.ts";
import type { Impact } from "../../impact/hit.ts";
import type { Comparison } from "../../model/change.ts";
import { Problem } from "../../model/problem.ts";
import type { Snapshot } from "../../model/snapshot.ts";
import { compareVersions } from "../../model/version.ts";
import { compareReleases } from "../../notes/entries/comparison.ts";

/** Each halves the releases that are left, and costs a download. */
const MOST_READ = 8;

export function touchesLine({ hits }: Impact): boolean {
  return hits.some(({ change }) => change.severity !== "compatible");
}

/** Only a release that was searched for is named. One that cannot be read ends the search. */
export async function findHarmless(
  { name, before, after }: Pair,
  analyze: (comparison: Comparison, next: Snapshot) => Impact,
  folder: string,
): Promise<string | undefined> {
  const readers = createReaders();
  let harmless: string | undefined;
  try {
    let between = ((await after.listed?.listOthers?.()) ?? []).filter(
      ({ version = "", listing }) =>
        listing?.yanked === undefined &&
        compareVersions(before.version ?? "", version) < 0 &&
        compareVersions(version, after.version ?? "") < 0,
    );
    for (let read = 0; read < MOST_READ; read++) {
      const half = Math.floor(between.length / 2);
      const middle = between[half];
      if (!middle) break;
      const { edition } = await readEdition(middle, await middle.open(), {
        folder,
        log() {},
        readers,
        known: before.dependencies,
      });
      const isTouched = touchesLine(analyze(compareReleases(name, before, edition), edition.snapshot));
      if (!isTouched) harmless = middle.version;
      between = isTouched ? between.slice(0, half) : between.slice(half + 1);
    }
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
  }
  return harmless;
}
