import { gzipSync, strToU8 } from "fflate";
import { byText, distinct, groupBy } from "../../model/order.ts";
import { sha256 } from "../../system/hash.ts";
import { DIRECTORY_FILE, type Directory, type Findable, type Posting, shardFile, spellingsFile } from "./format.ts";
import { listTails, SHORTEST_TYPO, splitName } from "./words.ts";

/** About 6 kB once compressed. */
const SHARD_SIZE = 400;

/** A larger index gets larger shards, rather than more files. */
const MOST_SHARDS = 350;

/** The files of the index of names, by their paths below the search folder. */
export function nameIndexFiles(
  findables: Findable[],
  packages: Directory["packages"],
  shardSize = SHARD_SIZE,
): Map<string, Uint8Array> {
  const postings = findables.flatMap(buildPostings);
  const byKey = [...groupBy(postings, (posting) => posting.key)].sort(([a], [b]) => byText(a, b));
  const size = Math.max(shardSize, (2 * postings.length) / MOST_SHARDS);
  const shards: Posting[][] = [];
  for (const [, filed] of byKey) {
    const last = shards.at(-1);
    if (last && last.length + filed.length <= size) last.push(...filed);
    else shards.push(filed);
  }
  const guessable = byKey.filter(([key, filed]) => key.length >= SHORTEST_TYPO && filed.some(({ inner }) => !inner));
  const spellings = groupBy(
    guessable.map(([key]) => key),
    (key) => key.length,
  );
  const packed = shards.map(pack);
  const directory: Directory = {
    stamp: sha256(packed.map((bytes) => sha256(bytes)).join("")).slice(0, 8),
    starts: shards.map(([first]) => first?.key ?? ""),
    lengths: [...spellings.keys()],
    packages,
    kinds: distinct(findables.map(({ kind }) => kind)),
  };
  return new Map([
    [DIRECTORY_FILE, strToU8(JSON.stringify(directory))],
    ...packed.map((bytes, shard) => [shardFile(directory, shard), bytes] as const),
    ...[...spellings].map(([length, keys]) => [spellingsFile(directory, length), pack(keys)] as const),
  ]);
}

function buildPostings({ others = [], inherited: _, ...result }: Findable): Posting[] {
  // A release entry's own name is a sentence, and it is found by the names in it.
  const own = result.kind === "release" && others.length ? [] : distinct(splitName(result.name));
  const inner = result.kind === "symbol" || result.kind === "member" ? distinct(listTails(result.name)) : [];
  const fresh = others.filter(
    ({ name, owner }) => owner !== result.owner || splitName(name).join() !== splitName(result.name).join(),
  );
  return [
    ...own.map((key) => ({ key, ...result })),
    ...fresh.flatMap((via) => keysOf(via.name).map((key) => ({ key, ...result, via }))),
    ...inner.map((key): Posting => ({ key, ...result, inner: true })),
  ];
}

/** A dotted path is known by its end; `GET /pets/{id}` and `Route/v1` by any part. */
function keysOf(name: string): string[] {
  return name.includes("/") ? distinct(splitName(name)) : splitName(name).slice(-1);
}

function pack(value: unknown): Uint8Array {
  return gzipSync(strToU8(JSON.stringify(value)), { mtime: 0 });
}
