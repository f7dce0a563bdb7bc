import { resolve } from "node:path";
import { openContent } from "../content/load.ts";
import { followSite, type Listeners, type LiveSite } from "./host/live.ts";
import { listen, type Server } from "./host/server.ts";
import type { SiteSettings } from "./settings.ts";
import { normalBase } from "./urls.ts";

export async function devSite(
  options: SiteSettings & Listeners & { base: string; port?: number },
): Promise<Server & Pick<LiveSite, "reopen">> {
  const base = normalBase(options.base);
  await openContent(options.content, () => {});
  const live = await followSite({ ...options, content: resolve(options.content) }, base, options);
  try {
    const { url, stop } = await listen(live.handle, live.read, base, options.port);
    return { url, reopen: live.reopen, stop: () => live.stop().then(stop) };
  } catch (error) {
    await live.stop();
    throw error;
  }
}
