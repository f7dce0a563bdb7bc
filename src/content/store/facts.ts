import { isSameData } from "../../model/facts.ts";
import { memoized } from "../../model/memoized.ts";
import type { Manifest } from "../../model/release.ts";
import type { Gap, LanguageId, Namespace, Packaging, Snapshot } from "../../model/snapshot.ts";
import type { ApiSymbol } from "../../model/symbol.ts";
import { canonicalJson } from "./canonical.ts";
import { joinSymbol, type Parts, splitSymbol } from "./parts.ts";
import { inPieces, whole } from "./pieces.ts";

export const TOPICS = ["namespace", "symbol", "packaging", "gap", "file", "dependency"] as const;

export type Topic = (typeof TOPICS)[number];

/** One part of one thing, and the releases in which it held. */
export interface Fact {
  /** The file that stores it, under `api/`. */
  shard: string;
  /** It has one of these two, or both: see `dataOf` and `formatJson`. */
  value?: unknown;
  json?: string;
  /** One bit for each release. */
  held: bigint;
}

/** Topic → id → part → the values that the part has had. */
export type Facts = Record<Topic, Map<string, Map<string, Fact[]>>>;

export function noFacts(): Facts {
  return Object.fromEntries(TOPICS.map((topic) => [topic, new Map()])) as Facts;
}

export function addFact(facts: Facts, topic: Topic, id: string, part: string, fact: Fact): Fact {
  const parts = facts[topic].get(id) ?? new Map<string, Fact[]>();
  // Most parts have one value for ever, and `push` would make room for seventeen.
  facts[topic].set(id, parts.set(part, parts.get(part)?.concat(fact) ?? [fact]));
  return fact;
}

export function formatJson(fact: Fact): string {
  fact.json ??= canonicalJson(fact.value);
  return fact.json;
}

function dataOf(fact: Fact): unknown {
  if (fact.value === undefined) fact.value = JSON.parse(formatJson(fact));
  return fact.value;
}

/** The symbols of the release that was added last, with their facts. Most are the same in the next. */
export type Added = ReadonlyMap<string, { symbol: ApiSymbol; facts: Fact[] }>;

/** All that `api/` holds of one release. */
interface Held {
  snapshot: Snapshot;
  manifest: Manifest;
  /** By `name@version`. */
  dependencies: ReadonlyMap<string, DependencyFiles>;
}

/** The files of a dependency that were read, by their hashes, and the paths of the others. */
export interface DependencyFiles {
  read: Manifest;
  unread: string[];
}

export function addRelease(facts: Facts, bit: bigint, { snapshot, manifest, dependencies }: Held, last?: Added): Added {
  const add = (shard: string, topic: Topic, id: string, part: string, value: unknown): Fact => {
    const fact = factFor(facts, topic, id, part, shard, canonicalJson(value));
    fact.held |= bit;
    return fact;
  };
  for (const { id, ...namespace } of snapshot.namespaces.values()) add(shardOf(id), "namespace", id, "", namespace);
  const added = new Map<string, { symbol: ApiSymbol; facts: Fact[] }>();
  for (const [id, symbol] of inPieces(snapshot).symbols) {
    const old = last?.get(id);
    if (old && isSameData(old.symbol, symbol)) {
      for (const fact of old.facts) fact.held |= bit;
      added.set(id, { symbol, facts: old.facts });
    } else {
      const shard = shardOf(symbol.namespace);
      const parts = [...splitSymbol(symbol)].map(([part, value]) => add(shard, "symbol", id, part, value));
      added.set(id, { symbol, facts: parts });
    }
  }
  for (const [key, value] of Object.entries(snapshot.packaging)) {
    if (value !== undefined) add("+packaging.jsonl", "packaging", key, "", value);
  }
  for (const gap of snapshot.gaps) add("+packaging.jsonl", "gap", gap.file, "", gap);
  for (const [path, hash] of manifest) add("+files.jsonl", "file", path, "", hash);
  for (const [id, { read, unread }] of dependencies) {
    add("+dependencies.jsonl", "dependency", id, "", unread);
    for (const [path, hash] of read) add("+dependencies.jsonl", "dependency", id, path, hash);
  }
  return added;
}

/** Copies releases from other facts. Each pair is a release's bit there, and its bit here. */
export function copyReleases(facts: Facts, other: Facts, pairs: (readonly [bigint, bigint])[]): void {
  const heldHere = memoized((held: bigint) => pairs.reduce((all, [from, to]) => (held & from ? all | to : all), 0n));
  for (const topic of TOPICS) {
    for (const [id, parts] of other[topic]) {
      for (const [part, values] of parts) {
        for (const fact of values) {
          const held = heldHere(fact.held);
          if (held) factFor(facts, topic, id, part, fact.shard, formatJson(fact)).held |= held;
        }
      }
    }
  }
}

/** The one among a part's values that has this text. It is added if there is none. */
function factFor(facts: Facts, topic: Topic, id: string, part: string, shard: string, json: string): Fact {
  const values = facts[topic].get(id)?.get(part);
  const known = values?.find((each) => each.shard === shard && formatJson(each) === json);
  // Only the text is kept, since a reader's strings may be slices that keep whole source files alive.
  return known ?? addFact(facts, topic, id, part, { shard, value: undefined, json, held: 0n });
}

/** The hashes of the files of all releases, and of their dependencies. */
export function hashesIn(facts: Facts): Set<string> {
  const all = [...facts.file.values(), ...facts.dependency.values()].flatMap((parts) => [...parts.values()].flat());
  return new Set(all.flatMap((fact) => (fact.held ? [dataOf(fact)].filter((data) => typeof data === "string") : [])));
}

export function removeRelease(facts: Facts, bit: bigint): void {
  for (const topic of TOPICS) {
    for (const parts of facts[topic].values())
      for (const values of parts.values()) for (const fact of values) fact.held &= ~bit;
  }
}

function partsAt(parts: Map<string, Fact[]>, bit: bigint): Parts {
  const held: Parts = new Map();
  for (const [part, values] of parts) {
    const fact = values.find((value) => value.held & bit);
    if (fact) held.set(part, dataOf(fact));
  }
  return held;
}

export function symbolAt(id: string, parts: Map<string, Fact[]>, bit: bigint): ApiSymbol | undefined {
  return parts.get("")?.some((head) => head.held & bit) ? joinSymbol(id, partsAt(parts, bit)) : undefined;
}

export function snapshotAt(facts: Facts, language: LanguageId, bit: bigint, symbolOf = symbolAt): Snapshot {
  const symbols = new Map<string, ApiSymbol>();
  for (const [id, parts] of facts.symbol) {
    const symbol = symbolOf(id, parts, bit);
    if (symbol) symbols.set(id, symbol);
  }
  return whole({
    language,
    namespaces: new Map(wholeAt<Namespace>(facts, "namespace", bit).map(([id, rest]) => [id, { ...rest, id }])),
    symbols,
    packaging: packagingAt(facts, bit),
    gaps: wholeAt<Gap>(facts, "gap", bit).map(([, gap]) => gap),
  });
}

export function packagingAt(facts: Facts, bit: bigint): Packaging {
  return Object.fromEntries(wholeAt(facts, "packaging", bit));
}

export function manifestAt(facts: Facts, bit: bigint): Manifest {
  return new Map(wholeAt<string>(facts, "file", bit));
}

export function dependencyAt(facts: Facts, bit: bigint, id: string): DependencyFiles {
  const read = partsAt(facts.dependency.get(id) ?? new Map(), bit);
  const unread = (read.get("") ?? []) as string[];
  read.delete("");
  return { read: read as Manifest, unread };
}

/** One file can have several gaps. */
function wholeAt<T>(facts: Facts, topic: Topic, bit: bigint): [string, T][] {
  return [...facts[topic]].flatMap(([id, parts]) =>
    (parts.get("") ?? []).flatMap((fact): [string, T][] => (fact.held & bit ? [[id, dataOf(fact) as T]] : [])),
  );
}

/** Namespaces that differ only in case or odd characters share a file, which is safe on any file system. */
function shardOf(namespace: string): string {
  return `${namespace
    .toLowerCase()
    .replace(/[^a-z0-9_.-]+|^\.|^$/g, "_")
    .slice(0, 120)}.jsonl`;
}
