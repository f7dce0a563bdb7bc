import { packageSlug } from "../../model/package-name.ts";
import { Problem } from "../../model/problem.ts";
import type { LanguageId } from "../../model/snapshot.ts";
import { compareVersions } from "../../model/version.ts";
import { normaliseVersion } from "../../sources/names.ts";
import type { ListedRelease } from "../../sources/source.ts";
import { cachedOnDisk } from "../../system/cache.ts";
import type { Identity } from "../language.ts";
import { packageName, releaseVersion } from "./naming.ts";
import { identify } from "./read.ts";

/** A listed release whose place in the store is known. */
export interface Plan {
  listed: ListedRelease;
  /** Normalised. */
  name: string;
  version: string;
  language: LanguageId;
}

/** Works out a listed release's name and version, and opens it only if it must. What the user has `given` goes first. */
export async function planRelease(listed: ListedRelease, given: Identity): Promise<Plan> {
  let name = given.name ?? listed.name;
  let version = given.version ?? listed.version;
  let { language } = listed;
  if (name === undefined || version === undefined || language === undefined) {
    const key = listed.fingerprint && `identity and language ${listed.fingerprint()}`;
    const own = await cachedOnDisk(key, async () => identify((await listed.open()).files, listed.origin));
    name ??= own.name;
    version ??= own.version;
    language ??= own.language;
  }
  if (name === undefined) {
    throw new Problem(`${listed.origin} does not state its package's name.`, "Give it with --package NAME.");
  }
  if (version === undefined) {
    throw new Problem(`${listed.origin} does not state its version.`, "Give it with --release VERSION.");
  }
  return {
    listed,
    name: packageName(name, language),
    version: releaseVersion(version, listed.origin, language),
    language,
  };
}

/** Whether the listed releases are all forms of one release, as the wheel and the sdist in a project's `dist` are. */
export function areOneRelease([first, ...others]: Pick<ListedRelease, "name" | "version">[]): boolean {
  const names = new Set([first, ...others].flatMap((listed) => (listed?.name ? packageSlug(listed.name) : [])));
  return (
    names.size <= 1 &&
    others.every(
      ({ version }) =>
        version && first?.version && compareVersions(normaliseVersion(version), normaliseVersion(first.version)) === 0,
    )
  );
}
