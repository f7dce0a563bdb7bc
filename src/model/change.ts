export type Severity = "breaking" | "caution" | "compatible";

export type EntryKind = "added" | "changed" | "deprecated" | "removed" | "docs" | "packaging";

/** Worst first. */
export const SEVERITIES: readonly Severity[] = ["breaking", "caution", "compatible"];

export function worstOf(severities: Iterable<Severity>): Severity {
  const present = new Set(severities);
  return SEVERITIES.find((severity) => present.has(severity)) ?? "compatible";
}

export function isAtLeast(severity: Severity, threshold: Severity): boolean {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(threshold);
}

/** Where a change is, in terms that lead to a page and an anchor. */
export interface Target {
  /** A symbol's id: in the new release where it is there, else in the old. */
  symbol: string;
  /** A field, method or enum value of the symbol. */
  member?: string;
  /** A parameter of that method, or with no `member`, of the function or constructor. */
  parameter?: string;
  /** The steps to a field written inline in the type of the last of those: see `nestedFields`. */
  field?: string[];
}

/** What one rule says of one subject. */
export interface Change {
  rule: string;
  subject: string;
  severity: Severity;
  /** Missing for packaging and for a namespace. */
  target?: Target;
  /** As code; for a docs change, as Markdown. */
  before?: string;
  after?: string;
  /** The subject that takes the place of a removed one. */
  successor?: string;
}

/** A piece of a sentence: plain words, or a name as code, which may lead to the reference. */
export type Phrase = string | { code: string; target?: Target; namespace?: string };

export type Sentence = Phrase[];

/** One thing that happened, with its echoes and siblings folded in. */
export interface Item {
  /** A fingerprint of what happened, which other changes to the release leave alone. */
  id: string;
  title: Sentence;
  severity: Severity;
  /** The main subject. */
  target?: Target;
  before?: string;
  after?: string;
  /** `before` and `after` are documentation, not code. */
  prose?: true;
  /** Markdown: the docs of what is new, or the author's word on a deprecation. Untrusted. */
  docs?: string;
  /** What came with it: "Later parameters of `Provider` moved…". */
  remarks: Sentence[];
  changes: Change[];
  /** Why the version number need not answer for it. */
  waiver?: Waiver;
  /** It is a break, and the release has written notes that never name it. */
  unannounced?: true;
}

export type Waiver =
  /** The reason is the maintainer's plain text. */
  | { kind: "accepted"; reason: string }
  /** `by` is a stability or a pattern of paths. */
  | { kind: "exempt"; by: string };

/** One line of the changelog. */
export interface Entry {
  /** That of its one item, or a fingerprint of those of all its items. */
  id: string;
  kind: EntryKind;
  severity: Severity;
  title: Sentence;
  /** What to do about it. */
  advice?: Sentence;
  /** The sections of written notes that tell how to migrate from it. */
  migrations?: Writing[];
  /** Its title counts its items, of which a few examples say enough. */
  sweep?: true;
  /** One, whose title the entry shares, or the several that its title sums up. */
  items: Item[];
}

/** A reason to look twice at a release. */
export interface Flag {
  id: string;
  message: string;
}

/** What people wrote of one release. */
export interface Writing {
  /** A note is the site owner's own. A changelog comes with the package, and is untrusted. */
  kind: "note" | "changelog";
  /** `null` for what is not yet released. */
  version: string | null;
  /** How messages name its file. */
  file: string;
  markdown: string;
}

/** All that is said of one edge between two releases. */
export interface Comparison {
  package: string | null;
  from: string | null;
  to: string | null;
  /** The whole API is new: there is no old release. */
  first: boolean;
  coverage: { complete: boolean; filesChanged: number; filesSeen: number };
  flags: Flag[];
  /** In reading order: see `sectionsOf`. */
  entries: Entry[];
  /** Notes first, then newest first. Missing where nothing is known to be written, so that no break is unannounced. */
  written?: Writing[];
}
