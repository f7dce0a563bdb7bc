import { Problem } from "../model/problem.ts";
import { withoutCredentials } from "./credentials.ts";
import type { ListedRelease, SourceOptions } from "./source.ts";

/** The releases that a source names: at least one. Each kind's code loads on demand, as some bring large libraries. */
export async function listSourceReleases(source: string, options: SourceOptions): Promise<ListedRelease[]> {
  const [, scheme, rest = ""] = /^([a-z]+):(.*)$/is.exec(source) ?? [];
  switch (scheme?.toLowerCase()) {
    case "pypi":
      return (await import("./pypi/index.ts")).listPypiReleases(rest, options);
    case "git":
      return (await import("./git/index.ts")).listGitReleases(rest, options);
    case "npm":
      return (await import("./npm/index.ts")).listNpmReleases(rest, options);
    case "http":
    case "https":
      throw new Problem(
        `${withoutCredentials(source)}: a URL alone is not a source.`,
        "Download the file and give its path, or write pypi:NAME@VERSION, npm:NAME@VERSION or git:URL@REF.",
      );
    default:
      return (await import("./local.ts")).listLocalReleases(source, options);
  }
}
