import { devSite } from "../../site/dev.ts";
import { settingsFrom } from "../../site/from-config.ts";
import type { Server } from "../../site/host/server.ts";
import { makeTemporaryFolder } from "../../system/temporary.ts";
import { type CommandOptions, resolveConfig } from "../options.ts";
import { followTrees } from "./trees.ts";

/** `fail` takes what keeps an edit from being shown. */
export async function dev(
  options: CommandOptions & { base?: string; port?: number; fail(error: unknown): void },
): Promise<Server> {
  const { port, log, fail } = options;
  const config = resolveConfig(options);
  const base = options.base ?? config.site?.base ?? "/";
  const opened = (fault?: Error): void => (fault ? fail(fault) : log("Reloaded."));
  const { folder: drafts, remove } = makeTemporaryFolder("dev");
  const { url, reopen, stop } = await devSite({ ...settingsFrom(config), drafts, base, port, log, opened });
  const stopFollowing = await followTrees(config, { drafts, log, fail, stored: reopen });
  return { url, stop: () => Promise.all([stopFollowing(), stop()]).then(remove) };
}
