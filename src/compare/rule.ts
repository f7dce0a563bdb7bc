import type { EntryKind, Sentence } from "../model/change.ts";
import type { Delta, DeltaOf, Facet } from "./delta.ts";
import type { Edge } from "./edge.ts";
import type { SubjectPhrase, Verdict } from "./verdict.ts";

export interface Rule<F extends Facet = Facet> {
  /** Also the name of its file and of its fixture. Reports carry it, so it never changes. */
  id: string;
  facet: F;
  kind: EntryKind;
  /** Rules with one topic speak of one change when they fire on siblings. By default, the facet. */
  topic?: string;
  /** For the rules page, as Markdown: the severity in a few words, and what the rule looks for and why. */
  verdict: string;
  explanation: string;
  /** For each delta, the first rule of the list that answers is the one that counts. */
  judge(delta: DeltaOf<F>, edge: Edge): Verdict | undefined;
  /** The title for many different edits at once. A rule without one never has them summed up. */
  summary?(subject: SubjectPhrase): Sentence;
}

/** A change, with all that is needed to group and word it. */
export interface Finding extends Verdict {
  rule: Rule;
  delta: Delta;
  /** It would be breaking if its subject were not internal. */
  lowered?: true;
}
