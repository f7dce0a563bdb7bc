import { join, resolve } from "node:path";
import { Problem } from "../model/problem.ts";
import { packagesIn } from "./catalog/content.ts";
import { launchAstro } from "./host/launch.ts";
import type { Job } from "./host/messages.ts";
import { checkOutput, publish, readMark } from "./host/output.ts";
import type { SiteSettings } from "./settings.ts";
import { normalBase } from "./urls.ts";

export interface Server {
  url: string;
  stop(): Promise<void>;
}

export async function buildSite(
  options: SiteSettings & { out: string; base: string; site?: string; log: (line: string) => void },
): Promise<{ pages: number }> {
  const { content, out, site, log } = options;
  const base = normalBase(options.base);
  if (site !== undefined && !(/^https?:\/\//i.test(site) && URL.canParse(site))) {
    throw new Problem(`The site's address "${site}" is not a URL.`, "Give it in full, as in https://docs.example.org.");
  }
  packagesIn(content);
  checkOutput(out);
  const astro = launchAstro({ command: "build", base, site, settings: settingsOf(options) }, log);
  try {
    await astro.ready;
    const files = await publish(join(astro.root, "dist"), out, base);
    return { pages: files.filter((file) => file.endsWith(".html")).length };
  } finally {
    await astro.stop();
  }
}

export async function previewSite(options: { out: string; port?: number }): Promise<Server> {
  const mark = readMark(options.out);
  if (!mark) throw new Problem(`${options.out} holds no built site.`, "Run `changebook build` first.");
  return serve({ command: "preview", base: mark.base, out: resolve(options.out), port: options.port });
}

export async function devSite(options: SiteSettings & { base: string; port?: number }): Promise<Server> {
  const { content, port } = options;
  const base = normalBase(options.base);
  packagesIn(content);
  return serve({ command: "dev", base, port, settings: settingsOf(options) });
}

/** Astro runs in another folder, so paths are made absolute. */
function settingsOf({ content, title, description, logo, color, links, twins }: SiteSettings): SiteSettings {
  return { content: resolve(content), title, description, logo: logo && resolve(logo), color, links, twins };
}

async function serve(job: Job): Promise<Server> {
  const astro = launchAstro(job, () => {});
  try {
    const { port } = await astro.ready;
    return { url: `http://127.0.0.1:${port}${job.base}`, stop: astro.stop };
  } catch (error) {
    await astro.stop();
    throw error;
  }
}
