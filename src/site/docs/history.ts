// What git knows of the docs: where they are edited, and when each page last was.
import { findForge } from "../../sources/git/forge.ts";
import { listShallowCommits } from "../../sources/git/log.ts";
import { gitLines } from "../../sources/git/run.ts";

export interface DocsHistory {
  repository?: string;
  branch?: string;
  /** A file within the docs folder → a day. */
  updated: Map<string, string>;
}

export async function readDocsHistory(folder: string): Promise<DocsHistory> {
  const repository = { folder, origin: folder };
  const ask = (...args: string[]): Promise<string[]> => gitLines(repository, args).catch(() => []);
  const [forge, [head], log, cuts] = await Promise.all([
    findForge(repository),
    ask("symbolic-ref", "--short", "refs/remotes/origin/HEAD"),
    ask(
      "-c",
      "core.quotePath=false",
      "log",
      "--format=/%cs",
      "--name-only",
      "--no-renames",
      "--relative",
      "--no-show-signature",
      "--",
      ".",
    ),
    listShallowCommits(repository).catch(() => new Set()),
  ]);
  const updated = new Map<string, string>();
  let day = "";
  // In a shallow clone, every page would seem to date from the last commit.
  for (const line of cuts.size > 0 ? [] : log) {
    if (line.startsWith("/")) day = line.slice(1);
    else if (!updated.has(line)) updated.set(line, day);
  }
  return { repository: forge?.url, branch: head?.replace(/^origin\//, ""), updated };
}
