import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import type { Browser } from "playwright";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { buildSite } from "../../src/site/build.ts";
import { devSite } from "../../src/site/dev.ts";
import { readMark } from "../../src/site/host/mark.ts";
import type { Server } from "../../src/site/host/server.ts";
import { previewSite } from "../../src/site/preview.ts";
import { KILN, ODD, storePackage, symbol } from "../site/content.ts";
import { launchBrowser } from "../support/browser.ts";
import { writeTree } from "../support/scratch.ts";
import { sweepSite, violations, visitUrl } from "../support/visits.ts";

const folder = mkdtempSync(join(tmpdir(), "changebook site "));
const [content, out, again] = [join(folder, "content"), join(folder, "dist"), join(folder, "again")];
let browser: Browser;
let server: Server;
let built: { pages: number };

beforeAll(async () => {
  if (existsSync("content")) cpSync("content", content, { recursive: true });
  await storePackage(content, "kiln", KILN);
  await storePackage(content, "odd", ODD);
  const build = (to, base) => buildSite({ content, out: to, base, site: "https://docs.example", log() {} });
  [built] = await Promise.all([build(out, "/docs/v1/"), build(again, "docs//v1")]);
  [browser, server] = await Promise.all([launchBrowser(), previewSite({ out, port: 0 })]);
});

afterAll(async () => {
  await Promise.all([browser?.close(), server?.stop()]);
  rmSync(folder, { recursive: true, force: true });
});

const visiting = (path, visit, options = {}) => visitUrl(browser, new URL(path, server.url).href, visit, options);

const pagePaths = () =>
  readMark(out)
    .files.filter((file) => file.endsWith(".html"))
    .map((file) => file.replace(/index\.html$/, ""));

describe("the build", () => {
  test("gives the same bytes twice, at once and however the base is spelt, and leaves nothing else", () => {
    expect(readMark(again)).toEqual(readMark(out));
    const differs = (file) => !readFileSync(join(out, file)).equals(readFileSync(join(again, file)));
    expect(readMark(out).files.filter(differs)).toEqual([]);
    expect(readdirSync(folder).sort()).toEqual(["again", "content", "dist"]);
    expect(built.pages).toBe(pagePaths().length);
  });

  test("ships the scripts as they were compiled, so they do not depend on where changebook is installed", () => {
    const assets = readMark(out).files.filter((file) => file.startsWith("-/assets/"));
    expect(assets.map((file) => basename(file)).sort()).toEqual(readdirSync("lib/assets").sort());
  });

  test("writes no two paths that differ only by case", () => {
    const { files } = readMark(out);
    expect(new Set(files.map((file) => file.toLowerCase())).size).toBe(files.length);
  });

  test("writes each release's report, and is served under its base with its own 404 page", async () => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/docs\/v1\/$/);
    const report = await (await fetch(`${server.url}kiln/releases/2.0.0/report.json`)).json();
    expect(report).toMatchObject({ package: "kiln", from: "1.1.1", to: "2.0.0", breaking: true });
    const missing = await fetch(`${server.url}kiln/nothing/`);
    expect([missing.status, await missing.text()]).toEqual([404, expect.stringContaining("Page not found")]);
  });

  test("text says its encoding, a folder gets its slash, and nothing else is served", async () => {
    const { port } = new URL(server.url);
    const status = (path, host = "localhost") =>
      new Promise((done) =>
        get({ host: "127.0.0.1", port, path, headers: { host } }, (answer) => done(answer.resume().statusCode)),
      );
    expect((await fetch(`${server.url}llms.txt`)).headers.get("content-type")).toBe("text/plain; charset=utf-8");
    expect((await fetch(`${server.url}kiln/compare?from=1.0.0`)).url).toBe(`${server.url}kiln/compare/?from=1.0.0`);
    writeTree(join(out, ".."), { "beside.txt": "private" });
    expect([await status("/docs/v1/../beside.txt"), await status("/docs/v1/..%2fbeside.txt")]).toEqual([404, 404]);
    expect(await status("/docs/v1/", "elsewhere.example")).toBe(403);
  });

  test("a port that is taken is a problem", async () => {
    const port = Number(new URL(server.url).port);
    await expect(previewSite({ out, port })).rejects.toMatchObject({ name: "Problem", hint: "Choose another port." });
  });
});

describe("a release note", () => {
  test.each([true, false])("leads to the field that it names (JavaScript: %s)", (javaScriptEnabled) =>
    visiting(
      "",
      async (page) => {
        await page.getByRole("link", { name: "4 releases" }).click();
        await page.getByRole("link", { name: "1.1.0", exact: true }).click();
        await page.locator(".entry").getByRole("link", { name: "glaze_recipe", exact: true }).first().click();
        await page.waitForURL(`${server.url}kiln/api/kiln.v1.Oven/#input-glaze_recipe`);
        expect(await page.locator(":target").innerText()).toMatch(
          /glaze_recipe.*secret.*vitreous.*KILN_GLAZE.*glazeRecipe/s,
        );
      },
      { javaScriptEnabled },
    ),
  );

  test("leads to what was removed, which says so", () =>
    visiting("kiln/releases/2.0.0/", async (page) => {
      await page.locator(".entry").getByRole("link", { name: "fuel", exact: true }).first().click();
      expect(await page.locator(":target").innerText()).toMatch(/fuel.*removed in 2\.0\.0/s);
      await page.goto(`${server.url}kiln/api/kiln.v1alpha1.Oven/`);
      expect(await page.locator(".notice").innerText()).toMatch(/^Removed in 2\.0\.0/);
    }));

  test("shows a docs change word by word", () =>
    visiting("kiln/releases/2.0.0/", async (page) => {
      expect(await page.locator("del, ins").allTextContents()).toEqual(["peak", "height"]);
    }));
});

test("markup and javascript: links in docs come out as plain text", () =>
  visiting("odd/api/odd.Option/", async (page) => {
    const text = await page.locator("main").innerText();
    expect(await page.evaluate(() => "ran" in window)).toBe(false);
    expect(text).toContain("Pass <group> or <script>window.ran = 1</script>");
    expect(text).toContain("run, near, here and a chart.");
    expect(text).toContain("print('</code><b>')");
  }));

test("no page has a dead link or anchor, a repeated id, foreign markup, or sideways scroll at 360 px", () =>
  sweepSite(browser, server.url, out));

test.each([
  ["light", 1280],
  ["dark", 360],
])("axe finds nothing on any kind of page (%s, %i px)", (colorScheme, width) =>
  visiting(
    "",
    async (page) => {
      const reference = ["kiln/api/", "kiln/api/kiln.v1/", "kiln/api/kiln.v1.Oven/#input-heat", "odd/api/odd.Option/"];
      for (const path of ["", "404.html", "-/rules/", "odd/", "kiln/releases/", "kiln/releases/2.0.0/", ...reference]) {
        await page.goto(server.url + path);
        expect(await violations(page), path).toEqual([]);
      }
    },
    { colorScheme, viewport: { width, height: 800 } },
  ),
);

test("the dev server reloads the open page on an edit, outlives a broken one, and shows a new release", async () => {
  const live = join(folder, "live");
  await storePackage(live, "kiln", KILN);
  writeTree(live, { "guides/start.md": "# Start\n\nLight the kiln." });
  const faults = [];
  const dev = await devSite({ content: live, base: "/dev", port: 0, opened: (fault) => faults.push(fault?.message) });
  const page = await browser.newPage();
  const showing = async (step, text) => {
    await step();
    await page.getByText(text).first().waitFor();
  };
  const edit = (file, text, shown) => showing(() => writeTree(live, { [file]: text }), shown);
  try {
    await showing(() => page.goto(`${dev.url}guides/start/`), "Light the kiln.");
    expect(await page.locator(".top").evaluate((top) => getComputedStyle(top).position)).toBe("sticky");
    await page.getByRole("button", { name: "Search" }).waitFor();
    await edit("guides/start.md", "# Start\n\n[On](gone.md)", /start\.md.*gone\.md/);
    expect(faults.at(-1)).toMatch(/start\.md/);
    await edit("guides/start.md", "# Start\n\nLet it cool.", "Let it cool.");

    await showing(() => page.goto(`${dev.url}kiln/releases/2.0.0/`), "fuel");
    await edit("kiln/notes/2.0.0.md", "The ovens are electric now.", "The ovens are electric now.");

    await showing(() => page.goto(`${dev.url}kiln/releases/`), "2.0.0");
    await storePackage(live, "kiln", { "3.0.0": [symbol("kiln.v2.Oven", "class")] });
    await page.getByRole("link", { name: "3.0.0", exact: true }).first().waitFor();
    expect((await fetch(`${dev.url}kiln/releases/3.0.0/`)).status).toBe(200);
  } finally {
    await Promise.all([page.close(), dev.stop()]);
  }
});
