import type { Comparison, Sentence } from "../../model/change.ts";
import type { Snapshot } from "../../model/snapshot.ts";

/** What is known of an edge besides its entries. Paths are all of a release's, or those that a patch names. */
export interface ReleaseFacts {
  oldPaths: string[];
  newPaths: string[];
  before: Snapshot;
  after: Snapshot;
  /** The publisher's reason for withdrawing the new release, which may be empty. */
  yanked?: string;
  /** The message with which its registry warns of the new release, which may be empty. */
  deprecated?: string;
}

/** A reason to look twice at a release. It states a fact, and passes no verdict on intent. */
export interface FlagRule {
  id: string;
  /** A word or two, for a list of releases. */
  label: string;
  /** The reason, if it holds. */
  raise(comparison: Comparison, evidence: ReleaseFacts): Sentence | undefined;
}
