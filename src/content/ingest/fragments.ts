// Which language's reader takes a patch's hunks.
import { LANGUAGES, UNKNOWN_LANGUAGE } from "../../languages/index.ts";
import type { Fragments, Patch, PatchFile } from "../../model/patch.ts";
import { emptySnapshot, type LanguageId } from "../../model/snapshot.ts";
import { limitPassedBy } from "../../sources/patches/limits.ts";
import type { Claim } from "../language.ts";

export function languageOfPatch({ files }: Patch): LanguageId | undefined {
  const has = (pattern: RegExp): boolean => files.some(({ path }) => pattern.test(path));
  const first = (claim: Claim): LanguageId | undefined =>
    Object.values(LANGUAGES).find(({ fragments }) => fragments?.claim(has) === claim)?.id;
  return first("certain") ?? first("likely") ?? first("possible");
}

/** A patch in no known language shows nothing of an API. */
export async function readFragments(patch: Patch, first: boolean, name?: string): Promise<Fragments> {
  const language = languageOfPatch(patch);
  const reader = language && LANGUAGES[language].fragments;
  if (!reader) return { before: emptySnapshot(UNKNOWN_LANGUAGE), after: emptySnapshot(UNKNOWN_LANGUAGE), doubts: [] };
  const files = patch.files.map(
    (file): PatchFile => (limitPassedBy(file) ? { ...file, hunks: [], unseen: true } : file),
  );
  const coverage = { ...patch.coverage, filesSeen: files.filter(({ unseen }) => !unseen).length };
  return reader.read({ ...patch, files, coverage }, first, name);
}
