// What ingest and the store ask of a language.

import type { Fragments, Patch, PatchFile } from "../model/patch.ts";
import type { Files, Reading } from "../model/release.ts";
import type { Gap } from "../model/snapshot.ts";

export interface ContentLanguage {
  /** Raise it in each release whose reader gives another snapshot for the same files. Stored releases are then read again. */
  revision: number;
  /** Loads a new reader. It serves one run, and may remember the release that it read last. */
  reader(): Promise<Reader>;
  /** Without it, a patch shows an API only where it can be applied to a stored release. */
  fragments?: FragmentReader;
  /** One member's type can hold hundreds of fields, so the store cuts large ones into pieces. */
  hasLargeInlineTypes?: true;
}

/** How sure a language is that some files are its own. The surest gets them, and of equals the first in the registry. */
export type Claim = "certain" | "likely" | "possible";

/** What a release calls itself. */
export interface Identity {
  name?: string;
  version?: string;
}

export interface Reader {
  /** It is asked about other languages' releases too, so it loads no parser. */
  claim(files: Files, origin: string): Claim | undefined;
  /** Costs far less than `read`. */
  identify(files: Files, origin: string): Identity;
  read(files: Files, origin: string, loadDependency: LoadDependency): Promise<Reading>;
  /** Adds the files that these refer to. `load` takes a path from the release's folder, or a URL. */
  complete?(files: Files, load: (address: string) => Promise<Uint8Array | undefined>): Promise<Files>;
}

/**
 * Gives another package that the public API reaches into: what is installed beside a folder, and else the lowest
 * version that the range admits. `range` is as the package writes it, and empty for any. It never rejects. An
 * `optional` one is only a guess, so its absence is no warning and no gap.
 */
export type LoadDependency = (
  name: string,
  range: string,
  options?: { optional?: boolean },
) => Promise<LoadedDependency | MissingDependency>;

export interface LoadedDependency {
  name: string;
  version: string;
  /** Laid out as its archive is. Each file whose bytes are taken is stored with the release, so prefer `keys` and `get`. */
  files: Files;
  /** For its own dependencies. */
  load: LoadDependency;
  gap?: undefined;
}

export interface MissingDependency {
  name: string;
  files?: undefined;
  /** It is added to the snapshot, with a warning. The reader may add it too, with the paths that are now unknown. */
  gap: Gap;
}

export interface FragmentReader {
  /** `has` tells whether the patch has a file whose path matches. */
  claim(has: (path: RegExp) => boolean): Claim | undefined;
  /** The paths of the code that is read. */
  code: RegExp;
  /** The paths of the files in which a release describes itself. */
  metadata: RegExp;
  /** Those two hold the whole API, so it can be read though a bundle is cut short or left out. */
  needsNoOtherFiles?: true;
  /** The name of the file that says what its folder exports. */
  indexFile?: string;
  /** Whether a page dropped the indentation of an added file, where that has a meaning. */
  hasLostIndentation?(file: PatchFile): boolean;
  /** Loads its code at first use. `first`: the patch adds a first release. */
  read(patch: Patch, first: boolean, name?: string): Promise<Fragments>;
}
