// What a search of the user's code finds.
import { type Change, type Comparison, type Entry, isAtLeast, type Severity } from "../model/change.ts";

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
}

/** A break that a line only may meet weighs as a caution, as an unknown does in a comparison. */
function weighHit({ change, certain }: Hit): Severity {
  return change.severity === "breaking" && !certain ? "caution" : change.severity;
}

export function failsAt({ hits }: Impact, threshold: Severity): boolean {
  return hits.some((hit) => isAtLeast(weighHit(hit), threshold));
}
