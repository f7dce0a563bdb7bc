import { resolve } from "node:path";
import type { Server } from "../site/host/server.ts";
import { previewSite } from "../site/preview.ts";
import type { CommandOptions } from "./options.ts";

export function preview({ folder, out, port }: CommandOptions & { out: string; port?: number }): Promise<Server> {
  return previewSite({ out: resolve(folder, out), port });
}
