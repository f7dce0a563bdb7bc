import { type Directory, type Posting, type Result, type ResultKind, shardFile, spellingsFile } from "./format.ts";
import { bestFirst, listReadings, type Match, matchName, type Reading } from "./rank.ts";
import { oneTypoApart, SHORTEST_TYPO } from "./words.ts";

export interface NameIndex {
  directory: Directory;
  /** The value in one of its files. */
  load(file: string): Promise<unknown>;
}

export interface Query {
  text: string;
  package?: string;
  kind?: ResultKind;
  /** The slug of the package that is being read, which wins a tie. */
  near?: string;
  /** Makes no guess at a typo, as the reader is still typing. */
  literal?: true;
}

export interface Found {
  results: Result[];
  /** Nothing has the name as it was typed, and these are one typo away. */
  corrected: boolean;
}

/** A few letters may begin the keys of many shards. For each ten results a search reads this many, or one for a letter. */
const MOST_SHARDS = 4;

/** What has the query as a name, or as the start of one. It reads on until it has more than `wanted` results. */
export async function findNames(index: NameIndex, query: Query, wanted: number): Promise<Found> {
  const search = async (readings: Reading[]): Promise<Match[]> =>
    (await Promise.all(readings.map((reading) => findMatches(index, query, reading, wanted)))).flat();
  const readings = listReadings(query.text);
  const typed = await search(readings);
  if (typed.length || query.literal) return { results: bestFirst(typed), corrected: false };
  const guesses = await Promise.all(readings.map((reading) => findCorrections(index, reading)));
  const results = bestFirst(await search(guesses.flat()));
  return { results, corrected: results.length > 0 };
}

async function findMatches(index: NameIndex, query: Query, reading: Reading, wanted: number): Promise<Match[]> {
  const { starts } = index.directory;
  const first = Math.max(
    0,
    starts.findLastIndex((start) => start <= reading.key),
  );
  const most = (reading.key.length > 1 ? MOST_SHARDS : 1) * Math.ceil(wanted / 10);
  const end = Math.min(starts.length, first + (reading.corrected ? 1 : most));
  const matches: Match[] = [];
  for (let shard = first; shard < end; shard++) {
    // The first shard may hold only the first few keys that begin so, which is why a second is always read.
    const enough = shard > first + 1 && bestFirst(matches).length > wanted;
    if (enough || (shard > first && !starts[shard]?.startsWith(reading.key))) break;
    for (const posting of (await index.load(shardFile(index.directory, shard))) as Posting[]) {
      if ((query.kind && posting.kind !== query.kind) || (query.package && posting.package !== query.package)) continue;
      const match = matchName(posting, reading, query.text, query.near);
      if (match) matches.push(match);
    }
  }
  return matches;
}

async function findCorrections({ directory, load }: NameIndex, { key, qualifiers }: Reading): Promise<Reading[]> {
  if (key.length < SHORTEST_TYPO) return [];
  const lengths = directory.lengths.filter((length) => Math.abs(length - key.length) <= 1);
  const lists = await Promise.all(lengths.map((length) => load(spellingsFile(directory, length))));
  return (lists as string[][])
    .flat()
    .filter((spelling) => oneTypoApart(spelling, key))
    .map((spelling) => ({ key: spelling, qualifiers, corrected: true }));
}
