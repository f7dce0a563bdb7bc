import { resolve } from "node:path";
import { buildSite, devSite, previewSite } from "../../src/site/run.ts";
import { log, print, showPath } from "./output.ts";
import { type ConfigFlags, configFor } from "./settings.ts";

export async function build(flags: ConfigFlags & { out: string; base?: string; site?: string }): Promise<void> {
  const { content, twins, site: { url, base, ...appearance } = {} } = configFor(flags);
  const out = resolve(flags.out);
  const options = { content, twins, out, base: flags.base ?? base ?? "/", site: flags.site ?? url, ...appearance, log };
  const { pages } = await buildSite(options);
  print(`Built ${pages.toLocaleString("en")} page${pages === 1 ? "" : "s"} in ${showPath(out)}.`);
  print(
    `To look at the site, run: ${ownCommand()} preview${out === resolve("dist") ? "" : ` --out ${quote(showPath(out))}`}`,
  );
}

export async function dev(flags: ConfigFlags & { base?: string; port?: number }): Promise<void> {
  const { content, twins, site: { url: _, base, ...appearance } = {} } = configFor(flags);
  serve(await devSite({ content, twins, base: flags.base ?? base ?? "/", port: flags.port, ...appearance }));
}

export async function preview(flags: { out: string; port?: number }): Promise<void> {
  serve(await previewSite({ out: resolve(flags.out), port: flags.port }));
}

function serve(server: { url: string; stop(): Promise<void> }): void {
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => server.stop());
  print(`The site is at ${server.url}`);
  log("Press Ctrl+C to stop.");
}

/** How this program is run from the user's shell, where what npm put on the PATH is no longer there. */
function ownCommand(): string {
  const script = process.argv[1] ?? "";
  if (/node_modules[/\\]/.test(script)) return process.env.npm_command ? "npx changebook" : "changebook";
  return script.endsWith(".js") ? `node ${quote(showPath(script))}` : "changebook";
}

function quote(path: string): string {
  return /^[\w./\\:-]+$/.test(path) ? path : `"${path}"`;
}
