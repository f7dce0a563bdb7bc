import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "playwright";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { Server } from "../../src/site/host/server.ts";
import { previewSite } from "../../src/site/preview.ts";
import { launchBrowser } from "../support/browser.ts";
import { changebook } from "../support/cli.ts";
import { violations, visitUrl } from "../support/visits.ts";

const folder = mkdtempSync(join(tmpdir(), "changebook-twins-"));
const out = join(folder, "dist");
let browser: Browser;
let server: Server;

beforeAll(async () => {
  const example = ["--config", "changebook.config.yaml", "--content", join(folder, "content")];
  const sources = ["examples/acme-parcels-js", "examples/acme-parcels/1.2.1", "examples/acme-parcels/2.0.0"];
  for (const command of [
    ["ingest", ...sources],
    ["build", "--out", out, "--base", "/docs/"],
  ]) {
    const { status, stderr } = await changebook([...command, ...example]);
    expect(status, stderr).toBe(0);
  }
  [browser, server] = await Promise.all([launchBrowser(), previewSite({ out, port: 0 })]);
});

afterAll(async () => {
  await Promise.all([browser?.close(), server?.stop()]);
  rmSync(folder, { recursive: true, force: true });
});

const NOTES = "acme-parcels/releases/2.0.0/";

test("without JavaScript, a difference leads to the field, on to its other spelling, and back", () =>
  visitUrl(
    browser,
    server.url + NOTES,
    async (page) => {
      expect(await page.locator(".beside li").allInnerTexts()).toContain(
        "CustomsItem.tariff_code is now required in Python, while TypeScript does not require it.",
      );
      await page.locator(".beside").getByRole("link", { name: "CustomsItem.tariff_code" }).click();
      await page.locator(":target .spellings").getByRole("link", { name: "tariffCode" }).click();
      await page.waitForURL(`${server.url}acme--parcels/api/parcels.CustomsItem/#tariffCode`);
      expect(await page.locator(":target .field-name").innerText()).toBe("tariffCode");
      await page.getByRole("navigation", { name: "Languages" }).getByRole("link", { name: "Python" }).click();
      await page.waitForURL(`${server.url}acme-parcels/api/acme_parcels.CustomsItem/`);
    },
    { javaScriptEnabled: false },
  ));

test("an npm package's overview speaks of npm and Node", () =>
  visitUrl(browser, `${server.url}acme--parcels/`, async (page) => {
    expect(await page.locator("main").innerText()).toMatch(/npm install @acme\/parcels@2\.1\.0.*Node\s+>=20/is);
  }));

test.each([
  [NOTES, "light"],
  [NOTES, "dark"],
  ["acme-parcels/api/acme_parcels.CustomsItem/", "light"],
  ["acme-parcels/api/acme_parcels.CustomsItem/", "dark"],
])("%s is accessible on a phone in the %s theme", (path, colorScheme) =>
  visitUrl(
    browser,
    server.url + path,
    async (page) => {
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      expect(await violations(page)).toEqual([]);
    },
    { colorScheme, viewport: { width: 360, height: 700 } },
  ),
);
