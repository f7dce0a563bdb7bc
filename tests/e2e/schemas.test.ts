import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "playwright";
import { afterAll, beforeAll, expect, test } from "vitest";
import { buildSite } from "../../src/site/build.ts";
import { readMark } from "../../src/site/host/mark.ts";
import type { Server } from "../../src/site/host/server.ts";
import { previewSite } from "../../src/site/preview.ts";
import { SCHEMAS, storeSchemas } from "../site/schemas.ts";
import { launchBrowser } from "../support/browser.ts";
import { sweepSite, violations, visitUrl } from "../support/visits.ts";

const folder = mkdtempSync(join(tmpdir(), "changebook schemas "));
const [content, out] = [join(folder, "content"), join(folder, "dist")];
let browser: Browser;
let server: Server;

beforeAll(async () => {
  await storeSchemas(content, SCHEMAS);
  await buildSite({ content, out, base: "/docs/", log() {} });
  [browser, server] = await Promise.all([launchBrowser(), previewSite({ out, port: 0 })]);
});

afterAll(async () => {
  await Promise.all([browser?.close(), server?.stop()]);
  rmSync(folder, { recursive: true, force: true });
});

const visiting = (path, visit, options?) => visitUrl(browser, server.url + path, visit, options);
const CELSIUS = "ovens/api/Oven.v1/#spec.racks.probe.celsius";

test.each([true, false])("a note leads to its nested field, unfolded (JavaScript: %s)", (javaScriptEnabled) =>
  visiting(
    "ovens/releases/2.0.0/",
    async (page) => {
      await page.getByRole("link", { name: "spec.racks[].probe.celsius", exact: true }).first().click();
      await page.waitForURL(server.url + CELSIUS);
      await page.locator(":target").waitFor();
      expect(await page.locator(":target").innerText()).toMatch(/celsius.*≤ 300/s);
    },
    { javaScriptEnabled },
  ),
);

test("an older release shows the field as it was", () =>
  visiting(CELSIUS.replace("#", "?v=1.0.0#"), (page) => page.locator(":target", { hasText: "≤ 400" }).waitFor()));

test("search finds an operation by path, id or summary, and a nested field", () =>
  visiting("", async (page) => {
    await page.getByRole("button", { name: "Search" }).click();
    for (const [query, path] of [
      ["POST /orders", "bakery/api/post-orders/"],
      ["celsius", CELSIUS],
      ["placeOrder", "bakery/api/post-orders/"],
      ["last4", "bakery/api/Payment/#last4"],
      ["order a cake", "bakery/api/post-orders/"],
    ]) {
      await page.getByRole("combobox", { name: "Search" }).fill(query);
      const first = () => page.locator("dialog a").first().getAttribute("href");
      await expect.poll(first, { message: query, timeout: 10_000 }).toBe(`/docs/${path}`);
    }
  }));

test("a response's named schema opens in place, and so do those within it", () =>
  visiting("bakery/api/post-orders/", async (page) => {
    await page.getByText("Definition of Payment").click();
    await page.getByText('Option 1: kind "card"').click();
    expect(await page.getByRole("link", { name: "last4" }).getAttribute("href")).toBe(
      "/docs/bakery/api/Payment/#last4",
    );
  }));

test("examples are tabs that remember the language, and without JavaScript all show", async () => {
  const shown = (page) => page.locator(".language-tabs pre:visible code").allInnerTexts();
  await visiting("mixers/api/mixers.Mixer/", async (page) => {
    expect(await shown(page)).toEqual(["new Mixer();"]);
    await page.getByRole("tab", { name: "TypeScript" }).press("ArrowRight");
    await page.reload();
    expect(await shown(page)).toEqual(["NewMixer()"]);
  });
  const all = async (page) => expect(await shown(page)).toEqual(["new Mixer();", "NewMixer()", "type: Mixer"]);
  await visiting("mixers/api/mixers.Mixer/", all, { javaScriptEnabled: false });
});

test("no page speaks of Python or shows a Pulumi schema's markup", () => {
  const pages = readMark(out).files.filter((file) => /^\w+\/.*\.(html|md)$/.test(file) && !file.includes("/files/"));
  const foreign = /python|pip install|\bimport |\bdef |\bclass \w+:|\{\{%|PulumiCodeChooser|pulumi-lang/i;
  expect(pages.length).toBeGreaterThan(30);
  // An operation's sample request comes in several languages.
  const others = pages.filter((file) => !/\/api\/(get|post)-/.test(file));
  expect(others.filter((file) => foreign.test(readFileSync(join(out, file), "utf8")))).toEqual([]);
});

test("no link or anchor is dead, and every page fits a phone", () => sweepSite(browser, server.url, out));

test.each(["light", "dark"])("each kind of page passes axe (%s)", (colorScheme) =>
  visiting(
    "",
    async (page) => {
      for (const path of ["bakery/api/orders/", "bakery/api/post-orders/", CELSIUS, "mixers/api/mixers.Mixer/"]) {
        await page.goto(server.url + path);
        expect(await violations(page), path).toEqual([]);
      }
    },
    { colorScheme },
  ),
);
