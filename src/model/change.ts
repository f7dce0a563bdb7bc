export type Severity = "breaking" | "caution" | "compatible";

/** Whom a break hits: a program when it runs, or only its type checker. */
export type Breaks = "runtime" | "types";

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

/** How much a change matters. An item or an entry has that of its worst change. */
export interface Gravity {
  severity: Severity;
  /** Present exactly where it is breaking. */
  breaks?: Breaks;
  /** Its subject can be imported, but is not meant for users. It is never breaking, and reports fold it away. */
  internal?: true;
}

export function worstGravity(parts: readonly Gravity[]): Gravity {
  const severity = worstOf(parts.map((part) => part.severity));
  if (severity !== "breaking")
    return parts.length > 0 && parts.every(({ internal }) => internal) ? { severity, internal: true } : { severity };
  return { severity, breaks: parts.some(breaksAtRuntime) ? "runtime" : "types" };
}

function breaksAtRuntime({ severity, breaks }: Gravity): boolean {
  return severity === "breaking" && breaks !== "types";
}

/** The entries that headlines count as breaks, and that the version number must answer for. */
export function listCountedBreaks({ entries, promisesTypes }: Pick<Comparison, "entries" | "promisesTypes">): Entry[] {
  return entries.filter((entry) => (promisesTypes ? entry.severity === "breaking" : breaksAtRuntime(entry)));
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
export interface Change extends Gravity {
  rule: string;
  subject: string;
  /** Missing for packaging and for a namespace. */
  target?: Target;
  /** As code; for a docs change, as Markdown. */
  before?: string;
  after?: string;
  /** The subject that takes the place of a removed or deprecated one. It is in the new release. */
  successor?: string;
  successorTarget?: Target;
  /** Writing the successor where the subject stood keeps what a program does, so a tool may make the edit. */
  certain?: true;
  /** The successor is another name for it, though it may not take every value or call that the old one took. */
  sameMeaning?: true;
  /** A removed parameter had no effect, so its argument can be dropped. */
  ignored?: true;
  notice?: Notice;
}

/** A deprecation, as its author announced it. */
export interface Notice {
  /** The release that deprecated it, where that is known. */
  since?: string;
  /** Whole, as Markdown. May be empty. Untrusted. */
  text: string;
}

/** A piece of a sentence: plain words, or a name as code, which may lead to the reference. */
export type Phrase = string | { code: string; target?: Target; namespace?: string };

export type Sentence = Phrase[];

/** One thing that happened, with its echoes and siblings folded in. */
export interface Item extends Gravity {
  /** A fingerprint of what happened, which other changes to the release leave alone. */
  id: string;
  title: Sentence;
  /** The main subject. */
  target?: Target;
  before?: string;
  after?: string;
  /** `before` and `after` are documentation, not code. */
  prose?: true;
  /** Markdown: the docs of what is new, or what a removed thing did. Untrusted. */
  docs?: string;
  /** On what is deprecated, or was before it went. */
  notice?: Notice;
  /** What to do, where its entry has no advice that holds for all its items. */
  advice?: Sentence;
  /** A use before and after, where the remedy is certain. */
  example?: { before: string; after: string };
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
export interface Entry extends Gravity {
  /** That of its one item, or a fingerprint of those of all its items. */
  id: string;
  kind: EntryKind;
  title: Sentence;
  /** All its subjects, where the title only counts some. Of an entry that is no break, the first few. */
  subjects?: Sentence;
  /** The higher, the likelier it is that users meet it. */
  prominence?: number;
  /** The maintainers' own words on it, on one line. Untrusted. */
  quote?: string;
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

/** One point of a writing: an item of a list without those nested in it, or a paragraph. */
export interface Bullet extends Pick<Writing, "kind" | "version"> {
  /** On one line, with backticks around code and no other markup. */
  text: string;
  /** The same with its markup. */
  markdown: string;
  /** The heading that it stands under. */
  heading?: string;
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
  /** Its users compile against its types, so a break of those alone counts against the version too. */
  promisesTypes?: true;
  /** In reading order: see `buildSections`. */
  entries: Entry[];
  /** Notes first, then newest first. Missing where nothing is known to be written, so that no break is unannounced. */
  written?: Writing[];
  /** Present where the maintainers' notes were looked for. `url` is where the package says that they are. Untrusted. */
  changelog?: { url?: string };
}
