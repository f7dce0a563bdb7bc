// The site as `dev` serves it: opened again after each change, with pages that reload themselves.

import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { watch } from "chokidar";
import { once as lazily } from "../../model/memoized.ts";
import { Problem } from "../../model/problem.ts";
import { openTextCache } from "../cache/texts.ts";
import { listFiles, listIndexes, type SiteFiles } from "../files.ts";
import { openPackages, type SitePackages } from "../packages.ts";
import { reviewSite } from "../review.ts";
import type { SiteSettings } from "../settings.ts";
import { openSite } from "../site.ts";
import { escapeText } from "../text/html.ts";
import { OWN_PATH } from "../urls.ts";
import { type Handler, type ReadFile, send, serveFiles } from "./server.ts";

export interface Listeners {
  log?(line: string): void;
  /** Called each time that the content folder was read again, with what keeps the site from showing. */
  opened?(fault?: Problem): void;
}

export interface LiveSite {
  handle: Handler;
  read: ReadFile;
  /** For a change that it does not watch. */
  reopen(): Promise<void>;
  stop(): Promise<void>;
}

/** Milliseconds of quiet that end an edit. An editor saves in one or two steps, and an ingest in thousands. */
const PAUSE = { edit: 40, ingest: 400 };
const STORED = /[/\\](?:(?:api|files|patches|\.[^/\\]*)[/\\]|package\.json)/;

/** While the site cannot be opened, every page shows why. */
export async function followSite(settings: SiteSettings, base: string, { log, opened }: Listeners): Promise<LiveSite> {
  const { content } = settings;
  const events = `${base}${OWN_PATH}/reload`;
  const listening = new Set<ServerResponse>();
  // Progress would be repeated at every edit.
  const warn = (line: string): void => (line.startsWith("warning:") ? log?.(line) : undefined);
  let files: SiteFiles = new Map();
  let indexes = (): SiteFiles => new Map();
  let fault: Problem | undefined;
  let stamp = 0;
  const texts = openTextCache(content);
  let packages: Promise<SitePackages> | undefined;
  const open = async (): Promise<void> => {
    try {
      packages ??= openPackages(settings, warn, texts);
      const site = await openSite(settings, base, warn, await packages);
      [files, indexes, fault] = [listFiles(site), lazily(() => listIndexes(site)), undefined];
      await reviewSite(site, files, warn);
    } catch (error) {
      packages = undefined;
      fault = error instanceof Problem ? error : new Problem(String(error), "Mend the cause, and save a file again.");
    }
    stamp = Date.now();
    for (const response of listening) response.write(`data: ${stamp}\n\n`);
  };
  // A page hears the newest stamp when it connects too, so it misses no edit made while it loaded.
  const reloader = (): string =>
    `<script>new EventSource("${events}").onmessage = ({ data }) => data === "${stamp}" || location.reload();</script>`;
  const read: ReadFile = async (path) => {
    const script = reloader();
    const body = await (files.get(path) ?? (path.startsWith(`${OWN_PATH}/`) ? indexes().get(path) : undefined))?.();
    return typeof body === "string" && path.endsWith(".html") ? body + script : body;
  };
  const serve = serveFiles(base, read);

  let timer: NodeJS.Timeout | undefined;
  const watcher = watch([content, settings.docs?.folder ?? []].flat(), {
    ignoreInitial: true,
    ignored: /[/\\]node_modules$/,
  }).on("all", (_event, path) => {
    clearTimeout(timer);
    if (path.startsWith(content)) packages = undefined;
    const pause = path.startsWith(content) && STORED.test(path.slice(content.length)) ? PAUSE.ingest : PAUSE.edit;
    timer = setTimeout(() => open().then(() => opened?.(fault)), pause);
  });
  await Promise.all([once(watcher, "ready"), open()]);
  if (fault) opened?.(fault);
  return {
    read,
    handle(request, response, next) {
      if (request.url === events) {
        response.writeHead(200, { "content-type": "text/event-stream" }).write(`data: ${stamp}\n\n`);
        listening.add(response.on("close", () => listening.delete(response)));
      } else if (fault && request.headers.accept?.includes("text/html")) {
        send(response, 500, "fault.html", faultPage(fault) + reloader());
      } else serve(request, response, next);
    },
    async reopen() {
      packages = undefined;
      await open();
      opened?.(fault);
    },
    stop() {
      clearTimeout(timer);
      return watcher.close();
    },
  };
}

function faultPage({ message, hint }: Problem): string {
  return `<!doctype html>
<html lang="en">
<meta name="color-scheme" content="light dark">
<title>The site cannot be built</title>
<main style="font: 1rem/1.5 system-ui; max-width: 50rem; margin: 3rem auto; padding: 0 1rem">
<h1>The site cannot be built</h1>
<pre style="white-space: pre-wrap">${escapeText(message)}</pre>
<p>${escapeText(hint)}</p>
<p>This page comes back when you save a fix.</p>
</main>
`;
}
