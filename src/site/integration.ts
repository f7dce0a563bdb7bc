import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";
import { packagePath } from "../system/paths.ts";
import { recallTexts, rememberTexts } from "./cache/texts.ts";
import { VERSIONS_FILE } from "./client/versions-file.ts";
import { checkSiteLinks } from "./guides/site-links.ts";
import { currentSite, provideSite } from "./handover.ts";
import { assetsAt } from "./host/assets.ts";
import { writeFullTextIndex } from "./host/full-text.ts";
import { follow } from "./host/live.ts";
import type { Message } from "./host/messages.ts";
import type { SiteSettings } from "./settings.ts";
import { openSite } from "./site.ts";
import { ASSETS_PATH, COMPARE_PATH, GUIDES_PATH, OWN_PATH } from "./urls.ts";

const ROUTES = {
  "/[...path]": "page.astro",
  "/[...file].xml": "feeds.ts",
  "/[...file].md": "feeds.ts",
  "/[...file].txt": "feeds.ts",
  [`/${COMPARE_PATH}/[...file]`]: "upgrade.ts",
  "/404": "not-found.astro",
  [`/[...path]/${VERSIONS_FILE}`]: "versions.ts",
  "/[slug]/releases/[version]/report.json": "report.ts",
  "/[slug]/releases/[version]/files/[bundle].json": "bundle.ts",
  [`/${ASSETS_PATH}/[...file]`]: "assets.ts",
  [`/${OWN_PATH}/[...file]`]: "own-files.ts",
  [`/${GUIDES_PATH}/[...file]`]: "guide-files.ts",
};

/** Makes the empty project of `launchAstro` the site. A user's own project gets it through `mount/`. */
export function siteIntegration(
  settings: SiteSettings,
  base: string,
  send: (message: Message) => void,
): AstroIntegration {
  const log = (line: string): void => send({ kind: "progress", line });
  const assets = assetsAt(base);
  const open = (): void => provideSite({ ...openSite(settings, base, log), assets });
  return {
    name: "changebook",
    hooks: {
      "astro:config:setup": ({ command, config, injectRoute, updateConfig }) => {
        recallTexts(settings.content);
        if (command === "build") {
          open();
          log(`Writing ${currentSite().pages.size + 1} pages`);
        }
        for (const [pattern, file] of Object.entries(ROUTES)) {
          injectRoute({ pattern, entrypoint: packagePath("src", "site", "routes", file), prerender: true });
        }
        updateConfig({ vite: { server: { fs: { allow: [fileURLToPath(config.root), packagePath("src")] } } } });
      },
      "astro:server:setup": ({ server }) => {
        // A build also starts a server for a moment, with no watcher.
        if (server.httpServer) follow(server, settings.content, open, send);
      },
      "astro:build:done": async ({ dir }) => {
        checkSiteLinks(fileURLToPath(dir), currentSite().writtenLinks);
        rememberTexts(settings.content);
        log("Indexing for search");
        await writeFullTextIndex(fileURLToPath(dir));
      },
    },
  };
}
