import type { Breaks, Item, Sentence, Severity, Target } from "../model/change.ts";

/** The subjects of a title, of which there may be one or thousands, worded for use in a sentence. */
export interface SubjectPhrase {
  /** `all` is the names, "of" and the owners, so a title may put its verb between the two. */
  isSplit: boolean;
  /** It leaves out the paths to its fields, which `list` has. */
  isAbridged: boolean;
  /** Every subject, or the first `most` names and owners. */
  list(most: number): Sentence;
  /** "`Client`", "`timeout` of `Client.get` and `Client.put`", "12 parameters". */
  all: Sentence;
  /** Their names alone, without `owners`. */
  names: Sentence;
  /** The symbols or methods that they belong to; for symbols, their namespace. */
  owners: Sentence;
  /** What they are, in the singular: "parameter", "resource". */
  noun: string;
  /** "12 parameters", "3 resources". */
  count: string;
  /** Picks the form that agrees with `all` and `names`. */
  verb(one: string, many: string): string;
  /** Picks the form that agrees with `owners`. */
  ownersVerb(one: string, many: string): string;
}

/** What a rule makes of one delta. */
export interface Verdict extends Pick<Item, "notice" | "example"> {
  severity: Severity;
  /** Whom it hits, if it is breaking. By default, `runtime`. */
  breaks?: Breaks;
  /** There is evidence that the subject is not meant for users. Leave `severity` as it is: a break becomes a caution. */
  internal?: true;
  title(subject: SubjectPhrase): Sentence;
  /** Verdicts of one rule share a title only where this is equal. It must tell apart whatever their titles do. */
  edit?: string;
  /** The same edit to different names is still one thing, however few they are. */
  sweep?: true;
  before?: string;
  after?: string;
  /** Markdown for the entry to show. */
  docs?: string;
  advice?: Sentence;
  /** What takes the subject's place. Of a removal it is a guess from shapes, which `addAdvice` has the last word on. */
  successor?: {
    target: Target;
    /** The public path to reach it by, where that is not its id. */
    path?: string;
    certain?: true;
    sameMeaning?: true;
  };
  /** The new thing that has the shape of the removed one. Its coming is no news of its own. */
  renamedTo?: Target;
  /** Its title is about its own subject, and can be shared with no other. */
  alone?: true;
  /** The removals whose subjects start with this belong in its entry. */
  covers?: string;
  /** As `Change.ignored`. */
  ignored?: true;
}

export interface Successor<T> {
  next: T;
  /** It is new in this release, and the same thing under another name. */
  renamed: boolean;
}
