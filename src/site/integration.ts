import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";
import { sha256 } from "../system/hash.ts";
import { packagePath } from "../system/paths.ts";
import { VERSIONS_FILE } from "./client/versions-file.ts";
import { checkSiteLinks } from "./guides/site-links.ts";
import { currentSite, offerSite } from "./handover.ts";
import { writeFullTextIndex } from "./host/full-text.ts";
import { pageScript } from "./host/page-script.ts";
import type { SiteSettings } from "./settings.ts";
import { openSite } from "./site.ts";
import { ASSETS_PATH, COMPARE_PATH, GUIDES_PATH, normalBase, OWN_PATH } from "./urls.ts";

const ROUTES = {
  "/[...path]": "page.astro",
  "/[...file].xml": "machines.ts",
  "/[...file].md": "machines.ts",
  "/[...file].txt": "machines.ts",
  [`/${COMPARE_PATH}/[...file]`]: "upgrade.ts",
  "/404": "not-found.astro",
  [`/[...path]/${VERSIONS_FILE}`]: "versions.ts",
  "/[slug]/releases/[version]/report.json": "report.ts",
  "/[slug]/releases/[version]/files/[bundle].json": "bundle.ts",
  [`/${OWN_PATH}/[...file]`]: "own-files.ts",
  [`/${GUIDES_PATH}/[...file]`]: "guide-files.ts",
};

export function siteIntegration(settings: SiteSettings, log: (line: string) => void): AstroIntegration {
  let base = "/";
  return {
    name: "changebook",
    hooks: {
      "astro:config:setup": ({ config, injectRoute, updateConfig }) => {
        base = normalBase(config.base);
        const site = openSite(settings, base, log);
        offerSite(site);
        log(`Writing ${site.pages.size + 1} pages`);
        for (const [pattern, file] of Object.entries(ROUTES)) {
          injectRoute({ pattern, entrypoint: packagePath("src", "site", "routes", file), prerender: true });
        }
        updateConfig({
          build: { format: "directory", assets: ASSETS_PATH, inlineStylesheets: "never" },
          vite: {
            plugins: [pageScript()],
            // One cached file serves every page better than a copy in each.
            build: { assetsInlineLimit: 0 },
            environments: { client: { build: { rolldownOptions: { output: scriptNames() } } } },
            server: { fs: { allow: [fileURLToPath(config.root), packagePath("src")] } },
          },
        });
      },
      "astro:server:setup": ({ server, logger }) => {
        const reopen = (): void => {
          try {
            offerSite(openSite(settings, base, log));
            // Astro keeps the list of pages until the server restarts.
            void server.restart();
          } catch (error) {
            logger.error(String(error));
            server.ws.send({ type: "error", err: { message: String(error), stack: "" } });
          }
        };
        let timer: NodeJS.Timeout | undefined;
        server.watcher.add(settings.content).on("all", (_event, path) => {
          if (!path.startsWith(settings.content)) return;
          // An ingest writes many files: wait for the last.
          clearTimeout(timer);
          timer = setTimeout(reopen, 500);
        });
      },
      "astro:build:done": async ({ dir }) => {
        checkSiteLinks(fileURLToPath(dir), currentSite().writtenLinks);
        log("Indexing for search");
        await writeFullTextIndex(fileURLToPath(dir));
      },
    },
  };
}

/** The bundler's own hashes depend on where changebook is installed, so ours come from the scripts' sources. */
function scriptNames(): { entryFileNames: string; chunkFileNames: string } {
  const sources = ["client", "diff", "search"].flatMap((name) => {
    const folder = packagePath("src", "site", name);
    return readdirSync(folder)
      .sort()
      .map((file) => readFileSync(join(folder, file), "utf8"));
  });
  const hash = sha256(sources.join("")).slice(0, 8);
  return { entryFileNames: `${ASSETS_PATH}/page.${hash}.js`, chunkFileNames: `${ASSETS_PATH}/[name].${hash}.js` };
}
