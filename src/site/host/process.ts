// The program that `launchAstro` starts, with a temporary project as its working folder.
import { rmSync } from "node:fs";
import { basename, dirname } from "node:path";
import { type AstroInlineConfig, build, dev, preview } from "astro";
import { Problem } from "../../model/problem.ts";
import { siteIntegration } from "../integration.ts";
import type { Job, Message } from "./messages.ts";

const root = process.cwd();

function send(message: Message): void {
  if (process.connected) process.send?.(message);
}

/** Also runs when the parent was killed and cannot tidy up. */
function end(): void {
  process.chdir("..");
  if (basename(root).startsWith("changebook-site-")) rmSync(root, { recursive: true, force: true, maxRetries: 3 });
  process.exit();
}

async function run(job: Job): Promise<number | undefined> {
  const port = "port" in job ? job.port : undefined;
  const strictPort = port !== undefined;
  const config: AstroInlineConfig = {
    root,
    configFile: false,
    logLevel: "error",
    base: job.base,
    devToolbar: { enabled: false },
    server: { host: "127.0.0.1", port, allowedHosts: job.command === "dev" ? job.allowedHosts : undefined },
    vite: {
      // An empty setting stops the search for a PostCSS config in the folders above.
      css: { postcss: {} },
      server: { strictPort },
      preview: { strictPort },
      // The project has no packages of its own, so the code that renders pages must carry all that it needs.
      resolve: job.command === "build" ? { noExternal: true } : {},
    },
  };
  switch (job.command) {
    case "build":
      await build({ ...config, site: job.site, integrations: [siteIntegration(job.settings, job.base, send)] });
      return undefined;
    case "dev":
      return (await dev({ ...config, integrations: [siteIntegration(job.settings, job.base, send)] })).address.port;
    case "preview":
      return (await preview({ ...config, outDir: job.out })).port;
  }
}

function messageOf(error: unknown): Message {
  if (error instanceof Problem) return { kind: "problem", message: error.message, hint: error.hint };
  if (!(error instanceof Error)) return { kind: "failure", stack: String(error) };
  if (/Port \d+ is already in use|listen E[A-Z]+/.test(error.message)) {
    return { kind: "problem", message: `The site cannot be served: ${error.message}.`, hint: "Choose another port." };
  }
  if (/\bE(NOSPC|DQUOT)\b|No space left on device/.test(error.message)) {
    const hint = "The old site is as it was. Free some space, or set TMPDIR to a folder on another disk.";
    return { kind: "problem", message: `The site cannot be built in ${dirname(root)}: the disk is full.`, hint };
  }
  return error.cause instanceof Problem ? messageOf(error.cause) : { kind: "failure", stack: error.stack ?? "" };
}

for (const event of ["disconnect", "SIGINT", "SIGTERM", "SIGHUP"]) process.on(event, end);
try {
  send({ kind: "ready", port: await run(JSON.parse(process.argv[2] ?? "") as Job) });
} catch (error) {
  send(messageOf(error));
}
