// Which language's reader takes a release's files.
import { LANGUAGES } from "../../languages/index.ts";
import { limitProblem } from "../../model/limits.ts";
import { memoized } from "../../model/memoized.ts";
import { Problem } from "../../model/problem.ts";
import type { Files, UsedDependency } from "../../model/release.ts";
import type { LanguageId } from "../../model/snapshot.ts";
import { createFinders, type Finders } from "../../sources/dependency.ts";
import type { Opened, SourceOptions } from "../../sources/source.ts";
import type { Claim, Identity, Reader } from "../language.ts";
import { type ReadRelease, readWithDependencies } from "./dependencies.ts";

/** The readers of one run. Releases that the same one reads share the work on what did not change. */
export interface Readers {
  of(language: LanguageId): Promise<Reader>;
  finders: Finders;
}

/** `folder` is where the registries' settings are looked for. Without options, no registry is asked. */
export function createReaders(options?: Pick<SourceOptions, "folder" | "log">): Readers {
  return { of: memoized((language: LanguageId) => LANGUAGES[language].reader()), finders: createFinders(options) };
}

/** Loads no reader after the first that is certain. */
async function detectLanguage(files: Files, origin: string, readers: Readers): Promise<LanguageId> {
  const first: Partial<Record<Claim, LanguageId>> = {};
  for (const { id } of Object.values(LANGUAGES)) {
    const claim = (await readers.of(id)).claim(files, origin);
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
  return readers.of(language ?? (await detectLanguage(files, origin, readers)));
}

/** Reads a release's API, and logs what had to be left out. `known` dependencies go before any other. */
export async function readRelease(
  opened: Omit<Opened, "form"> & { known?: UsedDependency[] },
  origin: string,
  log: (line: string) => void,
  readers = createReaders(),
): Promise<ReadRelease> {
  const warn = (warning: string): void => log(`warning: ${origin}: ${warning}`);
  opened.warnings.forEach(warn);
  const language = opened.language ?? (await detectLanguage(opened.files, origin, readers));
  const find = readers.finders(LANGUAGES[language].ecosystem?.registry, opened);
  const reading = await readWithDependencies(
    await readers.of(language),
    opened.files,
    origin,
    find,
    opened.known,
  ).catch((error: unknown) => {
    throw limitProblem(error, origin) ?? error;
  });
  reading.warnings.forEach(warn);
  return reading;
}

export async function identify(files: Files, origin: string): Promise<Identity & { language: LanguageId }> {
  const readers = createReaders();
  const language = await detectLanguage(files, origin, readers);
  return { ...(await readers.of(language)).identify(files, origin), language };
}
