import { resolve } from "node:path";
import { settingsFrom } from "../../src/site/from-config.ts";
import { buildSite, devSite, previewSite } from "../../src/site/run.ts";
import { log, print, printError, showPath } from "./output.ts";
import { type ConfigFlags, configFor } from "./settings.ts";
import { ownCommand, quote } from "./shell.ts";

export async function build(flags: ConfigFlags & { out: string; base?: string; site?: string }): Promise<void> {
  const config = configFor(flags);
  const out = resolve(flags.out);
  const address = { base: flags.base ?? config.site?.base ?? "/", site: flags.site ?? config.site?.url };
  const { pages } = await buildSite({ ...settingsFrom(config), ...address, out, log });
  print(`Built ${pages.toLocaleString("en")} page${pages === 1 ? "" : "s"} in ${showPath(out)}.`);
  print(
    `To look at the site, run: ${ownCommand()} preview${out === resolve("dist") ? "" : ` --out ${quote(showPath(out))}`}`,
  );
}

export async function dev(flags: ConfigFlags & { base?: string; port?: number }): Promise<void> {
  const config = configFor(flags);
  const base = flags.base ?? config.site?.base ?? "/";
  const opened = (fault?: Error): void => (fault ? printError(fault) : log("Reloaded."));
  serve(await devSite({ ...settingsFrom(config), base, port: flags.port, log, opened }));
}

export async function preview(flags: { out: string; port?: number }): Promise<void> {
  serve(await previewSite({ out: resolve(flags.out), port: flags.port }));
}

function serve(server: { url: string; stop(): Promise<void> }): void {
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => server.stop());
  print(`The site is at ${server.url}`);
  log("Press Ctrl+C to stop.");
}
