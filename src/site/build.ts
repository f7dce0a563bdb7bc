import { mkdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { Problem } from "../model/problem.ts";
import { makeTemporaryFolder } from "../system/temporary.ts";
import { listFiles, listIndexes, type SiteFiles } from "./files.ts";
import { writeFullTextIndex } from "./host/full-text.ts";
import { passedLimits } from "./host/limits.ts";
import { checkOutput, publish } from "./host/output.ts";
import { reviewSite } from "./review.ts";
import type { SiteSettings } from "./settings.ts";
import { openSite } from "./site.ts";
import { normalBase } from "./urls.ts";

type BuildOptions = SiteSettings & { base: string; site?: string; strict?: boolean; log: (line: string) => void };

export async function buildSite(options: BuildOptions & { out: string }): Promise<{ pages: number }> {
  checkOutput(options.out);
  const files = await withBuiltSite(options, (built) => publish(built, options.out, normalBase(options.base)));
  for (const limit of passedLimits(files)) options.log(`warning: ${limit}`);
  return { pages: files.filter(({ path }) => path.endsWith(".html")).length };
}

/** Builds the site in a temporary folder, which lasts until `take` is done. */
export async function withBuiltSite<T>(options: BuildOptions, take: (built: string) => Promise<T>): Promise<T> {
  const { site: origin, log } = options;
  const base = normalBase(options.base);
  if (origin !== undefined && !(/^https?:\/\//i.test(origin) && URL.canParse(origin))) {
    throw new Problem(
      `The site's address "${origin}" is not a URL.`,
      "Give it in full, as in https://docs.example.org.",
    );
  }
  const site = await openSite({ ...options, content: resolve(options.content) }, base, log);
  const files = new Map([...listFiles(site, origin), ...listIndexes(site)]);
  await reviewSite(site, files, log, options.strict);
  log(`Writing ${site.pages.size + 1} pages`);
  return inTemporaryFolder(async (folder) => {
    const built = join(folder, "dist");
    await writeFiles(built, files);
    site.saveTexts();
    log("Indexing for search");
    await writeFullTextIndex(built);
    return take(built);
  });
}

async function writeFiles(folder: string, files: SiteFiles): Promise<void> {
  for (const [path, make] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), await make());
    // Lets Ctrl-C through.
    await setImmediate();
  }
}

async function inTemporaryFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  try {
    const { folder, remove } = makeTemporaryFolder("site");
    return await work(folder).finally(remove);
  } catch (error) {
    if (!/^E(NOSPC|DQUOT)$/.test((error as NodeJS.ErrnoException).code ?? "")) throw error;
    throw new Problem(
      `The site cannot be built in ${tmpdir()}: the disk is full.`,
      "The old site is as it was. Free some space, or set TMPDIR to a folder on another disk.",
    );
  }
}
