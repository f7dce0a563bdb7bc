// `changebook/astro`. The site is rendered apart, so it shares no routes, styles, bundles or settings with the project
// that mounts it.
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";
import { Problem } from "../model/problem.ts";
import { buildInto } from "./mount/build.ts";
import { mountPlugin } from "./mount/dev.ts";
import { buildMount, type Mount, type MountOptions } from "./mount/options.ts";

export default function changebook(options: MountOptions = {}): AstroIntegration {
  let mount: Mount | undefined;
  return {
    name: "changebook",
    hooks: {
      "astro:config:setup": ({ command, config, addWatchFile, updateConfig, logger }) => {
        if (command !== "dev") return;
        addWatchFile(resolve(fileURLToPath(config.root), options.config ?? "changebook.config.yaml"));
        updateConfig({ vite: { plugins: [mountPlugin(() => mount, logger)] } });
      },
      // Other integrations may still change `base` until now.
      "astro:config:done": ({ config }) =>
        forAstro(async () => {
          mount = buildMount(options, config);
        }),
      "astro:build:done": ({ dir, logger }) =>
        forAstro(async () => mount && buildInto(fileURLToPath(dir), mount, logger)),
    },
  };
}

/** Astro prints an error's `hint` too, and its stack, which says nothing about bad input. */
async function forAstro(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (error instanceof Problem) error.stack = "";
    throw error;
  }
}
