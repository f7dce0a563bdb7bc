// Finds a release's own changelog, with no config.

import { Problem } from "../../model/problem.ts";
import type { Files } from "../../model/release.ts";
import {
  type Changelog,
  changelogAmong,
  changelogInDescription,
  readChangelog,
} from "../../notes/written/changelog.ts";
import type { ListedRelease } from "../../sources/source.ts";
import { cachedOnDisk } from "../../system/cache.ts";
import { decodeText, NotUnicode, skimText } from "../../system/text.ts";
import type { PairedRelease } from "./pair.ts";

export interface ChangelogText {
  file: string;
  text: string;
}

/** In its files, else in the sdist beside a wheel, else in its description. Without `log`, nothing is fetched. */
export async function findChangelog(
  release: PairedRelease,
  name: string | null,
  log?: (line: string) => void,
): Promise<Changelog | undefined> {
  const found =
    findAmong(await release.files(), name, log) ??
    (log && release.listed && (await fetchChangelog(release.listed, name, log)));
  return found
    ? readChangelog(found.text, found.file, name)
    : changelogInDescription(release.snapshot.packaging.readme, name);
}

/** The changelog in the source archive that was published beside a built one. Failing to get it is only a warning. */
export async function fetchChangelog(
  { sources, origin }: ListedRelease,
  name: string | null,
  log: (line: string) => void,
): Promise<ChangelogText | undefined> {
  if (!sources) return undefined;
  try {
    const key = sources.fingerprint && `changelog ${name} ${sources.fingerprint()}`;
    return (await cachedOnDisk(key, async () => findAmong((await sources.open()).files, name) ?? null)) ?? undefined;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    log(`warning: ${origin}: its sdist could not be searched for a changelog. ${error.message}`);
    return undefined;
  }
}

function findAmong(files: Files, name: string | null, log?: (line: string) => void): ChangelogText | undefined {
  const textOf = (path: string): string => skimText(files.get(path) ?? new Uint8Array());
  const file = changelogAmong(files.keys(), textOf, name)?.file;
  if (file === undefined) return undefined;
  try {
    return { file, text: decodeText(files.get(file) ?? new Uint8Array(), file) };
  } catch (error) {
    if (!(error instanceof NotUnicode)) throw error;
    log?.(`warning: ${file} is left out: ${error.reason}.`);
    return undefined;
  }
}
