// `build`, `dev` and `preview`.
import { resolve } from "node:path";
import { settingsFrom } from "../site/from-config.ts";
import { buildSite, devSite, previewSite, type Server } from "../site/run.ts";
import { type CommandOptions, resolveConfig } from "./options.ts";

export async function build(
  options: CommandOptions & { out: string; base?: string; site?: string; strict?: boolean },
): Promise<{ pages: number; out: string }> {
  const config = resolveConfig(options);
  const out = resolve(options.folder, options.out);
  const address = { base: options.base ?? config.site?.base ?? "/", site: options.site ?? config.site?.url };
  return {
    ...(await buildSite({ ...settingsFrom(config), ...address, out, strict: options.strict, log: options.log })),
    out,
  };
}

/** `fail` takes what keeps an edited content folder from being shown. */
export async function dev(
  options: CommandOptions & { base?: string; port?: number; fail(error: unknown): void },
): Promise<Server> {
  const { port, log, fail } = options;
  const config = resolveConfig(options);
  const base = options.base ?? config.site?.base ?? "/";
  const opened = (fault?: Error): void => (fault ? fail(fault) : log("Reloaded."));
  return devSite({ ...settingsFrom(config), base, port, log, opened });
}

export function preview({ folder, out, port }: CommandOptions & { out: string; port?: number }): Promise<Server> {
  return previewSite({ out: resolve(folder, out), port });
}
