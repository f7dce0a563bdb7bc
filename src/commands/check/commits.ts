// The breaks that the commits of a pull request own up to.
import type { Comparison } from "../../model/change.ts";
import type { Ends } from "../../model/snapshot.ts";
import { createBlamer, listFilesOf } from "../../notes/commits/blame.ts";
import { buildHistory } from "../../notes/commits/contributions.ts";
import { admits } from "../../notes/commits/section.ts";
import { readHunks, readLog, resolveCommit } from "../../sources/git/log.ts";

/** Takes the mark off each unannounced break that a commit between `base` and the working tree admits. */
export async function withAdmissions(
  comparison: Comparison,
  ends: Ends,
  folder: string,
  base: string,
): Promise<Comparison> {
  const repository = { folder, origin: folder };
  const [from, head] = await Promise.all(
    [base, "HEAD"].map((ref) => resolveCommit(repository, ref).catch(() => undefined)),
  );
  const silent = comparison.entries.flatMap(({ items }) => items.filter(({ unannounced }) => unannounced));
  if (!from || !head || silent.length === 0) return comparison;
  const { contributions } = buildHistory(await readLog(repository, from, head), "");
  const blame = createBlamer(
    await readHunks(repository, from, [...new Set(silent.flatMap((item) => listFilesOf(item, ends)))]),
    ends,
  );
  const entries = comparison.entries.map((entry) => ({
    ...entry,
    items: entry.items.map((item) => {
      const sha = item.unannounced && blame(item, entry);
      const isAdmitted = (one: (typeof contributions)[number]): boolean =>
        (one.breaking !== undefined && one.commits.some((commit) => commit.sha === sha)) ||
        admits(one, { ...entry, items: [item] }, ends);
      return item.unannounced && contributions.some(isAdmitted) ? { ...item, unannounced: undefined } : item;
    }),
  }));
  return { ...comparison, entries };
}
