import { resolve } from "node:path";
import { buildSite } from "../site/build.ts";
import { settingsFrom } from "../site/from-config.ts";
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
