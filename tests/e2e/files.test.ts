import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createTwoFilesPatch } from "diff";
import type { Browser } from "playwright";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { buildSite } from "../../src/site/build.ts";
import type { Server } from "../../src/site/host/server.ts";
import { previewSite } from "../../src/site/preview.ts";
import { launchBrowser } from "../support/browser.ts";
import { changebook } from "../support/cli.ts";
import { scratchFolder } from "../support/folders.ts";
import { storeReleases } from "../support/stored.ts";
import { sweepSite, violations, visitUrl } from "../support/visits.ts";

const folder = scratchFolder();
const [content, out] = [join(folder, "content"), join(folder, "dist")];
const ODD_PATH = "shop/<img src=x onerror=alert(1)>.txt";
let browser: Browser;
let server: Server;

const client = (parameters, more = "") =>
  `class Till:\n    """Takes money."""\n\n    def pay(self, ${parameters}) -> bool:\n        # Rings it up.\n        return "paid" is not None\n${more}`;
const release = (version, code, files = {}) => ({
  [`shop-${version}.dist-info/METADATA`]: `Metadata-Version: 2.1\nName: shop\nVersion: ${version}\n`,
  "shop/__init__.py": code,
  ...files,
});
const many = (word) =>
  Object.fromEntries(
    Array.from({ length: 120 }, (_, file) => [
      `bulk/data/${String(file).padStart(3, "0")}.txt`,
      Array.from({ length: 150 }, (_, line) => `${word} ${file} ${line}\n`).join(""),
    ]),
  );

beforeAll(async () => {
  const second = {
    "shop/_style.py": 'x: str = "a"\n',
    "shop/logo.png": "\0b",
    [ODD_PATH]: "<script>window.ran = 1</script> \u202egnp\n",
  };
  await storeReleases(content, "shop", {
    "1.0.0": release("1.0.0", client("sum: int, tip: int = 0"), {
      "shop/_style.py": "x:str='a'\n",
      "shop/logo.png": "\0a",
    }),
    "1.1.0": release("1.1.0", client("sum: int"), second),
    "1.1.1": release("1.1.1", client("sum: int"), second),
    "1.2.0": release("1.2.0", client("sum: int", "\n    def void(self): ...\n"), second),
  });
  await storeReleases(content, "bulk", {
    "1.0": { "bulk/__init__.py": "", ...many("old") },
    "1.1": { "bulk/__init__.py": "", ...many("new") },
  });
  await storeReleases(
    content,
    "bare",
    { "1.0": { "bare.py": "def a(): ..." }, "2.0": { "bare.py": "def b(x): ..." } },
    false,
  );
  const patch = join(folder, "a.patch");
  const texts = [client("sum: int"), client("sum: int, note: str = ''")];
  writeFileSync(patch, createTwoFilesPatch("a/stall/__init__.py", "b/stall/__init__.py", ...texts));
  const options = ["--content", content, "--package", "stall", "--from", "3.0", "--release", "3.1"];
  expect(await changebook(["ingest", patch, ...options], folder)).toMatchObject({ status: 0 });
  await buildSite({ content, out, base: "/docs/", log() {} });
  [browser, server] = await Promise.all([launchBrowser(), previewSite({ out, port: 0 })]);
});

afterAll(() => Promise.all([browser?.close(), server?.stop()]));

const visiting = (path, visit, options) => visitUrl(browser, server.url + path, visit, options);
const fileOf = (page, name) => page.locator(".file").filter({ has: page.locator("h2", { hasText: name }) });

describe("the file diff", () => {
  test("leads from an entry to its line, highlighted and marked by word, and back", () =>
    visiting("shop/releases/1.1.0/", async (page) => {
      await page.locator(".proofs a").first().click();
      await page.locator(".targeted .tk").first().waitFor();
      expect(await page.locator(".targeted .code").innerText()).toContain("def pay(self, sum: int, tip");
      expect((await page.locator(".targeted del").allTextContents()).join("")).toBe(", tip: int = 0");
      await fileOf(page, "__init__.py")
        .getByRole("link", { name: /`?tip`? is removed/ })
        .click();
      await page.waitForURL(/1\.1\.0\/#entry-/);
    }));

  test("folds noise away, filters, hides, and shows markup and hidden characters as text", () =>
    visiting("shop/releases/1.1.0/files/", async (page) => {
      const shown = () => page.locator(".file:visible h2").allTextContents();
      expect(await shown()).toEqual([ODD_PATH, "shop/__init__.py", "shop/logo.png"]);
      expect(await fileOf(page, "onerror").locator(".code").innerText()).toBe(
        "<script>window.ran = 1</script> U+202Egnp",
      );
      expect(await fileOf(page, "logo.png").innerText()).toContain("A binary file");
      await page.getByLabel("Filter files").fill("STYLE");
      expect(await shown()).toEqual(["shop/_style.py"]);
      expect(await page.locator(".diff-tree a:visible").allInnerTexts()).toEqual([
        expect.stringMatching(/_style.py\s+\+1 −1/),
      ]);
      await fileOf(page, "_style").locator("table").waitFor();
      await page.getByRole("button", { name: "Hide all" }).click();
      expect(await page.locator("table:visible").count()).toBe(0);
      await page.getByRole("button", { name: "Show shop/_style.py" }).click();
      expect(await page.locator("table:visible").count()).toBe(1);
      expect(await page.evaluate(() => "ran" in window)).toBe(false);
    }));

  test("remembers ticks and the layout, and links to a range of lines", () =>
    visiting("shop/releases/1.1.0/files/", async (page) => {
      const code = fileOf(page, "__init__.py");
      await page.getByLabel(`Viewed ${ODD_PATH}`).check();
      await page.getByLabel("Side by side").check();
      await code.locator(".split a[href$=-R3]").click();
      await code.locator("a[href$=-R5]").click({ modifiers: ["Shift"] });
      await page.reload();
      await code.locator(".split .targeted").first().waitFor();
      expect([page.url().slice(-5), await page.locator(".targeted").count()]).toEqual(["-R3-5", 3]);
      expect(await page.locator(".viewed-count").innerText()).toBe("1 of 3 viewed");
      expect(await fileOf(page, "onerror").locator(".lines").isVisible()).toBe(false);
    }));

  test("of many files comes in a few bundles, each fetched and drawn only when it is near", () =>
    visiting("bulk/releases/1.1/files/", async (page) => {
      const fetched = () =>
        page.evaluate(
          () => performance.getEntriesByType("resource").filter(({ name }) => /\d\.json$/.test(name)).length,
        );
      expect(readdirSync(join(out, "bulk/releases/1.1/files"))).toHaveLength(6);
      await page.locator("table").first().waitFor();
      expect([await fetched(), (await page.locator("tr").count()) <= 320]).toEqual([1, true]);
      await page.evaluate(
        (id) => Object.assign(location, { hash: `${id}-R140` }),
        await fileOf(page, "100.txt").getAttribute("id"),
      );
      expect(await page.locator(".targeted .code").innerText()).toBe("new 100 139");
      await page.waitForTimeout(300);
      expect((await page.locator(".targeted").boundingBox()).y).toSatisfy((top) => top > 80 && top < 700);
      expect(await fetched()).toBeLessThan(4);
    }));

  test("offers another try when a bundle does not come", () =>
    visiting("", async (page) => {
      await page.route("**/0.json", (route) => route.fulfill({ body: "<html>" }), { times: 1 });
      await page.goto(`${server.url}shop/releases/1.2.0/files/`);
      await page.getByRole("button", { name: "Try again" }).click();
      expect(await page.locator(".code.added").last().innerText()).toContain("def void");
    }));

  test("says what it lacks: an earlier release, stored texts, or JavaScript", () =>
    visiting(
      "shop/releases/1.0.0/files/",
      async (page) => {
        expect(await page.locator("main").innerText()).toMatch(
          /oldest release.*each file is shown whole.*shop\/__init__\.py/s,
        );
        await page.goto(`${server.url}bare/releases/2.0/files/`);
        expect(await page.locator("main").innerText()).toMatch(
          /without the texts of 1 file.*bare\.py.*is removed.*not stored/s,
        );
      },
      { javaScriptEnabled: false },
    ));
});

test("the list has counts, flags with reasons, a chart, and one line for a quiet release", () =>
  visiting("shop/releases/", async (page) => {
    const row = (version) =>
      page.locator(".release").filter({ has: page.getByRole("link", { name: version, exact: true }) });
    expect(await row("1.1.0").innerText()).toMatch(
      /1 breaking change.*understated version.*1\.0\.0 → 1\.1\.0 is a minor step/s,
    );
    expect((await row("1.1.1").boundingBox()).height).toBeLessThan(45);
    expect(
      await page.getByRole("img", { name: "Breaking: 1 entry in 1 of 3 releases, most in 1.1.0 (1)." }).count(),
    ).toBe(1);
    await row("1.1.0").getByRole("link", { name: "1.1.0", exact: true }).click();
    expect(await page.getByRole("list", { name: "Flags" }).innerText()).toContain("is a minor step");
  }));

test("a package with only a patch names its edge and its coverage, and shows the patch's lines", () =>
  visiting("stall/", async (page) => {
    expect(await page.locator("main").innerText()).toMatch(/known only from diffs.*Since 3\.0.*1 of 1 file seen/s);
    await page.getByRole("link", { name: "3.1", exact: true }).click();
    await page.locator(".proofs a").first().click();
    expect(await page.locator(".targeted .code").innerText()).toContain("note: str");
  }));

test("no page has a dead link or anchor, foreign markup, or sideways scroll", () =>
  sweepSite(browser, server.url, out));

test.each([
  ["light", 1280, "Unified"],
  ["dark", 360, "Side by side"],
])("axe finds nothing in a drawn diff or the list (%s, %i px, %s)", (colorScheme, width, layout) =>
  visiting(
    "shop/releases/1.1.0/files/",
    async (page) => {
      await page.getByLabel(layout).check();
      await page.locator("del.tc, del.tk").first().waitFor();
      expect(await violations(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      await page.goto(`${server.url}shop/releases/`);
      expect(await violations(page)).toEqual([]);
    },
    { colorScheme, viewport: { width, height: 900 } },
  ),
);
