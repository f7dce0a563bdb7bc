import { posix } from "node:path";
import { memoized } from "../../model/memoized.ts";
import { Problem } from "../../model/problem.ts";
import { collectFiles, type Entry } from "../entries.ts";
import { type Holds, keepsOutput, skipsFile, skipsFolder } from "../layout.ts";
import { checkFileCount, checkReleaseSize } from "../limits.ts";
import type { Opened } from "../source.ts";
import { git, gitLines, type Repository } from "./run.ts";

interface Blob {
  path: string;
  id: string;
  size: number;
  isLink: boolean;
}

/** Reads a tree's objects as they are stored, so that no hook, filter or `export-ignore` comes into play. */
export async function openTree(repository: Repository, tree: string): Promise<Opened> {
  await fetchMissing(repository, tree);
  const all = await listBlobs(repository, tree);
  const isKept = buildPathFilter(new Set(all.map(({ path }) => path)));
  const blobs = all.filter(({ path }) => isKept(path));
  const size = blobs.reduce((sum, blob) => sum + blob.size, 0);
  checkFileCount(repository.origin, blobs.length);
  checkReleaseSize(repository.origin, size);

  const output = await git(repository, ["cat-file", "--batch", "--buffer"], blobs.map(({ id }) => `${id}\n`).join(""));
  let end = -1;
  const entries = blobs.map(({ path, size, isLink }): Entry => {
    // Each object is a line that describes it, its bytes, and a line end.
    const start = output.indexOf("\n", end + 1) + 1;
    end = start + size;
    const bytes = output.subarray(start, end);
    return isLink ? { path, target: bytes.toString() } : { path, bytes };
  });
  return { form: "git", ...collectFiles(entries, repository.origin) };
}

/** A partial clone would ask its remote for each file as it is read. This asks once for all. */
async function fetchMissing(repository: Repository, tree: string): Promise<void> {
  const [promisor] = await gitLines(repository, ["config", "--get-regexp", "^remote\\..*\\.promisor$", "true"]).catch(
    () => [],
  );
  if (!promisor) return;
  const listed = await gitLines(repository, ["rev-list", "--objects", "--missing=print", tree]);
  const missing = listed.flatMap((line) => (line.startsWith("?") ? `${line.slice(1)}\n` : []));
  if (missing.length === 0) return;
  const remote = promisor.replace(/^remote\.|\.promisor .*$/g, "");
  const options = ["--no-tags", "--no-write-fetch-head", "--recurse-submodules=no", "--filter=blob:none", "--stdin"];
  await git(repository, ["-c", "fetch.negotiationAlgorithm=noop", "fetch", ...options, "--", remote], missing.join(""));
}

async function listBlobs(repository: Repository, tree: string): Promise<Blob[]> {
  const listing = await git(repository, ["ls-tree", "-r", "-l", "-z", "--full-tree", tree]);
  return listing
    .toString()
    .split("\0")
    .flatMap((line) => {
      const [, mode, id, size, path] = /^(\d+) blob (\w+) +(\w+)\t(.+)$/s.exec(line) ?? [];
      if (!id || !path) return [];
      if (size === "BAD") throw missingObject(repository, path);
      return [{ path, id, size: Number(size), isLink: mode === "120000" }];
    });
}

function missingObject({ origin }: Repository, path: string): Problem {
  return new Problem(`${origin}: the repository lacks the content of ${path}.`, "Clone it again.");
}

/** Leaves out what a folder would, so that a tag and its checkout give the same files. */
function buildPathFilter(paths: Set<string>): (path: string) => boolean {
  const stateOf = memoized((folder): { isIncluded: boolean; inPackage: boolean } => {
    const holds: Holds = (name) => paths.has(posix.join(folder, name));
    const parent = folder === "." ? undefined : stateOf(posix.dirname(folder));
    return {
      isIncluded: !parent || (parent.isIncluded && !skipsFolder(posix.basename(folder), holds, parent.inPackage)),
      inPackage: parent?.inPackage || keepsOutput(holds, !parent),
    };
  });
  return (path) => !skipsFile(posix.basename(path)) && stateOf(posix.dirname(path)).isIncluded;
}
