import type { Comparison, Item, Sentence, Writing } from "../../model/change.ts";
import { distinct } from "../../model/order.ts";
import { counted } from "../../model/sentence.ts";
import { compareNumbers } from "../../model/version.ts";
import { isSameVersion } from "../../notes/written/attach.ts";
import { listWrittenPoints } from "../../report/compact.ts";
import { entryAnchorOf, type Scope } from "../catalog/links.ts";
import type { Html } from "../text/html.ts";
import { writingHtml } from "../written/html.ts";
import type { FlagView } from "./flags.ts";
import { type Mark, marksIf } from "./parts.ts";

/** What people wrote of a release, which leads its page. */
export interface WrittenView {
  notes: Html[];
  changelog: Html[];
  /** Set where the changelog is so long that it would bury the entries: what its fold says. */
  fold?: string;
  /** Of the versions between it and the one that it is compared with. */
  between: { title: string; html: Html }[];
  leftOut: number;
  /** Set where nothing that the maintainers wrote was found. */
  isMissing: boolean;
  /** Where the package says that its changelog is. */
  url?: string;
}

const MOST_BETWEEN = 20;
const MOST_OPEN_LINES = 40;

/** A pre-release with no words of its own has those of the release that it leads to. */
export function ownWritings({ written = [], to }: Comparison): Writing[] {
  const own = written.filter(({ version }) => version === null || isSameVersion(version, to));
  return own.length > 0
    ? own
    : written.filter(({ version }) => compareNumbers(version ?? "", to ?? "") === 0).slice(0, 1);
}

export function writtenView(scope: Scope, comparison: Comparison): WrittenView {
  const own = ownWritings(comparison);
  const others = (comparison.written ?? []).filter((writing) => !own.includes(writing));
  const ofKind = (kind: Writing["kind"], level: number): Html[] =>
    own.filter((writing) => writing.kind === kind).map((writing) => writingHtml(scope, writing, level));
  const lines = own.flatMap(({ kind, markdown }) => (kind === "changelog" ? markdown.split("\n").filter(Boolean) : []));
  const points = lines.filter((line) => /^[-*+] /.test(line)).length;
  const isLong = lines.length > MOST_OPEN_LINES && !comparison.first && comparison.entries.length > 0;
  return {
    fold: isLong ? (points > 1 ? `Show its ${counted(points, "point")}` : "Show it") : undefined,
    isMissing: !comparison.first && own.length + others.length === 0,
    url: comparison.changelog?.url,
    notes: ofKind("note", 2),
    changelog: ofKind("changelog", 3),
    between: others.slice(0, MOST_BETWEEN).map((writing) => ({
      title: `${writing.kind === "note" ? "Notes" : "Changelog"} for ${writing.version}`,
      html: writingHtml(scope, writing, 3),
    })),
    leftOut: Math.max(others.length - MOST_BETWEEN, 0),
  };
}

/** The first points of the maintainers' own notes, for a release at a glance. */
export function listOwnPoints(comparison: Comparison): Sentence[] {
  return listWrittenPoints({ ...comparison, entries: [], written: ownWritings(comparison) });
}

/** Says what the mark means, and leads to the first entry that has it. */
export function unannouncedFlags({ entries, written }: Comparison): FlagView[] {
  const silent = entries.filter(({ items }) => items.some(({ unannounced }) => unannounced));
  const [first] = silent;
  if (!first) return [];
  const isPartly = silent.some(({ items }) => !items.every(({ unannounced }) => unannounced));
  const lack = written?.length
    ? `the written notes do not name${isPartly ? " in full" : ""}`
    : "the changelog has no word of";
  const breaks = { text: counted(silent.length, "breaking change"), href: `#${entryAnchorOf(first.id)}` };
  return [{ label: "unannounced", reason: [{ text: "The code shows " }, breaks, { text: ` that ${lack}.` }] }];
}

/** The marks that hold for all of some items. */
export function standingMarks(items: Item[]): Mark[] {
  const all = (holds: (item: Item) => unknown): boolean => items.length > 0 && items.every(holds);
  return [
    ...marksIf(
      all(({ unannounced }) => unannounced),
      "unannounced",
      "warning",
    ),
    ...marksIf(
      all(({ waiver }) => waiver?.kind === "accepted"),
      "accepted",
      "strong",
    ),
    ...marksIf(
      all(({ waiver, severity }) => waiver?.kind === "exempt" && severity === "breaking"),
      "unstable API",
    ),
  ];
}

export function listReasons(items: Item[]): string[] {
  return distinct(items.flatMap(({ waiver }) => (waiver?.kind === "accepted" ? waiver.reason : [])));
}
