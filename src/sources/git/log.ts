import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Commit, CommitHunk } from "../../model/commit.ts";
import { git, gitLines, type Repository } from "./run.ts";

/** A user's config could otherwise add lines to the log, or change its paths and encoding. */
const PLAIN = ["--no-show-signature", "--no-notes", "--no-color", "--no-relative", "--encoding=UTF-8"];

/** Git allows no NUL in a message or a name, so none can pass for the end of a field. */
const FORMAT = "--format=%H %P%x00%aN%x00%aE%x00%s%x00%b";

/** More would not fit on a command line. */
const MOST_PATHS = 300;

/** The commits that `head` has and `base` lacks, each before its parents. Both are ids of objects. */
export async function readLog(repository: Repository, base: string, head: string): Promise<Commit[]> {
  const options = ["-z", "--topo-order", "--raw", "--root", "--no-abbrev", "--no-renames", FORMAT, ...PLAIN];
  const fields = (await git(repository, ["log", ...options, head, `^${base}`, "--"])).toString().split("\0");
  const commits: Commit[] = [];
  let at = 0;
  const next = (): string => fields[at++] ?? "";
  while (at < fields.length - 1) {
    const line = next().trim();
    if (line.startsWith(":")) {
      commits.at(-1)?.paths.push(next());
    } else if (line) {
      const [sha = "", ...parents] = line.split(" ");
      const author = { name: next(), email: next() };
      commits.push({ sha, parents, author, subject: next(), body: next().replaceAll("\r", ""), paths: [] });
    }
  }
  return commits;
}

/** The same commits' edits of some files, after those of the working tree. A path may lack the folders above it. */
export async function readHunks(repository: Repository, base: string, paths: string[]): Promise<CommitHunk[]> {
  if (paths.length === 0) return [];
  const options = ["--unified=0", "--no-ext-diff", "--no-textconv", "--no-color", "--no-renames", "--no-prefix"];
  const files = paths.length > MOST_PATHS ? ["."] : paths.map((path) => `*${path.replace(/[*?[\\]/g, "\\$&")}`);
  const [uncommitted, committed] = await Promise.all([
    git(repository, ["diff", ...options, "HEAD", "--", ...files]),
    git(repository, [
      "log",
      "--format=commit %H",
      "--full-history",
      "--patch",
      ...options,
      ...PLAIN,
      "HEAD",
      `^${base}`,
      "--",
      ...files,
    ]),
  ]);
  const hunks: CommitHunk[] = [];
  let [sha, path, open]: [string?, string?, CommitHunk?] = [];
  for (const line of `${uncommitted}${committed}`.split("\n")) {
    if (open && /^[+-]/.test(line)) open[line[0] === "+" ? "added" : "removed"] += `${line.slice(1)}\n`;
    else if (line.startsWith("@@")) {
      open = { sha, path: path ?? "", heading: line.replace(/^@@.*?@@ ?/, ""), added: "", removed: "" };
      hunks.push(open);
    } else if (/^(---|\+\+\+) (?!\/dev\/null)/.test(line)) path = line.slice(4).trimEnd();
    else if (!line.startsWith("\\")) [sha, open] = [/^commit (\w+)$/.exec(line)?.[1] ?? sha, undefined];
  }
  return hunks;
}

/** The commits at which a shallow clone's history is cut off. */
export async function listShallowCommits(repository: Repository): Promise<Set<string>> {
  const [path = ""] = await gitLines(repository, ["rev-parse", "--git-path", "shallow"]);
  const file = resolve(repository.folder, path);
  return new Set(existsSync(file) ? readFileSync(file, "utf8").split("\n").filter(Boolean) : []);
}

export function resolveCommit(repository: Repository, ref: string): Promise<string | undefined> {
  return resolveObject(repository, `${ref}^{commit}`, "commit");
}

/** The name goes in on standard input, where it cannot be taken for an option. */
export async function resolveObject(
  repository: Repository,
  name: string,
  type: "commit" | "tree" | "blob",
): Promise<string | undefined> {
  const [line = ""] = await gitLines(repository, ["cat-file", "--batch-check"], `${name}\n`);
  return new RegExp(`^([\\da-f]+) ${type} \\d+$`).exec(line)?.[1];
}
