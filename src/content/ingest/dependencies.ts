// Gives a reader the other packages that it asks for, and notes what it takes from them.
import { distinct, groupBy } from "../../model/order.ts";
import { Problem } from "../../model/problem.ts";
import type { Files, Reading, UsedDependency } from "../../model/release.ts";
import type { Gap } from "../../model/snapshot.ts";
import type { FindDependency } from "../../sources/dependency.ts";
import type { LoadDependency, Reader } from "../language.ts";

export interface ReadRelease extends Reading {
  dependencies: UsedDependency[];
}

type Listing = NonNullable<UsedDependency["files"]>;

const MISSING = "this dependency could not be read";

/**
 * Reads a release. A dependency is taken from the `known` ones as long as they hold what the reader wants, and else
 * from `find`. One that cannot be had is a warning and a gap.
 */
export async function readWithDependencies(
  reader: Reader,
  files: Files,
  origin: string,
  find: FindDependency,
  known: UsedDependency[] = [],
): Promise<ReadRelease> {
  const used = new Map<string, UsedDependency>();
  const causes = new Map<string, string>();
  const tooShort = new Set<UsedDependency | undefined>();
  const loader =
    (findHere: FindDependency): LoadDependency =>
    async (name, range, { optional } = {}) => {
      const key = `${name} ${range}`;
      const stored = known.find((one) => one.name === name && one.range === range);
      try {
        const {
          version,
          files: all,
          find: findNext,
        } = stored?.version && stored.files
          ? { version: stored.version, files: stored.files, find: findHere }
          : await findHere(name, range);
        const earlier = used.get(key);
        const taken = earlier?.version === version && earlier.files instanceof Map ? earlier.files : listPaths(all);
        used.set(key, { name, range, version, files: taken });
        const take = (path: string): Uint8Array | undefined => {
          const bytes = all.get(path);
          if (bytes) taken.set(path, bytes);
          else if (all.has(path)) tooShort.add(stored);
          return bytes;
        };
        return { name, version, files: new WatchedFiles(all, take), load: loader(findNext) };
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        if (!optional) {
          causes.set(name, error.message);
          used.set(key, { name, range });
        }
        return { name, gap: buildGap(name) };
      }
    };
  const reading = await reader.read(files, origin, loader(find));
  const enough = known.filter((one) => !tooShort.has(one));
  if (enough.length < known.length) return readWithDependencies(reader, files, origin, find, enough);

  const dependencies = [...used.values()];
  if (causes.size === 0) return { ...reading, dependencies };
  const gaps = joinGaps([...reading.snapshot.gaps, ...[...causes.keys()].map(buildGap)]);
  const warnings = [
    ...reading.warnings.filter((warning) => !warning.includes(MISSING)),
    ...[...causes].map(([name, cause]) => `what the API takes from ${name} is unknown. ${cause}`),
  ];
  return { ...reading, snapshot: { ...reading.snapshot, gaps }, warnings, dependencies };
}

function listPaths(files: Listing): Map<string, Uint8Array | undefined> {
  return new Map([...files.keys()].map((path) => [path, undefined]));
}

function buildGap(name: string): Gap {
  return { file: name, reason: MISSING, paths: [] };
}

function joinGaps(gaps: Gap[]): Gap[] {
  return [...groupBy(gaps, ({ file, reason }) => `${file} ${reason}`).values()].map((same) => ({
    ...same[0],
    paths: distinct(same.flatMap(({ paths }) => paths)),
  }));
}

/** Files whose bytes all come through `get`, however they are asked for. */
class WatchedFiles implements Files {
  readonly #all: Listing;
  readonly get: Files["get"];

  constructor(all: Listing, get: Files["get"]) {
    this.#all = all;
    this.get = get;
  }
  get size(): number {
    return this.#all.size;
  }
  has = (path: string): boolean => this.#all.has(path);
  keys = (): MapIterator<string> => this.#all.keys();
  values = (): MapIterator<Uint8Array> => this.#whole().values();
  entries = (): MapIterator<[string, Uint8Array]> => this.#whole().entries();
  forEach: Files["forEach"] = (visit) => this.#whole().forEach(visit);
  [Symbol.iterator] = this.entries;

  #whole(): Files {
    return new Map([...this.keys()].map((path) => [path, this.get(path) ?? new Uint8Array()]));
  }
}
