import type { Snapshot } from "./snapshot.ts";

/** A release's files by path, with `/` between folders and without an archive's enclosing folder. */
export type Files = ReadonlyMap<string, Uint8Array>;

/** The shape in which a release came. A `tarball` is npm's. */
export type Form = "wheel" | "sdist" | "tarball" | "git" | "folder" | "patch";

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
  /** Present where its registry warns those who install it: the publisher's message, or the empty string. */
  deprecated?: string;
  /** Its number is above that of the release which its registry calls the latest. */
  pastLatest?: true;
  /** Only in the form `patch`: how much of its API is stored. Missing: none. See `computeExtent`. */
  api?: "whole" | "partial";
  /** The revision of the reader that read it. Missing: 1. */
  reader?: number;
  /** The other packages that its API reaches into, sorted. */
  dependencies?: DependencyRecord[];
  /** The patches that end in it, latest start first. They stay when the release itself arrives. */
  patches?: PatchRecord[];
}

export interface DependencyRecord {
  name: string;
  range: string;
  /** The one that was read. Missing where none could be had. */
  version?: string;
}

/** What a reader took from a dependency. */
export interface UsedDependency extends DependencyRecord {
  /** Every path in it, with the bytes of those that were read. */
  files?: ReadonlyMap<string, Uint8Array | undefined>;
}

/** Readings of different revisions differ by our progress too, so they are never compared. */
export function revisionOf({ reader = 1 }: Pick<Release, "reader">): number {
  return reader;
}

/** A stored patch. */
export interface PatchRecord {
  /** Missing for a first release. */
  from?: string;
  /** The hashes that name its two files under `patches/`. */
  patch: string;
  fragments: string;
  /** A hash of the old release, where the fragments were read with its files at hand. */
  base?: string;
  /** The revision of the reader that read the fragments. Missing: 1. */
  reader?: number;
}

/**
 * How much of a release's API its snapshot holds. `partial` is a first release that was read from a page: what it
 * lacks is unknown. With `none` the snapshot is empty and says nothing, so histories and references must skip it.
 */
export type Extent = "whole" | "partial" | "none";

export function computeExtent({ form, api }: Release): Extent {
  return form === "patch" ? (api ?? "none") : "whole";
}

/** Path → the SHA-256 of the file, in hex. */
export type Manifest = ReadonlyMap<string, string>;

/** A wheel's metadata folders carry the version in their names, but hold the same files from release to release. */
export function versionlessPath(path: string): string {
  return path.replace(/^[^/]+\.(dist-info|data)\//, ".$1/");
}

/** Whether a file is named as machine code is. */
export function isNativeName(path: string): boolean {
  return /\.(so(\.\d+)*|pyd|dll|dylib|exe|node|wasm)$/i.test(path);
}
