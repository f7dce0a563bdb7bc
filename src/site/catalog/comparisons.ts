import { comparisonOf } from "../../changelog/stored.ts";
import type { Comparison } from "../../model/change.ts";
import type { StoredPackage } from "../../store/read.ts";
import { memoized } from "../text/memoized.ts";

/** A release's comparison with the one before it, or with the start of its patch, worked out once. */
export type Comparisons = (version: string) => Comparison;

export function comparisonsOf(stored: StoredPackage): Comparisons {
  return memoized((version) => comparisonOf(stored, version));
}
