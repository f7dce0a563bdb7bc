// What a search of the user's code finds.

import { type Change, type Comparison, type Entry, isAtLeast, type Sentence, type Severity } from "../model/change.ts";
import type { Span } from "./form.ts";

/** A line that an entry affects. */
export interface Hit {
  /** As the user would write it. */
  file: string;
  /** Absolute. */
  path: string;
  line: number;
  entry: Entry;
  /** The worst of the entry's changes that the line meets. */
  change: Change;
  /** The name was resolved, and the use surely meets the change. */
  certain: boolean;
  /** The line itself. */
  text: string;
  /** Where the value that the line passes on is written. */
  origin?: { file: string; line: number };
  /** Where that of the entry does not suit the line. */
  advice?: Sentence;
  /** `--fix` has a certain edit for each use on the line that meets the entry. */
  fixable?: true;
}

/** Its offsets are in the file's text, without a byte order mark and with LF line ends. */
export interface Edit extends Span {
  path: string;
  text: string;
}

export interface Impact {
  comparison: Comparison;
  /** By file and line. */
  hits: Hit[];
  /** Breaks and cautions that concern a whole project or cluster, not a line. */
  general: Entry[];
  /** The other breaks that have no hit. */
  untouched: Entry[];
  /** `using`: those that use the package at all. `faulty`: those that could not be read in full. */
  files: { noun: string; read: number; using: number; faulty: number };
  edits: Edit[];
  /** The fixable hits are mended on disk. */
  isFixed?: true;
}

/** A break that a line only may meet weighs as a caution, as an unknown does in a comparison. */
function weighHit({ change, certain }: Hit): Severity {
  return change.severity === "breaking" && !certain ? "caution" : change.severity;
}

export function failsAt({ hits, isFixed }: Impact, threshold: Severity): boolean {
  return hits.some((hit) => !(isFixed && hit.fixable) && isAtLeast(weighHit(hit), threshold));
}

/** What becomes of one of a project's dependencies. */
export type PackageUpgrade =
  | { package: string; error: string }
  | {
      package: string;
      impact: Impact;
      /** Where the release compared touches a line: the newest one before it that was found to touch none. */
      harmless?: string;
      /** Those of the project's package manager. */
      commands: string[];
    };

export interface ProjectUpgrade {
  packages: PackageUpgrade[];
  /** How many dependencies have no newer release, or did not change. */
  current: number;
}
