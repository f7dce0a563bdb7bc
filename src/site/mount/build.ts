import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { AstroIntegrationLogger } from "astro";
import { Problem } from "../../model/problem.ts";
import { withBuiltSite } from "../build.ts";
import { filesIn, isTaken } from "../host/folders.ts";
import { NOT_FOUND_FILE } from "../urls.ts";
import type { Mount } from "./options.ts";

/** Adds the site to the host's finished output, and changes none of the host's files. */
export async function buildInto(out: string, mount: Mount, logger: AstroIntegrationLogger): Promise<void> {
  const { path, base, site, settings } = mount;
  const folder = join(out, path);
  await withBuiltSite({ ...settings, base, site, log: (line) => logger.info(line) }, async (built) => {
    // Some hosts show the nearest 404 page, which must remain the host site's.
    const wantsNotFound = path === "/" && !isTaken(join(folder, NOT_FOUND_FILE));
    const files = filesIn(built).filter((file) => file !== NOT_FOUND_FILE || wantsNotFound);
    const clash = files.find((file) => isTaken(join(folder, file)));
    if (clash !== undefined) {
      throw new Problem(
        `Both this site and changebook have ${path}${clash}.`,
        'Mount changebook under a path that the site does not use, as in changebook({ path: "/changes" }).',
      );
    }
    for (const file of files) {
      const [from, to] = [join(built, file), join(folder, file)];
      mkdirSync(dirname(to), { recursive: true });
      if (file.endsWith(".html")) writeFileSync(to, hiddenFromPagefind(readFileSync(from, "utf8")));
      else copyFileSync(from, to);
    }
    logger.info(`Added ${files.length.toLocaleString("en")} files under ${base}`);
  });
}

/**
 * Our own index is written by now. The host's Pagefind may run later, and would take in our pages; worse, one
 * `data-pagefind-body` anywhere makes it drop every page that has none.
 */
function hiddenFromPagefind(html: string): string {
  return html
    .replace(/<body>(?=\s*<a class="skip")/, '<body data-pagefind-ignore="all">')
    .replace(/(<main id="page-content") data-pagefind-body(="")?/, "$1");
}
