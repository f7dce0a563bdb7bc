import axe from "axe-core";
import { expect } from "vitest";
import { readMark } from "../../src/site/host/mark.ts";

/** Runs a visit, which must log no error and ask no other host for anything. */
export async function visitUrl(browser, url, visit, options = {}) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  await context.route(
    ({ hostname }) => hostname !== "127.0.0.1",
    (route) => {
      faults.push(`asked for ${route.request().url()}`);
      return route.abort();
    },
  );
  try {
    await page.goto(url);
    await visit(page);
    expect(faults).toEqual([]);
  } finally {
    await context.close();
  }
}

/** What axe finds, with every fold open. */
export async function violations(page) {
  await page.evaluate(axe.source);
  const results = await page.evaluate(() => {
    for (const details of document.querySelectorAll("details")) details.open = true;
    return window.axe.run({ resultTypes: ["violations"] });
  });
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** No page of the site in `out` may have a dead link or anchor, a repeated id, foreign markup, or scroll at 360 px. */
export function sweepSite(browser, root, out) {
  const paths = readMark(out)
    .files.filter((file) => file.endsWith(".html"))
    .map((file) => file.replace(/index\.html$/, ""));
  const sweep = async (page) => {
    const seen = new Map();
    for (const path of paths) {
      // Every page has the same head, and swapping the body is many times quicker than a visit.
      const found = await page.evaluate(async (url) => {
        const html = await (await fetch(url)).text();
        history.replaceState(null, "", url);
        document.body.replaceWith(new DOMParser().parseFromString(html, "text/html").body);
        for (const details of document.querySelectorAll("details")) details.open = true;
        return {
          ids: [...document.querySelectorAll("[id]")].map((element) => element.id),
          links: [...document.querySelectorAll("a")].map((link) => link.href),
          width: document.documentElement.scrollWidth,
          foreign: document.querySelector("body :is(script, img, iframe, [style])") !== null,
        };
      }, root + path);
      expect(found, path).toMatchObject({ width: 360, foreign: false, ids: [...new Set(found.ids)] });
      seen.set(root + path, found);
    }
    const files = new Set(readMark(out).files.map((file) => root + file));
    const isLive = (link) => {
      const [url, anchor] = link.replace(/\?[^#]*/, "").split("#");
      if (!link.startsWith(new URL(root).origin)) return /^(https?|mailto):/.test(link);
      return anchor === undefined ? seen.has(url) || files.has(url) : seen.get(url)?.ids.includes(anchor);
    };
    const dead = [...seen].flatMap(([url, { links }]) =>
      links.filter((link) => !isLive(link)).map((link) => `${url} → ${link}`),
    );
    expect(dead).toEqual([]);
  };
  return visitUrl(browser, root, sweep, { viewport: { width: 360, height: 700 } });
}
