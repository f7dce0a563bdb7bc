// The worker's side of `format.ts`: fetches files when they are needed, and rebuilds releases from them.

import type { Writing } from "../../model/change.ts";
import { distinct } from "../../model/order.ts";
import type { ApiSymbol, Member } from "../../model/symbol.ts";
import { compareVersions } from "../../model/version.ts";
import type { Edition } from "../../notes/entries/comparison.ts";
import {
  BODY_KEYS,
  type Index,
  type IndexedSymbol,
  mapDocs,
  type Note,
  type Runs,
  type Shard,
  textOf,
  valueAt,
} from "./format.ts";

/** Gives the JSON in one of the guide's files. */
export type Read = (file: string) => Promise<unknown>;

export interface Library {
  index: Index;
  symbols: ReadonlyMap<string, IndexedSymbol>;
  /** The notes on the package and on the loaded symbols, by subject. */
  notes: ReadonlyMap<string, Note[]>;
  /** The anchors on a loaded symbol's page. */
  anchorsOf(id: string): string[];
  /** What people wrote of the releases after one, up to another, newest first. */
  loadWritten(from: number, to: number): Promise<Writing[]>;
  loadSymbols(ids: Iterable<string>): Promise<void>;
  loadTexts(texts: Iterable<number>): Promise<void>;
  /**
   * Two releases, as far as they are loaded. A symbol that is the same in both is one object and only a head, until
   * its body is read. `missed` then gets its id if that body is not loaded.
   */
  editions(from: number, to: number, missed: Set<string>): [Edition, Edition];
}

export async function openLibrary(read: Read, indexFile: string): Promise<Library> {
  const index = (await read(indexFile)) as Index;
  const symbols = new Map(index.symbols.map((symbol) => [symbol.id, symbol]));
  const loaded = new Map<string, Shard["symbols"][number] & { members: Member[] }>();
  const notes = new Map<string, Note[]>();
  const textFiles = new Map<number, number>();
  const texts = new Map<number | undefined, string>();
  const done = new Set<string>();
  let written: [release: number, Writing][] = [];

  const addNotes = (list: Note[]): void => {
    for (const note of list) notes.set(note[2], [...(notes.get(note[2]) ?? []), note]);
  };
  addNotes(index.notes);

  async function load<T>(files: (string | undefined)[], keep: (data: T) => void): Promise<void> {
    const wanted = distinct(files).filter((file): file is string => file !== undefined && !done.has(file));
    await Promise.all(
      wanted.map(async (file) => {
        const data = (await read(file)) as T;
        if (!done.has(file)) keep(data);
        done.add(file);
      }),
    );
  }

  function bodyOf(id: string, place: number): Partial<ApiSymbol> | undefined {
    const { bodies, members = [] } = loaded.get(id) ?? {};
    const body = bodies?.[place];
    if (!body) return undefined;
    const listed = (places: number[]): Member[] => places.flatMap((one) => members[one] ?? []);
    const joined = {
      ...body,
      members: body.members && listed(body.members),
      signatures: body.signatures?.map((one) => ({ ...one, parameters: listed(one.parameters) })),
    };
    return mapDocs(joined, (token) => texts.get(textOf(token)) ?? token);
  }

  function symbolOf({ id, heads }: IndexedSymbol, [head, place]: [number, number], missed: Set<string>): ApiSymbol {
    const symbol = { id, ...heads[head] } as ApiSymbol;
    let body: Partial<ApiSymbol> | undefined;
    for (const key of BODY_KEYS) {
      const get = (): unknown => {
        body ??= bodyOf(id, place);
        if (!body) missed.add(id);
        return body?.[key];
      };
      Object.defineProperty(symbol, key, { get, enumerable: true });
    }
    return symbol;
  }

  function editionAt(release: number, own: Map<string, ApiSymbol>): Edition {
    const held = <T>(all: [string, Runs<T>][]): [string, T][] =>
      all.flatMap(([id, runs]): [string, T][] => {
        const value = valueAt(runs, release);
        return value === undefined ? [] : [[id, value]];
      });
    return {
      version: index.versions[release] ?? null,
      yanked: index.yanked[release] ?? undefined,
      manifest: new Map(held(index.files).map(([path, content]) => [path, String(content)])),
      snapshot: {
        language: index.language,
        symbols: own,
        namespaces: new Map(held(index.namespaces)),
        packaging: valueAt(index.packaging, release) ?? {},
        gaps: valueAt(index.gaps, release) ?? [],
      },
    };
  }

  return {
    index,
    symbols,
    notes,
    anchorsOf: (id) => loaded.get(id)?.anchors ?? [],
    async loadWritten(from, to) {
      await load<typeof written>([index.written], (list) => {
        written = list;
      });
      const within = written.filter(([release]) => release > from && release <= to).map(([, writing]) => writing);
      // A release's notes repeat those of its pre-releases.
      const each = new Map(within.map((writing) => [`${writing.kind} ${writing.version}`, writing]));
      return [...each.values()].sort((a, b) => compareVersions(b.version ?? "", a.version ?? ""));
    },
    loadSymbols: (ids) =>
      load<Shard>(
        [...ids].map((id) => index.shards[symbols.get(id)?.shard ?? -1]),
        (shard) => {
          for (const symbol of shard.symbols) loaded.set(symbol.id, { ...symbol, members: shard.members });
          for (const [text, file] of shard.texts) textFiles.set(text, file);
          addNotes(shard.notes);
        },
      ),
    loadTexts: (wanted) =>
      load<[number, string][]>(
        [...wanted].map((text) => index.texts[textFiles.get(text) ?? -1]),
        (list) => {
          for (const [text, docs] of list) texts.set(text, docs);
        },
      ),
    editions(from, to, missed) {
      const [before, after] = [new Map<string, ApiSymbol>(), new Map<string, ApiSymbol>()];
      for (const symbol of index.symbols) {
        const [was, now] = [valueAt(symbol.runs, from), valueAt(symbol.runs, to)];
        const old = was && symbolOf(symbol, was, missed);
        const next = String(was) === String(now) ? old : now && symbolOf(symbol, now, missed);
        if (old) before.set(symbol.id, old);
        if (next) after.set(symbol.id, next);
      }
      return [editionAt(from, before), editionAt(to, after)];
    },
  };
}
