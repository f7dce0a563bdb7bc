import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { previewSite } from "../../src/site/preview.ts";
import { launchBrowser } from "../support/browser.ts";
import { changebook } from "../support/cli.ts";
import { scratchFolder } from "../support/folders.ts";
import { sweepSite, violations, visitUrl } from "../support/visits.ts";
import { sharedFolder } from "../support/wheels.ts";

const pages = sharedFolder("samples/diff-pages");

describe.skipIf(!pages)("the site of four saved diff pages", () => {
  let [browser, server, out] = [];

  beforeAll(async () => {
    const folder = scratchFolder();
    out = join(folder, "dist");
    for (const args of [
      ["ingest", pages],
      ["build", "--base", "/docs/"],
    ]) {
      expect(await changebook(args, folder)).toMatchObject({ status: 0 });
    }
    [browser, server] = await Promise.all([launchBrowser(), previewSite({ out, port: 0 })]);
  });

  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  const visiting = (path, visit) => visitUrl(browser, server.url + path, visit);
  const textOf = (page) => page.locator("main").innerText();

  test("has no dead link or sideways scroll", () => sweepSite(browser, server.url, out));

  test("names each release's edge and coverage, and never says that nothing breaks", () =>
    visiting("pulumi-kubernetes/releases/", async (page) => {
      const text = await textOf(page);
      expect(text).toMatch(
        /Since 4\.10\.0a1710355461.*3 of 598 files seen.*diff page says “Potentially problematic release”/s,
      );
      expect(text).toMatch(
        /Since 4\.17\.0a1723576835.*enable_secret_mutable.*Since 4\.15\.0a1720554390.*cluster_identifier/s,
      );
      expect(text).not.toMatch(/no breaking changes(?! seen)|removed/i);
    }));

  test("leads from an entry to the page's own line, and folds its packaging noise", () =>
    visiting("pulumi-kubernetes/releases/4.16.0/", async (page) => {
      await page.locator(".proofs a").first().click();
      expect(await page.locator(".targeted .code").innerText()).toContain("cluster_identifier");
      expect(await page.locator(".file:visible h2").allTextContents()).toEqual([
        "pulumi_kubernetes/_utilities.py",
        "pulumi_kubernetes/provider.py",
      ]);
      await page.locator(".lines .tk").first().waitFor();
      expect(await violations(page)).toEqual([]);
    }));

  test("says which files were not seen", () =>
    visiting("pulumi-kubernetes/releases/4.20.0a1736823142/files/", async (page) => {
      expect(await textOf(page)).toMatch(/3 of 598 files seen.*595 more files/s);
      await page.goto(`${server.url}pulumi-kubernetes-coredns/releases/0.0.1a102/files/`);
      expect(await page.locator(".mark", { hasText: "not seen" }).count()).toBe(11);
    }));

  test("gives a first release its reference, which states its coverage", () =>
    visiting("pulumi-kubernetes-coredns/api/", async (page) => {
      await page.getByRole("link", { name: "CoreDNSService", exact: true }).click();
      expect(await textOf(page)).toMatch(/1 of 12 files seen.*cluster_ip.*clusterIP/s);
    }));
});
