// Which language's reader takes a release's files.
import { LANGUAGES } from "../../languages/index.ts";
import { limitProblem } from "../../model/limits.ts";
import { memoized } from "../../model/memoized.ts";
import { Problem } from "../../model/problem.ts";
import type { Files, Reading } from "../../model/release.ts";
import type { LanguageId } from "../../model/snapshot.ts";
import type { Opened } from "../../sources/source.ts";
import type { Claim, Identity, Reader } from "../language.ts";

/** The readers of one run. Releases that the same one reads share the work on what did not change. */
export type Readers = (language: LanguageId) => Promise<Reader>;

export function createReaders(): Readers {
  return memoized((language: LanguageId) => LANGUAGES[language].reader());
}

/** Loads no reader after the first that is certain. */
async function detectLanguage(files: Files, origin: string, readers: Readers): Promise<LanguageId> {
  const first: Partial<Record<Claim, LanguageId>> = {};
  for (const { id } of Object.values(LANGUAGES)) {
    const claim = (await readers(id)).claim(files, origin);
    if (claim === "certain") return id;
    if (claim) first[claim] ??= id;
  }
  const language = first.likely ?? first.possible;
  if (language) return language;
  throw new Problem(`${origin} is in no language that changebook reads.`, "Check the path.");
}

export async function chooseReader(
  { files, language }: Pick<Opened, "files" | "language">,
  origin: string,
  readers = createReaders(),
): Promise<Reader> {
  return readers(language ?? (await detectLanguage(files, origin, readers)));
}

/** Reads a release's API, and logs what the source or the reader had to leave out. */
export async function readRelease(
  opened: Opened,
  origin: string,
  log: (line: string) => void,
  readers?: Readers,
): Promise<Reading> {
  const warn = (warning: string): void => log(`warning: ${origin}: ${warning}`);
  opened.warnings.forEach(warn);
  const reader = await chooseReader(opened, origin, readers);
  const reading = await reader.read(opened.files, origin).catch((error: unknown) => {
    throw limitProblem(error, origin) ?? error;
  });
  reading.warnings.forEach(warn);
  return reading;
}

export async function identify(files: Files, origin: string): Promise<Identity & { language: LanguageId }> {
  const readers = createReaders();
  const language = await detectLanguage(files, origin, readers);
  return { ...(await readers(language)).identify(files, origin), language };
}
