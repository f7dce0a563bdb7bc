import type { StoredPackage } from "../../content/store/read.ts";
import type { Comparison } from "../../model/change.ts";
import { memoized } from "../../model/memoized.ts";
import { loadComparison } from "../../notes/entries/stored.ts";

/** A release's comparison with the one before it, or with the start of its patch, worked out once. */
export type Comparisons = (version: string) => Comparison;

export function buildComparisons(stored: StoredPackage): Comparisons {
  return memoized((version) => loadComparison(stored, version));
}
