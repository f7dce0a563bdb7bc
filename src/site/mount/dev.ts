import type { AstroIntegrationLogger, HookParameters } from "astro";
import type { Problem } from "../../model/problem.ts";
import { followSite, type LiveSite } from "../host/live.ts";
import { checkHost, type Handler } from "../host/server.ts";
import type { Mount } from "./options.ts";

interface Plugin {
  name: string;
  enforce: "post";
  configureServer(server: HookParameters<"astro:server:setup">["server"]): () => void;
}

/** A Vite plugin that answers the requests under our path. What the site lacks is the host's. */
export function mountPlugin(current: () => Mount | undefined, logger: AstroIntegrationLogger): Plugin {
  return {
    name: "changebook:mount",
    enforce: "post",
    configureServer: (server) => () => {
      const mount = current();
      if (!mount || !server.httpServer) return;
      const log = (line: string): void => logger.warn(line);
      const opened = (fault?: Problem): void => fault && logger.error(`${fault.message}\n${fault.hint}`);
      // It opens at the first request for it, so the host's own start is no slower.
      let live: Promise<LiveSite> | undefined;
      server.httpServer.once("close", () => live?.then(({ stop }) => stop()));
      const own: Handler = (request, response, next) => {
        if (!request.url?.startsWith(mount.base.slice(0, -1))) return next();
        live ??= followSite(mount.settings, mount.base, { log, opened });
        live.then(({ handle }) => handle(request, response, next), next);
      };
      const { allowedHosts } = server.config.server;
      // Astro puts its own at the front, and they take the base off the URL and answer for the slash at its end.
      server.middlewares.stack.unshift({
        route: "",
        handle: allowedHosts === true ? own : checkHost(own, allowedHosts),
      });
    },
  };
}
