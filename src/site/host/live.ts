// What makes `dev` follow the content folder.
import { sep } from "node:path";
import type { HookParameters } from "astro";
import { Problem } from "../../model/problem.ts";
import { escapeText } from "../text/html.ts";
import type { Message } from "./messages.ts";

type DevServer = HookParameters<"astro:server:setup">["server"];

/** Milliseconds of quiet that end an edit. An editor saves in one or two steps, and an ingest in thousands. */
const PAUSE = { edit: 40, ingest: 400 };
const STORED = /[/\\](?:(?:api|files|patches|\.[^/\\]*)[/\\]|package\.json)/;

/**
 * Opens the site now and after each change, and reloads the pages that are open. While it cannot be opened, every page
 * shows why.
 */
export function follow(server: DevServer, content: string, open: () => void, send: (message: Message) => void): void {
  let fault: Problem | undefined;
  const attempt = (): void => {
    try {
      open();
      fault = undefined;
    } catch (error) {
      fault = error instanceof Problem ? error : new Problem(String(error), "Mend the cause, and save a file again.");
    }
  };
  const reopen = (): void => {
    attempt();
    // This makes Astro ask the routes for their paths again.
    for (const [name, { hot }] of Object.entries(server.environments)) {
      if (name !== "client") hot.send("astro:content-changed", {});
    }
    server.ws.send({ type: "full-reload" });
    send({ kind: "opened", fault: fault && { message: fault.message, hint: fault.hint } });
  };
  attempt();
  if (fault) send({ kind: "opened", fault: { message: fault.message, hint: fault.hint } });

  let timer: NodeJS.Timeout | undefined;
  server.watcher.add(content).on("all", (_event, path) => {
    if (!path.startsWith(content + sep)) return;
    clearTimeout(timer);
    timer = setTimeout(reopen, STORED.test(path.slice(content.length)) ? PAUSE.ingest : PAUSE.edit);
  });
  server.middlewares.use((request, response, next) => {
    if (!fault || !request.headers.accept?.includes("text/html")) return next();
    response.writeHead(500, { "content-type": "text/html; charset=utf-8" }).end(faultPage(fault));
  });
}

function faultPage({ message, hint }: Problem): string {
  return `<!doctype html>
<html lang="en">
<meta name="color-scheme" content="light dark">
<title>The site cannot be built</title>
<script type="module" src="/@vite/client"></script>
<main style="font: 1rem/1.5 system-ui; max-width: 50rem; margin: 3rem auto; padding: 0 1rem">
<h1>The site cannot be built</h1>
<pre style="white-space: pre-wrap">${escapeText(message)}</pre>
<p>${escapeText(hint)}</p>
<p>This page comes back when you save a fix.</p>
</main>
`;
}
