import type { Snapshot } from "./snapshot.ts";

/** A release's files by path, with `/` between folders and without an archive's enclosing folder. */
export type Files = ReadonlyMap<string, Uint8Array>;

/** The shape in which a release came. */
export type Form = "wheel" | "sdist" | "git" | "folder";

/** What a reader makes of one release's files. */
export interface Reading {
  /** The package's name and version, where the files state them. */
  name?: string;
  version?: string;
  snapshot: Snapshot;
  /** Each names a file and what was wrong with it. */
  warnings: string[];
}

/** What is known of a stored release besides its API. */
export interface Release {
  version: string;
  form: Form;
  /** A hash of its files, to tell the same release from another with the same version. */
  digest: string;
  /** The name of the archive that it came in, without a folder. */
  archive?: string;
  /** The day it was published, as YYYY-MM-DD. */
  date?: string;
  /** Present where the publisher withdrew it: their reason, or the empty string. */
  yanked?: string;
}

/** Path → the SHA-256 of the file, in hex. */
export type Manifest = ReadonlyMap<string, string>;
