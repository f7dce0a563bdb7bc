import { fork } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Problem } from "../../model/problem.ts";
import { packagePath } from "../../system/paths.ts";
import type { Job, Message } from "./messages.ts";

export interface AstroProcess {
  /** Its temporary project folder, which lasts until `stop`. */
  root: string;
  /** Settles when the build is done or the server listens. */
  ready: Promise<{ port?: number }>;
  stop(): Promise<void>;
}

export interface Listeners {
  log?(line: string): void;
  /** Called each time that `dev` has read the content folder again, with what keeps it from showing the site. */
  opened?(fault?: Problem): void;
}

/**
 * Runs Astro in a process of its own. Astro writes into the working folder, prints to standard output and changes the
 * environment, and this way none of that reaches the user.
 */
export function launchAstro(job: Job, { log, opened }: Listeners): AstroProcess {
  const root = makeRoot();
  const child = fork(packagePath("lib", "site-process.js"), [JSON.stringify(job)], {
    cwd: root,
    // Rendering makes much short-lived garbage, which a larger young generation lets die unmoved.
    execArgv: ["--max-semi-space-size=64"],
    stdio: ["ignore", "pipe", "pipe", "ipc"],
    env: {
      ...process.env,
      NODE_ENV: job.command === "dev" ? "development" : "production",
      // Astro serves no pages where it finds this, which a test runner passes down.
      VITEST: undefined,
      ASTRO_TELEMETRY_DISABLED: "1",
      ASTRO_DISABLE_UPDATE_CHECK: "true",
    },
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on("data", (chunk: Buffer) => {
      output = (output + chunk.toString()).slice(-4000);
    });
  }
  const ended = new Promise<void>((resolve) => child.once("exit", () => resolve()).once("error", () => resolve()));
  const ready = new Promise<{ port?: number }>((resolve, reject) => {
    child.on("message", (message: Message) => {
      if (message.kind === "progress") log?.(message.line);
      else if (message.kind === "opened")
        opened?.(message.fault && new Problem(message.fault.message, message.fault.hint));
      else if (message.kind === "ready") resolve(message);
      else if (message.kind === "problem") reject(new Problem(message.message, message.hint));
      else reject(new Error(`Astro failed: ${message.stack}`));
    });
    child.once("error", reject);
    child.once("close", (code, signal) => reject(new Error(`Astro stopped early (${signal ?? code}).\n${output}`)));
  });
  async function stop(): Promise<void> {
    if (child.connected) child.disconnect();
    await ended;
    rmSync(root, { recursive: true, force: true, maxRetries: 3 });
  }
  return { root, ready, stop };
}

/** An empty project that sees our own Astro, wherever the package manager put it. Caches land here too. */
function makeRoot(): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "changebook-site-")));
  const astro = dirname(createRequire(import.meta.url).resolve("astro/package.json"));
  mkdirSync(join(root, "node_modules"));
  mkdirSync(join(root, "src", "pages"), { recursive: true });
  symlinkSync(astro, join(root, "node_modules", "astro"), "junction");
  writeFileSync(join(root, "package.json"), '{ "type": "module" }\n');
  return root;
}
