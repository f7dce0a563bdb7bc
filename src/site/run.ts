import { join, resolve } from "node:path";
import { Problem } from "../model/problem.ts";
import { packagesIn } from "./catalog/content.ts";
import { launchAstro } from "./host/launch.ts";
import type { Job } from "./host/messages.ts";
import { checkOutput, publish, readMark } from "./host/output.ts";
import { normalBase } from "./urls.ts";

interface Appearance {
  title?: string;
  description?: string;
}

export interface Server {
  url: string;
  stop(): Promise<void>;
}

export async function buildSite(
  options: Appearance & { content: string; out: string; base: string; site?: string; log: (line: string) => void },
): Promise<{ pages: number }> {
  const { content, out, title, description, site, log } = options;
  const base = normalBase(options.base);
  if (site !== undefined && !(/^https?:\/\//i.test(site) && URL.canParse(site))) {
    throw new Problem(`The site's address "${site}" is not a URL.`, "Give it in full, as in https://docs.example.org.");
  }
  packagesIn(content);
  checkOutput(out);
  const settings = { content: resolve(content), title, description };
  const astro = launchAstro({ command: "build", base, site, settings }, log);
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

export async function devSite(options: Appearance & { content: string; base: string; port?: number }): Promise<Server> {
  const { content, port, title, description } = options;
  const base = normalBase(options.base);
  packagesIn(content);
  return serve({ command: "dev", base, port, settings: { content: resolve(content), title, description } });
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
