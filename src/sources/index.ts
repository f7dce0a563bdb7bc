import { Problem } from "../model/problem.ts";
import { withoutCredentials } from "./credentials.ts";
import type { Offer, SourceOptions } from "./offer.ts";

/** The releases that a source names: at least one. Each kind's code loads on demand, as some bring large libraries. */
export async function listOffers(source: string, options: SourceOptions): Promise<Offer[]> {
  const [, scheme, rest = ""] = /^([a-z]+):(.*)$/is.exec(source) ?? [];
  switch (scheme?.toLowerCase()) {
    case "pypi":
      return (await import("./pypi/index.ts")).pypiOffers(rest, options);
    case "git":
      return (await import("./git/index.ts")).gitOffers(rest, options);
    case "npm":
      return (await import("./npm/index.ts")).npmOffers(rest, options);
    case "http":
    case "https":
      throw new Problem(
        `${withoutCredentials(source)}: a URL alone is not a source.`,
        "Download the file and give its path, or write pypi:NAME@VERSION, npm:NAME@VERSION or git:URL@REF.",
      );
    default:
      return (await import("./local.ts")).localOffers(source, options);
  }
}
