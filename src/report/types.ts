// The JSON reports. Programs rely on each field: add to them, and never rename or remove one.
// This file imports nothing, since its declarations are shipped alone.

export type Severity = "breaking" | "caution" | "compatible";

/** What one rule says of one subject. */
export interface ReportChange {
  rule: string;
  /** The path that a user writes, then the member. */
  subject: string;
  severity: Severity;
  /** On each breaking change: whether a program can fail when it runs, or only a type checker objects. */
  breaks?: "runtime" | "types";
  /** The subject can be imported, but there is evidence that it is not meant for users. */
  internal?: true;
  before?: string;
  after?: string;
  /** The subject that takes the place of a removed or deprecated one. */
  successor?: string;
  /** Writing the successor where the subject stood keeps what a program does. */
  certain?: true;
  /** A removed parameter had no effect, so its argument can be dropped. */
  ignored?: true;
  /** The whole deprecation notice, as Markdown, and the release that brought it where that is known. */
  notice?: { since?: string; text: string };
  /** What `check.accept` in the config takes. Changes with one cause share it. */
  fingerprint: string;
  /** Why the version number need not answer for it. */
  waiver?: { kind: "accepted"; reason: string } | { kind: "exempt"; by: string };
  /** It is a break, and the release has written notes that never name it. */
  unannounced?: true;
}

/** One line of the release notes. */
export interface ReportEntry<Change = ReportChange> {
  id: string;
  kind: "added" | "changed" | "deprecated" | "removed" | "docs" | "packaging";
  /** That of its worst change. */
  severity: Severity;
  /** On each breaking entry: `runtime` if any of its changes is. */
  breaks?: "runtime" | "types";
  /** All its changes are internal. */
  internal?: true;
  title: string;
  advice?: string;
  unannounced?: true;
  changes: Change[];
}

export interface DiffReport<Change = ReportChange> {
  format: 1;
  package: string | null;
  from: string | null;
  to: string | null;
  coverage: { complete: boolean; filesChanged: number; filesSeen: number };
  /** Some entry is breaking. With incomplete coverage, false means that none was seen. */
  breaking: boolean;
  /** Reasons to look twice at the release. */
  flags: { id: string; message: string }[];
  entries: ReportEntry<Change>[];
}

export interface CheckReport
  extends DiffReport<ReportChange & { standing: "break" | "feature" | "fix" | "caution" | "waived" | "lowered" }> {
  check: {
    passed: boolean;
    message: string;
    needed: "major" | "minor" | "patch" | "none";
    made: "major" | "minor" | "patch" | "none" | "pre-release" | "date" | "backwards" | "unnumbered";
    neededVersion: string | null;
    /** Where the old release is from, if the caller did not name it. */
    baseline: string | null;
    /** The accepted fingerprints that let nothing through. */
    stale: { id: string; reason: string; acceptedFor?: string }[];
  };
}

export interface ImpactReport extends DiffReport {
  /** The lines that the upgrade touches. `entry` is an entry's id. */
  hits: {
    file: string;
    line: number;
    entry: string;
    certain: boolean;
    severity: Severity;
    subject: string;
    /** `--fix` would mend it. */
    fixable?: true;
    /** `--fix` has. `line` is where it was before that. */
    fixed?: true;
  }[];
}
