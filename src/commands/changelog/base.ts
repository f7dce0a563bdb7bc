// The commit of the last release, and the commits since.
import type { PairedRelease, ReadOptions } from "../../content/ingest/pair.ts";
import type { Commit } from "../../model/commit.ts";
import { Problem } from "../../model/problem.ts";
import { listShallowCommits, readLog, resolveCommit } from "../../sources/git/log.ts";
import { gitLines, type Repository } from "../../sources/git/run.ts";
import { listTagged, readAtRef } from "../check/candidates.ts";
import { findLastRelease, type WorkingTree } from "../check/working-tree.ts";

export interface Base {
  repository: Repository;
  sha: string;
  before: PairedRelease;
  log: Commit[];
  /** The package's folder, from the repository's root. */
  path: string;
}

const UNSHALLOW = "Run: git fetch --unshallow --tags. In GitHub Actions, give the checkout `fetch-depth: 0`.";

export async function findBase(
  { project, edition }: WorkingTree,
  from: string | undefined,
  options: ReadOptions,
): Promise<Base> {
  const repository = { folder: project.folder, origin: "This folder" };
  const [prefix = ""] = await gitLines(repository, ["rev-parse", "--show-prefix"]);
  const cuts = await listShallowCommits(repository);
  const shallow = new Problem("This is a shallow clone, which lacks commits since the last release.", UNSHALLOW);
  const tagged = from === undefined ? await listTagged(project, options) : [];
  const ref = from ?? (tagged.length > 0 ? findLastRelease(tagged, edition.version).tag : undefined);
  const [sha, head] = [
    ref && (await resolveCommit(repository, from ?? `refs/tags/${ref}`)),
    await resolveCommit(repository, "HEAD"),
  ];
  if (!ref || !sha || !head) {
    if (cuts.size > 0) throw shallow;
    throw from === undefined
      ? new Problem(
          `No git tag tells where the last release of ${project.name ?? "this package"} is.`,
          "Name its commit with --from REF, or tag it, as in: git tag v1.0.0 COMMIT. If the remote has tags, run: git fetch --tags",
        )
      : new Problem(`--from: the repository has no ref ${from}.`, "Give the tag or the commit of the last release.");
  }
  const [log, before] = await Promise.all([
    readLog(repository, sha, head),
    readAtRef(project, ref, `the git ref ${ref}`, options),
  ]);
  if (log.some((commit) => cuts.has(commit.sha))) throw shallow;
  return { repository, sha, before, log, path: prefix.replace(/\/$/, "") };
}
