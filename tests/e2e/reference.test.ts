import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "playwright";
import { afterAll, beforeAll, expect, test } from "vitest";
import { buildSite } from "../../src/site/build.ts";
import { renderingIn } from "../../src/site/client/versions-file.ts";
import { readMark } from "../../src/site/host/mark.ts";
import type { Server } from "../../src/site/host/server.ts";
import { previewSite } from "../../src/site/preview.ts";
import { storePackage } from "../site/content.ts";
import { CIDER, ORCHARD } from "../site/orchard.ts";
import { launchBrowser } from "../support/browser.ts";
import { violations, visitUrl } from "../support/visits.ts";

const folder = mkdtempSync(join(tmpdir(), "changebook-reference-"));
const [content, out] = [join(folder, "content"), join(folder, "dist")];
let browser: Browser;
let server: Server;

beforeAll(async () => {
  await storePackage(content, "orchard", ORCHARD);
  await storePackage(content, "cider", CIDER);
  await buildSite({ content, out, base: "/docs/", log() {} });
  [browser, server] = await Promise.all([launchBrowser(), previewSite({ out, port: 0 })]);
});

afterAll(async () => {
  await Promise.all([browser?.close(), server?.stop()]);
  rmSync(folder, { recursive: true, force: true });
});

const api = (name) => `${server.url}orchard/api/orchard${name}`;
const visiting = (url, visit, options = {}) => visitUrl(browser, url, visit, options);
const names = (within) => within.locator("> .field > .field-head > .field-name").allTextContents();

/** Opens each type in turn, inside the one before, and gives the rows of the last. */
async function open(page, ...types) {
  let rows = page.locator(".reference");
  for (const type of types) {
    const summary = rows.locator("summary", { hasText: `Fields of ${type}` }).first();
    await summary.click();
    rows = summary.locator("+ div");
    await rows.locator(".field").first().waitFor();
  }
  return rows;
}

test("without JavaScript, a field's history leads to the entry, which says what reaches the type", () =>
  visiting(
    api(".Leaf/"),
    async (page) => {
      expect(await page.getByLabel("Version").isVisible()).toBe(false);
      await page.locator("#veins summary").click();
      await page.locator("#veins .timeline a").first().click();
      expect(await page.locator(":target").innerText()).toMatch(/veins.*now required.*plant\.tree\.trunk\.leaf/s);
      await page.locator(":target .reach a").click();
      await page.waitForURL(api(".plant/#parameter-tree"));
    },
    { javaScriptEnabled: false },
  ));

test("the picker shows a page as it was, links keep the version, and Back undoes it", () =>
  visiting(api(".Leaf/"), async (page) => {
    const fields = () => names(page.locator("section[data-side]"));
    await page.getByLabel("Version").selectOption("1.0");
    await expect.poll(fields).toEqual(["colour", "spots"]);
    expect(page.url()).toBe(api(".Leaf/?v=1.0"));
    expect(await page.locator(".sidebar li").allTextContents()).not.toContain("Saw");
    expect(await page.locator(".sidebar [aria-current]").innerText()).toBe("Leaf");
    await page.goBack();
    await expect.poll(fields).toEqual(["colour", "veins"]);
    await page.getByLabel("Version").selectOption("1.1");
    await page.getByText("as it was in 1.1").waitFor();
    await page.locator(".crumbs a").last().click();
    await page.getByText("as it was in 1.1").waitFor();
    expect(await page.locator(".rows dt").allTextContents()).not.toContain("graft");
    await page.getByRole("link", { name: /the current release/ }).click();
    await page.locator(".rows").getByRole("link", { name: "graft" }).click();
    await page.waitForURL(api(".graft/"));
  }));

test("a shared link finds its anchor, and says when its page or release is missing", () =>
  visiting(api(".Leaf/?v=1.1#spots"), async (page) => {
    await page.locator("#spots:target", { hasText: "deprecated in 1.1" }).waitFor();
    expect(await page.locator("#colour").innerText()).toContain("<script>window.ran = 1</script>");
    expect(await page.evaluate(() => "ran" in window)).toBe(false);
    await page.goto(api(".graft/?v=1.1"));
    await page.getByText("It does not exist in this release").getByRole("link", { name: "1.0" }).click();
    await page.getByText("def graft()").waitFor();
    await page.goto(api(".graft/?v=<b>9"));
    await page.getByText("No release <b>9 is stored.").waitFor();
  }));

test.each(["light", "dark"])("types open in place, through recursion, in the chosen release (%s)", (colorScheme) =>
  visiting(
    api(".plant/?v=1.0"),
    async (page) => {
      await page.getByText("as it was in 1.0").waitFor();
      const rows = await open(page, "Tree", "Branch", "Branch", "Leaf");
      expect(await names(rows)).toEqual(["colour", "spots"]);
      expect(await rows.getByRole("link", { name: "spots" }).getAttribute("href")).toBe(
        "/docs/orchard/api/orchard.Leaf/?v=1.0#spots",
      );
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      expect(await violations(page)).toEqual([]);
      await page.goto(api(".Leaf/"));
      expect(await violations(page)).toEqual([]);
    },
    { colorScheme, viewport: { width: 360, height: 700 } },
  ),
);

test("a type of another package links and opens, and the import line can be copied", () =>
  visiting(
    `${server.url}cider/api/cider.brew/`,
    async (page) => {
      expect(await names(await open(page, "Tree"))).toEqual(["trunk", "tag"]);
      await page.getByRole("button", { name: "Copy import" }).click();
      await page.getByRole("button", { name: "Copied" }).waitFor();
      expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("from cider import brew");
    },
    { permissions: ["clipboard-read", "clipboard-write"] },
  ));

test("no link on an old page is dead", () => {
  const read = (file) => readFileSync(join(out, file), "utf8");
  const files = readMark(out).files.filter((file) => file.endsWith("/versions.json"));
  const pageAt = (path, version) =>
    files.includes(`${path}versions.json`)
      ? renderingIn(JSON.parse(read(`${path}versions.json`)), version).main
      : read(`${path}index.html`);
  expect(files.length).toBeGreaterThan(10);
  for (const path of files.map((file) => file.replace("versions.json", ""))) {
    for (const version of Object.keys(ORCHARD)) {
      for (const [link, to, anchor] of pageAt(path, version).matchAll(/href="(?:\/docs\/([^"#?]*))?(?:#([^"]+))?"/g)) {
        expect(pageAt(to ?? path, version), `${path} ${version} ${link}`).toContain(anchor ? `id="${anchor}"` : "<h1");
      }
    }
  }
});
