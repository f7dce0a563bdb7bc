// What is worked out from two releases is kept, with the warnings that came with it.
import type { ListedRelease, SourceOptions } from "../../sources/source.ts";
import { cachedOnDisk } from "../../system/cache.ts";

type ListedPair = readonly [ListedRelease | undefined, ListedRelease | undefined];

/** `isFinal` is false where something could not be fetched now, which may be there the next time. */
type Work<T> = (options: SourceOptions, warnings: readonly string[]) => Promise<{ value: T; isFinal: boolean }>;

export async function cachedForPair<T>(
  kind: string,
  pair: ListedPair,
  options: SourceOptions,
  work: Work<T>,
): Promise<T> {
  const warnings: string[] = [];
  const log = (line: string): void => {
    if (line.startsWith("warning:")) warnings.push(line);
    options.log(line);
  };
  const result = await cachedOnDisk(
    buildKey(kind, pair, options),
    async () => ({ ...(await work({ ...options, log }, warnings)), warnings }),
    ({ isFinal }) => isFinal,
  );
  if (result.warnings !== warnings) for (const line of result.warnings) options.log(line);
  return result.value;
}

/** None where a source, such as a folder, cannot vouch for its files, or where they may refer to others. */
function buildKey(kind: string, pair: ListedPair, { name, references = "inside" }: SourceOptions): string | undefined {
  if (references !== "inside" || !pair.every((listed) => listed?.fingerprint)) return undefined;
  const sides = pair.map((listed) => ({
    ...listed,
    files: listed?.fingerprint?.(),
    hasOthers: Boolean(listed?.listOthers),
  }));
  return JSON.stringify([kind, name, sides]);
}
