// What is wrong in the texts that people wrote for a site, all told at once, before any page is written.

import { Refusal } from "../model/problem.ts";
import { counted } from "../model/sentence.ts";
import type { SiteFiles } from "./files.ts";
import { describeDeadLink, failOn, findDeadLinks } from "./guides/site-links.ts";
import type { Site } from "./site.ts";

export async function reviewSite(
  site: Site,
  files: SiteFiles,
  log: (line: string) => void,
  strict = false,
): Promise<void> {
  const dead = [...site.deadLinks, ...(await findDeadLinks(site.writtenLinks, files))];
  const warnings = [...site.warnings, ...dead.filter(({ isLenient }) => isLenient).map(describeDeadLink)];
  for (const warning of warnings) log(`warning: ${warning}`);
  failOn(dead.filter(({ isLenient }) => !isLenient));
  if (strict && warnings.length > 0)
    throw new Refusal(`The docs have ${counted(warnings.length, "warning")}.`, "Mend them, or build without --strict.");
}
