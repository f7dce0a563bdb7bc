// The one place that knows which reader takes which files.

import { PYTHON } from "../../languages/python/reader/entry.ts";
import { SCHEMA } from "../../languages/schema/reader/entry.ts";
import { TYPESCRIPT } from "../../languages/typescript/reader/entry.ts";
import { limitProblem } from "../../model/limits.ts";
import type { Files, Reading } from "../../model/release.ts";
import type { LanguageId } from "../../model/snapshot.ts";
import type { Opened } from "../../sources/offer.ts";

/** What a release calls itself. */
export interface Identity {
  name?: string;
  version?: string;
}

export interface Reader {
  /** Whether the files are its to read. */
  claims(files: Files, origin: string): boolean;
  language(files: Files, origin: string): LanguageId;
  /** Costs far less than `read`. */
  identify(files: Files, origin: string): Identity;
  read(files: Files, origin: string): Promise<Reading>;
  /** Adds the files that these refer to. `load` takes a path from the release's folder, or a URL. */
  complete?(files: Files, origin: string, load: (address: string) => Promise<Uint8Array | undefined>): Promise<Files>;
}

/** The first that claims the files reads them. Code comes before schemas, which projects often hold too. */
const READERS: readonly Reader[] = [TYPESCRIPT, PYTHON, SCHEMA];

export function chooseReader(files: Files, origin: string): Reader {
  return READERS.find((reader) => reader.claims(files, origin)) ?? PYTHON;
}

export function readerFor({ files, isFromNpm }: Opened, origin: string): Reader {
  return isFromNpm ? TYPESCRIPT : chooseReader(files, origin);
}

/** Reads a release's API, and logs what the source or the reader had to leave out. */
export async function readRelease(opened: Opened, origin: string, log: (line: string) => void): Promise<Reading> {
  const warn = (warning: string): void => log(`warning: ${origin}: ${warning}`);
  opened.warnings.forEach(warn);
  const reading = await readerFor(opened, origin)
    .read(opened.files, origin)
    .catch((error: unknown) => {
      throw limitProblem(error, origin) ?? error;
    });
  reading.warnings.forEach(warn);
  return reading;
}

export function identify(files: Files, origin: string): Identity {
  return chooseReader(files, origin).identify(files, origin);
}
