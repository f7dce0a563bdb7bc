import { execFileSync } from "node:child_process";
import { scratch, type Tree, writeTree } from "./scratch.ts";

/** A new repository, on the branch `main`. */
export function repository(folder = scratch()) {
  const run = (args: string[], date = "2024-01-01") => {
    const time = `${date}T12:00:00Z`;
    const env = { ...process.env, GIT_AUTHOR_DATE: time, GIT_COMMITTER_DATE: time };
    const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
    return execFileSync("git", ["-C", folder, ...identity, ...args], { env, encoding: "utf8", stdio: "pipe" }).trim();
  };
  run(["init", "-q", "-b", "main"]);
  return {
    folder,
    run,
    /** Writes the files, commits everything, and gives the commit's id. */
    commit(tree: Tree, tag?: string, date?: string) {
      writeTree(folder, tree);
      run(["add", "-A"]);
      run(["commit", "-q", "--allow-empty", "-m", "Change"], date);
      if (tag) run(["tag", "-f", tag]);
      return run(["rev-parse", "HEAD"]);
    },
  };
}
