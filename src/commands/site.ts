// `build` and `preview`.
import { resolve } from "node:path";
import { settingsFrom } from "../site/from-config.ts";
import { buildSite, previewSite, type Server } from "../site/run.ts";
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

export function preview({ folder, out, port }: CommandOptions & { out: string; port?: number }): Promise<Server> {
  return previewSite({ out: resolve(folder, out), port });
}
