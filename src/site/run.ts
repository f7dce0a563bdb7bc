import { join, resolve } from "node:path";
import { Problem } from "../model/problem.ts";
import { packagesIn } from "./catalog/content.ts";
import { type Listeners, launchAstro } from "./host/launch.ts";
import { passedLimits } from "./host/limits.ts";
import type { Job } from "./host/messages.ts";
import { checkOutput, publish, readMark } from "./host/output.ts";
import type { SiteSettings } from "./settings.ts";
import { normalBase } from "./urls.ts";

export interface Server {
  url: string;
  stop(): Promise<void>;
}

type BuildOptions = SiteSettings & { base: string; site?: string; log: (line: string) => void };

export async function buildSite(options: BuildOptions & { out: string }): Promise<{ pages: number }> {
  checkOutput(options.out);
  const files = await withBuiltSite(options, (built) => publish(built, options.out, normalBase(options.base)));
  for (const limit of passedLimits(files)) options.log(`warning: ${limit}`);
  return { pages: files.filter(({ path }) => path.endsWith(".html")).length };
}

/** Builds the site in a temporary folder, which lasts until `take` is done. */
export async function withBuiltSite<T>(options: BuildOptions, take: (built: string) => Promise<T>): Promise<T> {
  const { content, site, log } = options;
  const base = normalBase(options.base);
  if (site !== undefined && !(/^https?:\/\//i.test(site) && URL.canParse(site))) {
    throw new Problem(`The site's address "${site}" is not a URL.`, "Give it in full, as in https://docs.example.org.");
  }
  packagesIn(content);
  const astro = launchAstro({ command: "build", base, site, settings: resolveSettings(options) }, { log });
  try {
    await astro.ready;
    return await take(join(astro.root, "dist"));
  } finally {
    await astro.stop();
  }
}

export async function previewSite(options: { out: string; port?: number }): Promise<Server> {
  const mark = readMark(options.out);
  if (!mark) throw new Problem(`${options.out} holds no built site.`, "Run `changebook build` first.");
  return serve({ command: "preview", base: mark.base, out: resolve(options.out), port: options.port });
}

export async function devSite(
  options: SiteSettings & Listeners & { base: string; port?: number; allowedHosts?: string[] | true },
): Promise<Server> {
  const { content, port, allowedHosts, log, opened } = options;
  const base = normalBase(options.base);
  packagesIn(content);
  // Progress would be repeated at every edit.
  const warnings = (line: string): void => (line.startsWith("warning:") ? log?.(line) : undefined);
  return serve(
    { command: "dev", base, port, allowedHosts, settings: resolveSettings(options) },
    { log: warnings, opened },
  );
}

/** Astro runs in another folder, so paths are made absolute. */
function resolveSettings({
  content,
  title,
  description,
  logo,
  color,
  links,
  twins,
  check,
}: SiteSettings): SiteSettings {
  return { content: resolve(content), title, description, logo: logo && resolve(logo), color, links, twins, check };
}

async function serve(job: Job, listeners: Listeners = {}): Promise<Server> {
  const astro = launchAstro(job, listeners);
  try {
    const { port } = await astro.ready;
    return { url: `http://127.0.0.1:${port}${job.base}`, stop: astro.stop };
  } catch (error) {
    await astro.stop();
    throw error;
  }
}
