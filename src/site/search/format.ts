// The index of names, as the build writes it and the browser reads it. It is private to the site, and may change.

/** What the reader can filter by. */
export type ResultKind = "symbol" | "member" | "release" | "guide";

/** One thing that a search can lead to. */
export interface Result {
  kind: ResultKind;
  name: string;
  /** What holds it: a namespace, a symbol's id or a guide's title. */
  owner: string;
  /** What it is, in a word or two. */
  label: string;
  /** The package's slug. Missing for a guide. */
  package?: string;
  /** Its URL, below the base. */
  path: string;
  /** Such as "removed in 2.0.0" or "beta". */
  mark?: string;
  /** Among equal matches, lower is likelier to be what the reader wants. From `GONE` on, it is not in the API today. */
  rank: number;
}

export const GONE = 100;

/** A result, filed under one key. */
export interface Posting extends Result {
  key: string;
  /** The other name that gave the key, with its owner: a twin, an alias, a wire name, or a name in a release entry. */
  via?: { name: string; owner: string };
  /** The key starts in the middle of a name. */
  inner?: true;
}

/** What a search loads first. Postings are sorted by key and cut into shards, with no key in two of them. */
export interface Directory {
  /** In the name of every other file, so that a cache never mixes two builds. */
  stamp: string;
  /** The first key of each shard. */
  starts: string[];
  /** For each of these lengths, a file lists the keys that have it. A typo changes a length by one at most. */
  lengths: number[];
  packages: { slug: string; name: string }[];
  kinds: ResultKind[];
}

export const DIRECTORY_FILE = "names.json";

// Both are gzipped JSON, as not every host compresses. No host takes their extension as a cue to unpack them.
export function shardFile({ stamp }: Directory, shard: number): string {
  return `names/${stamp}-${shard}.bin`;
}

export function spellingsFile({ stamp }: Directory, length: number): string {
  return `names/${stamp}-length-${length}.bin`;
}

/** A result, with the further names that lead to it. */
export interface Findable extends Result {
  others?: { name: string; owner: string }[];
  inherited?: true;
}
