// What was read of other packages. Their texts lie among the package's own.
import { byText, groupBy } from "../../model/order.ts";
import type { DependencyRecord, Files, UsedDependency } from "../../model/release.ts";
import { isText } from "../../system/text.ts";
import type { DependencyFiles } from "./facts.ts";
import { buildManifest } from "./manifest.ts";

/** The three parts in which a release's dependencies are stored. */
export function splitDependencies(used: UsedDependency[]): {
  records?: DependencyRecord[];
  listings: Map<string, DependencyFiles>;
  texts: Files[];
} {
  const listings = new Map<string, DependencyFiles>();
  const texts: Files[] = [];
  // Two ranges may lead to one version.
  for (const [id, same] of groupBy(
    used.filter(({ files }) => files),
    formatId,
  )) {
    const all = same.flatMap(({ files }) => [...(files ?? [])]);
    // A reader needs no more of a binary file than its name.
    const read = new Map(
      all.flatMap(([path, bytes]) => (bytes ? [[path, isText(bytes) ? bytes : new Uint8Array()]] : [])),
    );
    const unread = [...new Map(all).keys()].filter((path) => !read.has(path)).sort(byText);
    listings.set(id, { read: buildManifest(read), unread });
    texts.push(read);
  }
  const records = used
    .map(({ name, range, version }) => ({ name, range, version }))
    .sort((a, b) => byText(a.name, b.name) || byText(a.range, b.range));
  return { records: records.length > 0 ? records : undefined, listings, texts };
}

/** The reverse. A file whose text is not kept counts as unread. */
export function joinDependencies(
  records: DependencyRecord[],
  listingOf: (id: string) => DependencyFiles,
  text: (hash: string) => Uint8Array | undefined,
): UsedDependency[] {
  return records.map((record) => {
    if (record.version === undefined) return record;
    const { read, unread } = listingOf(formatId(record));
    const paths = [...read.keys(), ...unread].sort(byText);
    return { ...record, files: new Map(paths.map((path) => [path, text(read.get(path) ?? "")])) };
  });
}

function formatId({ name, version }: DependencyRecord): string {
  return `${name}@${version}`;
}
