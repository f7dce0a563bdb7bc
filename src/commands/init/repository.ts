import { realpathSync } from "node:fs";
import { gitLines } from "../../sources/git/run.ts";

/** The git repository that the site's folder is in, or will be. */
export interface SiteRepository {
  exists: boolean;
  /** Where .github belongs. */
  root: string;
  /** The site's folder from there, with slashes; empty at the root. */
  folder: string;
  /** Those whose pushes deploy. */
  branches: string[];
}

const USUAL_BRANCHES = ["main", "master"];

export async function findRepository(folder: string): Promise<SiteRepository> {
  const ask = async (...args: string[]): Promise<string | undefined> =>
    (await gitLines({ folder, origin: folder }, args).catch(() => []))[0];
  const [root, prefix = "", remoteHead, current] = await Promise.all([
    ask("rev-parse", "--show-toplevel"),
    ask("rev-parse", "--show-prefix"),
    ask("symbolic-ref", "--short", "refs/remotes/origin/HEAD"),
    ask("symbolic-ref", "--short", "HEAD"),
  ]);
  if (root === undefined) return { exists: false, root: realpathSync(folder), folder: "", branches: USUAL_BRANCHES };
  // The branch that is checked out may be a feature's, so it counts only where there is no usual one.
  const usual = await ask("for-each-ref", "--format=%(refname)", ...USUAL_BRANCHES.map((name) => `refs/heads/${name}`));
  const own = current && !usual && !USUAL_BRANCHES.includes(current) ? [current] : [];
  const branches = remoteHead ? [remoteHead.replace(/^origin\//, "")] : [...own, ...USUAL_BRANCHES];
  return { exists: true, root, folder: prefix.replace(/\/$/, ""), branches };
}
