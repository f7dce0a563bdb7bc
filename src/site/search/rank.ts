import { GONE, type Posting, type Result } from "./format.ts";
import { oneTypoApart, SHORTEST_TYPO, splitName } from "./words.ts";

/** One way to understand a query: its last part is looked up, and those before it narrow down what is found. */
export interface Reading {
  key: string;
  qualifiers: string[];
  /** The key is a guess at what was meant, so only whole keys match it. */
  corrected?: true;
}

export interface Match {
  result: Result;
  /** Compared from the left; lower is better. */
  score: number[];
}

/** `pod spec` may be the member `spec` of `Pod`, or the name `PodSpec`. */
export function listReadings(query: string): Reading[] {
  const spellings = new Set([query.replace(/\s+/g, ""), query].map((text) => splitName(text).join(" ")));
  return [...spellings].filter(Boolean).map((spelling) => {
    const qualifiers = spelling.split(" ");
    return { key: qualifiers.pop() ?? "", qualifiers };
  });
}

export function matchName(posting: Posting, reading: Reading, query: string, near?: string): Match | undefined {
  const whole = posting.key === reading.key;
  if (!whole && (reading.corrected || !posting.key.startsWith(reading.key))) return undefined;
  const { name, owner } = posting.via ?? posting;
  const own = splitName(name);
  const at = posting.inner ? own.length - 1 : own.lastIndexOf(posting.key);
  const before = [...splitName(posting.package ?? ""), ...splitName(owner), ...own.slice(0, at)];
  const slack = slackOf(reading.qualifiers, before);
  if (slack === undefined) return undefined;
  // `GRPCRoute` is only a part of the name `GRPCRoute/v1`.
  const covered = at === own.length - 1 && reading.qualifiers.length >= at;
  const score = [
    slack >= MISSPELT ? 1 : 0,
    tierOf(posting, whole, covered),
    posting.rank >= GONE ? 1 : 0,
    slack,
    posting.via ? 1 : 0,
    posting.rank,
    query.includes(name) ? 0 : 1,
    posting.package === near ? 0 : 1,
    whole && covered ? 0 : own.length,
    posting.key.length,
  ];
  return { result: posting, score };
}

/** The best first, and each place once. Ties keep the order of the index. */
export function bestFirst(matches: Match[]): Result[] {
  const sorted = matches.toSorted(({ score: a }, { score: b }) => {
    const at = a.findIndex((part, index) => part !== b[index]);
    return (a[at] ?? 0) - (b[at] ?? 0);
  });
  const places = new Map<string, Result>();
  for (const { result } of sorted) {
    // Several nested fields may share their parent's anchor.
    const place = result.kind === "member" ? `${result.path} ${result.owner} ${result.name}` : result.path;
    if (!places.has(place)) places.set(place, result);
  }
  return [...places.values()];
}

/** Exact names come first, then those that begin with the query, then those that hold it, then release entries. */
function tierOf({ kind, inner, via }: Posting, whole: boolean, covered: boolean): number {
  if (kind === "release" && via) return whole ? 7 : 9;
  if (inner) return whole && kind === "symbol" ? 6 : 8;
  if (whole && covered) return kind === "symbol" ? 0 : 2;
  if (whole) return kind === "symbol" ? 1 : 3;
  return kind === "symbol" ? 4 : 5;
}

const SKIPPED = 1;
const SHORTENED = 10;
const MISSPELT = 1000;

/** How loosely the qualifiers fit, in order, into the parts before a key: 0 if they are just those that precede it. */
function slackOf(qualifiers: string[], parts: string[]): number | undefined {
  let slack = 0;
  let end = parts.length;
  for (const qualifier of qualifiers.toReversed()) {
    const left = parts.slice(0, end);
    const fits: [number, number][] = [
      [left.lastIndexOf(qualifier), 0],
      // `ProviderArgs.context` is a member of the page `Provider`.
      [left.findLastIndex((part) => part.startsWith(qualifier) || isSiblingOf(qualifier, part)), SHORTENED],
      [qualifier.length < SHORTEST_TYPO ? -1 : left.findLastIndex((part) => oneTypoApart(part, qualifier)), MISSPELT],
    ];
    const [at, cost] = fits.find(([index]) => index >= 0) ?? [];
    if (at === undefined || cost === undefined) return undefined;
    slack += cost + (at < end - 1 ? SKIPPED : 0) + (cost === SHORTENED ? distance(qualifier, left[at] ?? "") : 0);
    end = at;
  }
  return slack;
}

function isSiblingOf(qualifier: string, part: string): boolean {
  return part.length >= SHORTEST_TYPO && qualifier.startsWith(part);
}

function distance(a: string, b: string): number {
  return Math.abs(a.length - b.length);
}
