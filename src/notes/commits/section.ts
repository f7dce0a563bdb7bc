// The next section of a changelog: what people wrote, the commits and the API's changes, each told once.
import type { Bullet, Comparison, Entry, Item } from "../../model/change.ts";
import type { Reference } from "../../model/commit.ts";
import { distinct, groupBy } from "../../model/order.ts";
import { sentenceText } from "../../model/sentence.ts";
import type { Ends } from "../../model/snapshot.ts";
import { mentionsIn } from "../written/mentions.ts";
import { isNamed } from "../written/naming.ts";
import { CATEGORIES, type Category, classifyLabel, classifySentence, isChore, isGeneralLabel } from "./categories.ts";
import type { Contribution } from "./contributions.ts";

/** A point that somebody wrote for the next release. */
export interface Point extends Pick<Bullet, "text" | "markdown" | "heading"> {
  /** It stands in the changelog already, and not in a fragment. */
  isFiled: boolean;
  /** The commit that added it. */
  sha?: string;
}

/** One bullet. */
export interface Line {
  category: Category;
  /** A person's words, with backticks around code. Untrusted. */
  words?: string;
  entries: Entry[];
  references: Reference[];
  /** It is a break, and nothing that people wrote says so. */
  unadmitted?: true;
  isFiled?: true;
}

export interface SectionInput {
  comparison: Comparison;
  ends: Ends;
  points: Point[];
  contributions: Contribution[];
  blame(item: Item, entry: Entry): string | undefined;
}

export interface Section {
  lines: Line[];
  /** What no line tells. */
  chores: Contribution[];
  /** The contributions that made each entry. */
  makers: ReadonlyMap<Entry, Contribution[]>;
}

const ORDER = Object.keys(CATEGORIES) as Category[];

export function buildSection({ comparison, ends, points, contributions, blame }: SectionInput): Section {
  const bySha = new Map(contributions.flatMap((one) => one.commits.map(({ sha }) => [sha, one] as const)));
  const entries = comparison.entries.filter(({ kind, internal }) => kind !== "docs" && !internal);
  const makers = new Map(
    entries.map((entry) => [entry, distinct(entry.items.flatMap((item) => bySha.get(blame(item, entry) ?? "") ?? []))]),
  );
  const makersOf = (entry: Entry): Contribution[] => makers.get(entry) ?? [];
  const told = new Set<Contribution | Entry>();

  const written = points.map((point): Line => {
    const own = listTold(point, contributions, bySha);
    const mentions = mentionsIn([point.markdown]);
    const isTold = (entry: Entry): boolean =>
      point.text.includes(sentenceText(entry.title)) ||
      ((own.length === 0 || makersOf(entry).length === 0 || makersOf(entry).some((one) => own.includes(one))) &&
        entry.items.every((item) => isNamed(item, mentions, ends)));
    const named = entries.filter((entry) => !told.has(entry) && isTold(entry));
    const all = distinct([...own, ...named.flatMap((entry) => makersOf(entry).slice(0, 1))]);
    for (const one of [...all, ...named]) told.add(one);
    const stated = point.heading && !isGeneralLabel(point.heading) ? classifyLabel(point.heading) : undefined;
    const category = named.some(({ severity }) => severity === "breaking")
      ? "breaking"
      : (stated ?? classifySentence(point.text));
    return { category, words: point.text, entries: [], references: all, ...(point.isFiled && { isFiled: true }) };
  });

  // What else came with a point's commit is part of that point. A break keeps a line of its own.
  for (const entry of entries.filter((one) => !told.has(one) && one.severity !== "breaking")) {
    const line = written.find(({ references }) => references.some((one) => one === makersOf(entry)[0]));
    if (line?.entries.push(entry)) told.add(entry);
  }

  const isAdmitted = (entry: Entry): boolean => {
    const own = makersOf(entry);
    return own.some(({ breaking }) => breaking !== undefined) || own.some((one) => admits(one, entry, ends));
  };
  const left = groupBy(
    entries.filter((entry) => !told.has(entry)),
    (entry) => makersOf(entry)[0],
  );
  const linesOf = (own: Entry[], by?: Contribution): Line[] => {
    const byCategory = groupBy(own, (entry) => categorise(entry, by));
    const groups = ORDER.flatMap((category) =>
      byCategory.has(category) ? [[category, byCategory.get(category) ?? []] as const] : [],
    );
    const lead =
      by && !told.has(by) && !isChore(by.kind)
        ? byCategory.has("breaking") || !byCategory.has(by.kind)
          ? groups[0]?.[0]
          : by.kind
        : undefined;
    return groups.flatMap(([category, members]) =>
      (category === lead ? [members] : members.map((entry) => [entry])).map(
        (some): Line => ({
          category:
            category === lead && (by?.kind === "breaking" || (by?.kind === "security" && category !== "breaking"))
              ? by.kind
              : category,
          words: category === lead && by ? formatWords(by) : undefined,
          entries: some,
          references: distinct(some.flatMap(makersOf)),
          ...(category === "breaking" && !some.every(isAdmitted) && { unadmitted: true }),
        }),
      ),
    );
  };
  const derived = [...left].flatMap(([by, own]) => linesOf(own, by));
  const untold = contributions.filter((one) => !told.has(one) && !left.has(one));
  const plain = untold.flatMap((one): Line[] =>
    isChore(one.kind) || !one.title
      ? []
      : [{ category: one.kind, words: formatWords(one), entries: [], references: [one] }],
  );
  const repeats = groupBy(plain.toReversed(), ({ category, words }) => `${category} ${words}`);
  const merged = [...repeats.values()].map((same) => ({
    ...same[0],
    references: same.flatMap(({ references }) => references),
  }));
  return {
    lines: [...written, ...derived, ...merged].sort((a, b) => ORDER.indexOf(a.category) - ORDER.indexOf(b.category)),
    chores: untold.filter(({ kind, title }) => isChore(kind) || !title),
    makers,
  };
}

/** The contributions that a point names by number or by id, or that brought it. */
function listTold({ markdown, sha }: Point, all: Contribution[], bySha: Map<string, Contribution>): Contribution[] {
  const numbers = new Set(
    [...markdown.matchAll(/(?:[#!]|\/pull\/|\/merge_requests\/|[:{]pr[:}]`)(\d+)/g)].map(([, digits]) =>
      Number(digits),
    ),
  );
  const ids = new Set(markdown.match(/\b[\da-f]{7}(?=[\da-f]{0,57}\b)/g));
  const named = all.filter(
    (one) =>
      numbers.has(one.pull ?? -1) ||
      ids.has(one.sha.slice(0, 7)) ||
      (one.title.length > 12 && markdown.includes(one.title)),
  );
  return named.length > 0 ? named : [bySha.get(sha ?? "") ?? []].flat();
}

/** Whether a commit's own words name a break, and speak of something going or changing. */
export function admits({ commits }: Pick<Contribution, "commits">, entry: Entry, ends: Ends): boolean {
  const text = commits.map(({ subject, body }) => `${subject}\n${body}`).join("\n\n");
  const mentions = mentionsIn([text]);
  return (
    /remov|renam|drop|delet|replac|requir|no longer|break/i.test(text) &&
    entry.items.some((item) => isNamed(item, mentions, ends))
  );
}

function categorise({ severity, kind }: Entry, by: Contribution | undefined): Category {
  if (severity === "breaking") return "breaking";
  if (kind === "added" || kind === "deprecated" || kind === "removed") return kind;
  return by?.kind === "fixed" ? "fixed" : "changed";
}

function formatWords({ title, scope, breaking }: Contribution): string {
  const words = /^[a-z]+ /.test(title) ? `${title[0]?.toUpperCase()}${title.slice(1)}` : title;
  return `${scope ? `${scope}: ${title}` : words}${breaking ? `. ${breaking}` : ""}`.replace(/(?<!\.)\.$/, "");
}
