import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser } from "playwright";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { readMark } from "../../src/site/host/mark.ts";
import type { Server } from "../../src/site/host/server.ts";
import { previewSite } from "../../src/site/preview.ts";
import { KILN, ODD, storePackage } from "../site/content.ts";
import { launchBrowser } from "../support/browser.ts";
import { changebook } from "../support/cli.ts";
import { scratch, writeTree } from "../support/scratch.ts";
import { violations, visitUrl } from "../support/visits.ts";

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

const folder = scratch({
  "changebook.config.yaml": `site:
  title: Kilns & <b>ovens</b>
  url: https://docs.example
  base: /docs/
  logo: logo.png
  color: "#ffee00"
  links:
    - { text: Source, url: "https://example.org/" }
    - { text: Latest, url: /kiln/releases/2.0.0/ }
`,
  "logo.png": Buffer.from(PIXEL, "base64"),
  "content/guides/firing.md": `# First firing

Set \`glaze_recipe\`, then [let it cool](more/cooling.md#slowly). See [the heat](/kiln/api/kiln.v1.Oven/#input-heat).

## Loading

![A shelf](<more/a shelf.svg>)

## ${"Long".repeat(30)}

A bisque <script>window.ran = 1</script> comes first.[^1]

[^1]: Always.
`,
  "content/guides/more/cooling.md": "# Cooling\n\n## Slowly\n\nWait.",
  "content/guides/more/a shelf.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="40"/>',
});
const out = join(folder, "dist");
let browser: Browser;
let server: Server;

beforeAll(async () => {
  await storePackage(join(folder, "content"), "kiln", KILN);
  await storePackage(join(folder, "content"), "odd", ODD);
  const { status, stderr } = await changebook(["build"], folder);
  expect(status, stderr).toBe(0);
  [browser, server] = await Promise.all([launchBrowser(), previewSite({ out, port: 0 })]);
});

afterAll(() => Promise.all([browser?.close(), server?.stop()]));

const visiting = (path, visit, options?) => visitUrl(browser, server.url + path, visit, options);
const field = (page) => page.getByRole("combobox", { name: "Search" });

/** The paths of the results, once they are all there. */
async function results(page, query?) {
  if (query !== undefined) await field(page).fill(query);
  await page.locator("dialog [role=status]", { hasText: /result|Nothing/ }).waitFor();
  const urls = await page.locator("dialog a").evaluateAll((links) => links.map((link) => link.href));
  return urls.map((url) => url.replace(server.url, "").replace(/#?:~:text=.*/, ""));
}

describe("search", () => {
  test("loads when it is opened, loses no key, and works by keyboard alone", () =>
    visiting("kiln/", async (page) => {
      const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name));
      expect(loaded.filter((url) => /search|dialog/.test(url))).toEqual([]);
      await page.keyboard.type("/lgazeRecipe");
      await field(page).press("Enter");
      await page.waitForURL(`${server.url}kiln/api/kiln.v1.Oven/#input-glaze_recipe`);

      await page.keyboard.press("Control+k");
      await results(page, "Oven");
      await page.keyboard.press("ArrowDown");
      const active = page.locator(`#${await field(page).getAttribute("aria-activedescendant")}[aria-selected=true]`);
      expect(await active.innerText()).toMatch(/Oven.*removed in 2\.0\.0.*kiln\.v1alpha1/s);
      await page.keyboard.press("Enter");
      await page.waitForURL(`${server.url}kiln/api/kiln.v1alpha1.Oven/`);
    }));

  test("narrows names and text by package and kind, and shows more when asked", () =>
    visiting("", async (page) => {
      await page.getByRole("button", { name: "Search" }).click();
      expect(await results(page, "vitreous")).toContain("kiln/api/kiln.v1.Oven/");
      await page.getByLabel("Kind").selectOption("Release notes");
      expect(await results(page)).toEqual(["kiln/releases/1.1.0/"]);
      await page.getByLabel("Kind").selectOption("Docs");
      expect(await results(page, "bisque")).toEqual(["guides/firing/"]);
      expect((await results(page, "slowly"))[0]).toBe("guides/more/cooling/#slowly");
      await page.getByLabel("Kind").selectOption("All kinds");
      await page.getByRole("dialog").getByLabel("Package").selectOption("odd");
      expect(await results(page, "vitreous")).toEqual([]);
      await page.getByRole("dialog").getByLabel("Package").selectOption("All packages");
      const before = await results(page, "o");
      await page.getByRole("option", { name: "Show more" }).first().click();
      expect((await results(page)).length).toBeGreaterThan(before.length);
    }));

  test("shows markup as text, and gives the focus back on Escape", () =>
    visiting("", async (page) => {
      await page.getByRole("button", { name: "Search" }).press("Enter");
      expect(await results(page, "onerror")).toContain("odd/releases/1!2.0+local/");
      expect(await page.getByRole("listbox").innerText()).toContain("<img src=x");
      await results(page, "<i>50%");
      expect(await page.locator("dialog a strong").first().innerText()).toBe("<i>50%#?");
      expect(await page.locator("dialog :is(img, script, i)").count()).toBe(0);
      await page.keyboard.press("Escape");
      expect(await page.evaluate(() => document.activeElement.id)).toBe("search-button");
    }));
});

test("a guide leads to others and to the reference, without JavaScript", () =>
  visiting(
    "",
    async (page) => {
      const follow = async (name, path) => {
        await page.getByRole("link", { name, exact: true }).first().click();
        await page.waitForURL(server.url + path);
      };
      await follow("Guides", "guides/");
      await follow("First firing", "guides/firing/");
      await follow("Loading", "guides/firing/#loading");
      await follow("let it cool", "guides/more/cooling/#slowly");
      await follow("Previous First firing", "guides/firing/");
      await follow("glaze_recipe", "kiln/api/kiln.v1.Oven/#input-glaze_recipe");
      await follow("Latest", "kiln/releases/2.0.0/");
    },
    { javaScriptEnabled: false },
  ));

test.each([
  ["light", 1280],
  ["dark", 360],
])("guides and search pass axe in the user's colour, and fit (%s, %i px)", (colorScheme, width) =>
  visiting(
    "guides/",
    async (page) => {
      expect(await violations(page)).toEqual([]);
      await page.goto(`${server.url}guides/firing/`);
      expect(await violations(page)).toEqual([]);
      const seen = await page.evaluate(() => ({
        width: document.documentElement.scrollWidth,
        images: [...document.images].map((image) => image.naturalWidth),
        link: getComputedStyle(document.querySelector(".prose a")).color,
        ran: "ran" in window,
      }));
      expect(seen).toEqual({ width, images: [1, 900], link: expect.stringMatching(/, 0\)$/), ran: false });
      await page.keyboard.press("/");
      await results(page, "o");
      expect(await violations(page)).toEqual([]);
      await results(page, "VeryLong");
      expect(await page.getByRole("listbox").evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
    },
    { colorScheme, viewport: { width, height: 600 } },
  ),
);

test("every page has its canonical URL and social tags", () => {
  const pages = readMark(out).files.filter((file) => file.endsWith("index.html"));
  expect(pages.length).toBeGreaterThan(20);
  for (const file of pages) {
    const html = readFileSync(join(out, file), "utf8");
    const url = `https://docs.example/docs/${file.replace(/index\.html$/, "")}`;
    expect(html, file).toContain(`<link rel="canonical" href="${url}"><meta property="og:url" content="${url}">`);
    expect(html, file).toMatch(/og:title" content="[^"].*og:description" content="[^"].*twitter:card/s);
    expect(html, file).toMatch(/og:image" content="https:\/\/docs\.example\/docs\/-\/assets\/logo\.\w+\.png"/);
  }
  expect(readFileSync(join(out, "404.html"), "utf8")).not.toContain("canonical");
});

test("a dead link fails the build with its file and line, and leaves the old site", async () => {
  const before = readFileSync(join(out, "guides/firing/index.html"), "utf8");
  writeTree(folder, { "content/guides/firing.md": "# Changed\n\n[Gone](more/cooling.md#quickly)" });
  const { status, stderr } = await changebook(["build"], folder);
  expect([status, stderr]).toEqual([2, expect.stringContaining('firing.md:3: the link "more/cooling.md#quickly"')]);
  expect(readFileSync(join(out, "guides/firing/index.html"), "utf8")).toBe(before);
});
