// What the guide's page and its worker say to each other.
import type { Run } from "../text/word-diff.ts";
import type { Link, Mark, Span } from "../views/parts.ts";

/** What the build tells the page. */
export interface Setup {
  base: string;
  slug: string;
  name: string;
  /** The URL of the folder of the package's files, and the name of their index. */
  folder: string;
  index: string;
  worker: string;
  /** Those with a whole API, oldest first. `reach` is the newest that can be had from one with no break. */
  releases: { version: string; href: string; prerelease: boolean; reach?: string }[];
  /** Where an upgrade leads, unless the reader says otherwise. */
  newest: string;
  /** The stored releases that lack a whole API. */
  partial: string[];
}

/** The empty string lets everything through. */
export interface Filters {
  namespace: string;
  severity: string;
  stability: string;
}

export interface Question extends Filters {
  setup: Setup;
  from: string;
  to: string;
}

export interface GuideItem {
  /** Missing where it is the entry's own. */
  title?: Span[];
  origins: Link[];
  before?: string;
  after?: string;
  edit?: Run[];
  docs?: Span[];
  /** Its notice and its own advice too. */
  remarks: Span[][];
}

export interface GuideEntry {
  anchor: string;
  marks: Mark[];
  title: Span[];
  origins: Link[];
  subjects?: Span[];
  /** What its items have to say, each thing once. */
  rows: Span[][];
  example?: { before: string; after: string };
  quote?: Span[];
  advice?: Span[];
  /** The edit that all the items have in common, which they then leave out. */
  shared?: GuideItem;
  items: GuideItem[];
  changes: { subject: Span; rule: Link; marks: Mark[] }[];
}

export interface Guide {
  summary: string;
  flags: Span[][];
  /** Where the unfiltered guide has changes. */
  namespaces: string[];
  filtered: boolean;
  downgrade: boolean;
  sections: { id: string; title: string; entries: GuideEntry[] }[];
  /** The maintainers' points on each release of the range, newest first. */
  written: { version: string; points: Span[][] }[];
  markdown: string;
  json: string;
}

export type Answer = { turn: number } & ({ guide: Guide } | { failure: string });
