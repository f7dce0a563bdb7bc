import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "playwright";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { buildSite } from "../../src/site/build.ts";
import type { Server } from "../../src/site/host/server.ts";
import { previewSite } from "../../src/site/preview.ts";
import { field, MARKUP, ODD, storePackage, symbol } from "../site/content.ts";
import { launchBrowser } from "../support/browser.ts";
import { changebook } from "../support/cli.ts";
import { violations, visitUrl } from "../support/visits.ts";

const folder = mkdtempSync(join(tmpdir(), "changebook upgrade "));
const [content, out] = [join(folder, "content"), join(folder, "dist")];
const TRAP = "<img src=x onerror=ran()>&\u0007\uffff]]>";
let browser: Browser;
let server: Server;

beforeAll(async () => {
  cpSync("content/acme-parcels", join(content, "acme-parcels"), { recursive: true });
  // Its notes link to guides, which are not here.
  rmSync(join(content, "acme-parcels", "notes"), { recursive: true });
  const trap = symbol("odd.Trap", "class", { docs: MARKUP, members: [field(TRAP)] });
  const last = { symbols: [...ODD["1!2.0+local"].symbols, { ...trap, members: [] }], yanked: TRAP, date: "2024-02-03" };
  await storePackage(content, "odd", { "1.0": [...ODD["1.0"].symbols, trap], "1!2.0+local": last });
  await buildSite({ content, out, base: "/docs/", site: "https://docs.example", log() {} });
  [browser, server] = await Promise.all([launchBrowser(), previewSite({ out, port: 0 })]);
});

afterAll(async () => {
  await Promise.all([browser?.close(), server?.stop()]);
  rmSync(folder, { recursive: true, force: true });
});

const visiting = (path, visit, options?) => visitUrl(browser, server.url + path, visit, options);
const says = (page, hasText) => page.locator("#upgrade [role=status]").filter({ hasText }).waitFor();
const built = (url) =>
  readFileSync(join(out, decodeURI(new URL(url).pathname).replace("/docs", "").replace(/\/$/, "/index.html")), "utf8");

async function expectSound(page) {
  expect(await violations(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
  const links = await page.locator("main a").evaluateAll((all) => all.map((link) => link.href));
  for (const link of links.filter((href) => !href.includes("/compare/"))) {
    expect(built(link)).toContain(link.includes("#") ? `id="${link.split("#")[1]}"` : "<h1");
  }
}

describe("the upgrade guide", () => {
  test("is reached from a release, gives what `diff` gives, filters, copies and goes back", () =>
    visiting(
      "acme-parcels/releases/2.1.0/",
      async (page) => {
        await page.getByRole("link", { name: "Compare with another release" }).click();
        await says(page, "2.0.0 → 2.1.0");
        await page.getByLabel("From", { exact: true }).selectOption("1.0.0");
        await says(page, /1\.0\.0 → 2\.1\.0.*no break found is 1\.1\.0/);
        expect(await page.locator("main h2").first().innerText()).toMatch(/^Breaking/);
        expect(await page.locator(".entry", { hasText: "estimated_delivery" }).first().innerText()).toContain(
          "in 1.2.0",
        );
        await expectSound(page);

        const [saved, diff] = await Promise.all([
          page.waitForEvent("download"),
          changebook(["diff", "examples/acme-parcels/1.0.0", "examples/acme-parcels/2.1.0", "--format", "json"]),
          page.getByRole("button", { name: "Save the JSON report" }).click(),
        ]);
        // The site also has the releases in between, which tell what to use instead.
        const guide = readFileSync(await saved.path(), "utf8");
        const changesIn = (json) => json.match(/"fingerprint": .*/g).sort();
        expect(changesIn(guide)).toEqual(changesIn(diff.stdout));
        expect(guide).toContain('"advice": "Use `track`."');

        await page.getByLabel("Stability", { exact: true }).selectOption("beta");
        await says(page, "The filters leave");
        expect(page.url()).toMatch(/\?from=1\.0\.0&to=2\.1\.0&stability=beta$/);
        await page.getByRole("button", { name: "Copy as Markdown" }).click();
        await page.getByRole("button", { name: "Copied" }).waitFor();
        const copied = await page.evaluate(() => navigator.clipboard.readText());
        expect(copied).toMatch(/^## acme-parcels 1\.0\.0 → 2\.1\.0.*v1beta1\.Pickup.*\(in 2\.0\.0\)/s);
        expect(copied).not.toContain("verify_tls");

        await page.goBack();
        await page.locator(".entry", { hasText: "verify_tls" }).first().waitFor();
        await page.getByRole("button", { name: "Swap" }).click();
        await says(page, "This is a downgrade: 1.0.0 is older than 2.1.0");
      },
      { permissions: ["clipboard-read", "clipboard-write"] },
    ));

  test("shows a package's markup as text, on a phone in the dark", () =>
    visiting(
      "odd/compare/?from=v1.0&to=1!2.0+local",
      async (page) => {
        await says(page, "1.0 → 1!2.0+local");
        await expectSound(page);
        expect(await page.locator(".guide").innerText()).toContain("<script>window.ran = 1</script>");
        expect(await page.locator("main :is(img, script, a[href^=javascript])").count()).toBe(0);
      },
      { colorScheme: "dark", viewport: { width: 360, height: 700 } },
    ));

  test("says what is wrong with a question, and recovers from a failed download", () =>
    visiting("acme-parcels/compare/?from=9.9&to=2.0.0", async (page) => {
      await says(page, "This site has no release 9.9.");
      await page.getByLabel("From", { exact: true }).selectOption("2.0.0");
      await says(page, "Both ends are 2.0.0.");
      const { promise, resolve } = held();
      await page
        .context()
        .route("**/*.bin", (route) => promise.then(() => route.fulfill({ body: "no" })), { times: 1 });
      await page.getByLabel("From", { exact: true }).selectOption("1.2.1");
      await says(page, "Comparing 1.2.1 with 2.0.0");
      resolve();
      await says(page, "could not be worked out");
      await page.getByRole("button", { name: "Try again" }).click();
      await says(page, "1.2.1 → 2.0.0");
    }));

  test("points to the notes where there is no JavaScript", () =>
    visiting(
      "acme-parcels/compare/",
      async (page) => {
        expect(await page.locator("main").innerText()).toContain("needs JavaScript");
        expect(await page.locator("main form").isVisible()).toBe(false);
      },
      { javaScriptEnabled: false },
    ));
});

function held() {
  let resolve = () => {};
  const promise = new Promise((done) => {
    resolve = done;
  });
  return { promise, resolve };
}

describe("for machines", () => {
  test("feeds are announced, well-formed and have what Atom requires; they and the sitemap lead to pages", () =>
    visiting("odd/", async (page) => {
      const announced = await page
        .locator("link[type='application/atom+xml']")
        .evaluateAll((all) => all.map((one) => one.href));
      expect(announced).toEqual([`${server.url}odd/feed.xml`, `${server.url}odd/breaking.xml`]);
      const read = (path) =>
        page.evaluate(async (url) => {
          const xml = new DOMParser().parseFromString(await (await fetch(url)).text(), "application/xml");
          const all = (query) => [...xml.querySelectorAll(query)];
          return {
            faults: all("parsererror, img, script").length,
            parts: all("feed, entry").map((one) =>
              Object.fromEntries([...one.children].map((child) => [child.tagName, child.textContent])),
            ),
            links: [
              ...all("[href]").map((one) => one.getAttribute("href")),
              ...all("loc").map((one) => one.textContent),
            ],
          };
        }, server.url + path);
      const paths = ["odd/feed.xml", "acme-parcels/feed.xml", "acme-parcels/breaking.xml", "sitemap.xml"];
      const [odd, all, breaking, sitemap] = await Promise.all(paths.map(read));
      for (const { faults, parts, links } of [odd, all, breaking, sitemap]) {
        expect(faults).toBe(0);
        for (const { id, title, updated } of parts) {
          expect(`${id} ${updated} ${title}`).toMatch(/^urn:uuid:[\da-f-]{36} \d{4}-\d\d-\d\dT00:00:00Z \S/);
        }
        expect(links.filter((link) => !link.startsWith("https://docs.example/docs/") || !built(link))).toEqual([]);
      }
      expect(odd.parts[0]).toMatchObject({ author: "API docs", updated: "2024-02-03T00:00:00Z" });
      expect(odd.parts[1].content).toContain("<img src=x onerror=ran()>&\\u0007\ufffd]]>");
      expect(breaking.parts.slice(1).map(({ title }) => title)).toEqual(["acme-parcels 2.0.0", "acme-parcels 1.2.0"]);
      expect(new Set([...all.parts, ...breaking.parts].map(({ id }) => id)).size).toBe(8 + 3);
      expect(sitemap.links).toContain("https://docs.example/docs/acme-parcels/releases/2.0.0/");
    }));

  test("llms.txt lists the Markdown of each release and namespace", () => {
    const text = built(`${server.url}llms.txt`);
    expect(text).toMatch(/^# API docs\n\n> .+\n\n[^#]+(\n## .+\n\n(- \[.+\]\(\S+\)(: .+)?\n)+)+$/);
    const files = [...text.matchAll(/\]\((\S+?\.md)\)/g)].map(([, url]) => built(url));
    expect(files.filter((file) => file.startsWith("## acme-parcels "))).toHaveLength(7);
    expect(files.find((file) => file.startsWith("# `acme_parcels`"))).toMatch(/- `postcode`: `str`, required\n/);
  });
});
