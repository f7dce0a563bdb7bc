// Reads stored releases again from their stored texts: those that an older reader read, and those that lack a dependency.
import { LANGUAGES } from "../../languages/index.ts";
import { Problem } from "../../model/problem.ts";
import { type Files, type Manifest, type Release, revisionOf } from "../../model/release.ts";
import { formatList, sentenceText } from "../../model/sentence.ts";
import type { LanguageId } from "../../model/snapshot.ts";
import type { ContentLanguage } from "../language.ts";
import type { Draft } from "../store/draft.ts";
import type { ReadRelease } from "./dependencies.ts";
import { type Readers, readRelease } from "./read.ts";

export interface RereadOptions {
  keepTexts: boolean;
  readers: Readers;
  log(line: string): void;
}

export function isOutdated(record: Pick<Release, "reader">, language: LanguageId): boolean {
  return revisionOf(record) !== LANGUAGES[language].revision;
}

export function lacksDependency({ dependencies = [] }: Pick<Release, "dependencies">): boolean {
  return dependencies.some(({ version }) => version === undefined);
}

/** Whether all its code is among the stored texts. */
export function canReread({ version }: Release, draft: Draft): boolean {
  const files = [...draft.manifest(version)];
  return (
    files.some(([, hash]) => draft.hasText(hash)) && files.every(([path, hash]) => !isCode(path) || draft.hasText(hash))
  );
}

/** Releases in the form `patch` follow their old release: see `derivePatches`. */
export async function rereadReleases(draft: Draft, name: string, options: RereadOptions): Promise<void> {
  const stuck: string[] = [];
  for (const release of draft.releases().filter(({ form }) => form !== "patch")) {
    const isOld = isOutdated(release, draft.language);
    if (!isOld && !(await canFillGap(release, draft, options.readers))) continue;
    if (!(await rereadRelease(release, draft, name, options)) && isOld) stuck.push(release.version);
  }
  if (stuck.length === 0) return;
  options.log(
    `warning: an older changebook stored ${name} ${sentenceText(formatList(stuck))}, which cannot be read again from the content folder. What changed between those and newer releases is unknown until you ingest their sources again.`,
  );
}

/** Tells whether it could. */
export async function rereadRelease(
  release: Release,
  draft: Draft,
  name: string,
  { keepTexts, readers, log }: RereadOptions,
): Promise<boolean> {
  if (!canReread(release, draft)) return false;
  const { version } = release;
  const manifest = draft.manifest(version);
  try {
    const { snapshot, dependencies } = await readStored(manifest, new Map(), version, draft, `${name} ${version}`, {
      readers,
      log,
    });
    draft.put(release, snapshot, new Map(), { keepTexts, manifest, dependencies });
    log(`Read ${name} ${version} again`);
    return true;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    log(`warning: ${error.message}`);
    return false;
  }
}

/** Reads the files of a manifest, which are in `changed` or stored, with the dependencies that `base` was read with. */
export async function readStored(
  manifest: Manifest,
  changed: Files,
  base: string,
  draft: Draft,
  origin: string,
  { readers, log }: Pick<RereadOptions, "readers" | "log">,
): Promise<ReadRelease> {
  const texts = [...manifest].map(([path, hash]) => [path, changed.get(path) ?? draft.text(hash)] as const);
  // A reader needs no more of a binary file than its name.
  const files = new Map(texts.map(([path, bytes]) => [path, bytes ?? new Uint8Array()]));
  const opened = { files, language: draft.language, warnings: [], known: draft.dependencies(base) };
  const reading = await readRelease(opened, origin, log, readers);
  if (texts.every(([, bytes]) => bytes)) return reading;
  // These two rest on the bytes of binary files, which are not stored.
  const { binaries, recordFaults } = draft.packaging(base);
  const packaging = { ...reading.snapshot.packaging, binaries, recordFaults };
  return { ...reading, snapshot: { ...reading.snapshot, packaging } };
}

export function isCode(path: string): boolean {
  return /\.(json|ya?ml|toml)$/.test(path) || Object.values(LANGUAGES).some((language) => isReadBy(language, path));
}

export function isReadBy({ fragments }: ContentLanguage, path: string): boolean {
  return fragments !== undefined && (fragments.code.test(path) || fragments.metadata.test(path));
}

/** Asking costs far less than reading, and some dependencies can never be had. */
async function canFillGap({ dependencies = [] }: Release, { language }: Draft, readers: Readers): Promise<boolean> {
  const find = readers.finders(LANGUAGES[language].ecosystem?.registry, {});
  const missing = dependencies.filter(({ version }) => version === undefined);
  const results = await Promise.allSettled(missing.map(({ name, range }) => find(name, range)));
  return results.some(({ status }) => status === "fulfilled");
}
