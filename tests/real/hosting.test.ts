// The site where people put it: under a path behind nginx, and mounted in a Starlight site.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { ownTarball } from "../../src/commands/init/tarball.ts";
import { buildSite } from "../../src/site/build.ts";
import { launchBrowser } from "../support/browser.ts";
import { readTree } from "../support/folders.ts";
import { freePort } from "../support/index-server.ts";
import { condaProgram, ltsEnvironment, shell } from "../support/programs.ts";
import { scratch, writeTree } from "../support/scratch.ts";
import { visitUrl } from "../support/visits.ts";

const host = scratch({
  "package.json": '{ "private": true, "type": "module" }',
  "changebook.config.yaml": "content: releases\nsite:\n  title: Parcel changes\n  base: /ignored/\n",
  "src/content.config.mjs": `import { defineCollection } from "astro:content";
import { docsLoader } from "@astrojs/starlight/loaders";
import { docsSchema } from "@astrojs/starlight/schema";
export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };`,
  "src/content/docs/index.md": "---\ntitle: Welcome\n---\nThe handbook.",
  "src/content/docs/changes/policy.md": "---\ntitle: Policy\n---\nHow we change things.",
  "releases/guides/start.md": "# Start\n\nWeigh the parcel.",
});
const www = scratch();
const children = [];
let [browser, env, origin] = [];

/** changebook comes first, so Starlight's Pagefind runs with our pages in the folder. */
function configure(mounted) {
  writeFileSync(
    join(host, "astro.config.mjs"),
    `import starlight from "@astrojs/starlight";
import changebook from "changebook/astro";
export default {
  site: "https://docs.example", base: "/handbook", trailingSlash: "always", build: { assets: "static" },
  integrations: [${mounted ? 'changebook({ path: "/changes" }),' : ""} starlight({ title: "Handbook" })],
};`,
  );
}

async function start(program, args, options, url) {
  const child = spawn(program, args, { ...options, stdio: ["ignore", "ignore", "inherit"] });
  children.push(child);
  const answers = () => {
    if (child.exitCode !== null) throw new Error(`${program} ended with ${child.exitCode}.`);
    return fetch(url).then(
      ({ ok }) => ok,
      () => false,
    );
  };
  await vi.waitUntil(answers, { timeout: 300_000, interval: 250 });
}

async function buildHost(out) {
  const { status, output } = await shell(`node_modules/.bin/astro build --outDir '${out}'`, host, env);
  expect(status, output).toBe(0);
}

/** With the block that docs/hosting.md gives. */
async function startNginx() {
  const nginx = await condaProgram("nginx", "sbin/nginx", ["nginx"]);
  const [port, prefix] = [await freePort(), scratch()];
  const [, documented] = /```nginx\n(.*?)```/s.exec(readFileSync("docs/hosting.md", "utf8"));
  // Its default group, nobody, is not on every system.
  const account = ["-un", "-gn"].map((option) => execFileSync("id", [option], { encoding: "utf8" }).trim());
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  writeFileSync(
    join(prefix, "nginx.conf"),
    `user ${account.join(" ")}; daemon off; master_process off; pid nginx.pid; error_log stderr crit; events {}
http {
  include "${join(nginx, "../../etc/nginx/mime.types")}"; access_log off; ${temporary.join(" ")}
  server { listen 127.0.0.1:${port}; root "${www}"; ${documented.replace("/var/www", `"${www}"`)} }
}`,
  );
  origin = `http://127.0.0.1:${port}`;
  await start(nginx, ["-p", prefix, "-c", "nginx.conf", "-e", "stderr"], {}, `${origin}/changes/`);
}

beforeAll(async () => {
  env = await ltsEnvironment();
  cpSync("content/acme-parcels", join(host, "releases/acme-parcels"), { recursive: true });
  // Its notes link to guides, which are not here.
  rmSync(join(host, "releases/acme-parcels/notes"), { recursive: true });
  writeFileSync(join(host, "changebook.tgz"), await ownTarball());
  const [installed] = await Promise.all([
    shell("npm install astro@7 @astrojs/starlight@0.43 ./changebook.tgz", host, env),
    buildSite({ content: join(host, "releases"), out: join(www, "changes"), base: "/changes/", log() {} }),
  ]);
  expect(installed.status, installed.output).toBe(0);
  configure(false);
  await buildHost("alone");
  configure(true);
  await buildHost("dist");
  cpSync(join(host, "dist"), join(www, "handbook"), { recursive: true });
  [browser] = await Promise.all([launchBrowser(), startNginx()]);
});

afterAll(async () => {
  const running = children.filter((child) => child.exitCode === null && child.kill());
  await Promise.all([browser?.close(), ...running.map((child) => once(child, "exit"))]);
});

/** All that needs a script or a file beside the page. */
function tour(root, { fullText = true } = {}) {
  return visitUrl(browser, `${root}acme-parcels/releases/2.0.0/`, async (page) => {
    // In `dev`, each kind of file is compiled when it is first asked for.
    page.setDefaultTimeout(100_000);
    expect(await page.locator(".top").evaluate((top) => getComputedStyle(top).position)).toBe("sticky");
    await page.locator(".entry", { hasText: "verify_tls" }).locator(".proofs a").first().click();
    await page.locator(".targeted", { hasText: "verify_tls" }).waitFor();
    await page.locator("#file-diff .tk").first().waitFor();

    await page.goto(`${root}acme-parcels/compare/?from=1.0.0&to=2.1.0`);
    await page.locator(".entry", { hasText: "estimated_delivery" }).first().waitFor();

    // `dev` has no index of the text, and the browser would log its absence as an error.
    if (!fullText) await page.route("**/pagefind.js", (route) => route.fulfill({ contentType: "text/javascript" }));
    await page.getByRole("button", { name: "Search" }).click();
    if (fullText) {
      await page.getByRole("combobox", { name: "Search" }).fill("weigh the parcel");
      await page.locator('dialog a[href*="/changes/guides/start/"]').waitFor();
    }
    await page.getByRole("combobox", { name: "Search" }).fill("acme_parcels.Client");
    await page.locator('dialog a[href$="/acme_parcels.Client/"]').first().click();
    await page.waitForURL(`${root}acme-parcels/api/acme_parcels.Client/`);

    await page.getByLabel("Version").selectOption("1.0.0");
    await page.getByText("as it was in 1.0.0").waitFor();
  });
}

describe("behind nginx, under a path", () => {
  test("pages, the file diff, the upgrade guide, search and the version picker work", () => tour(`${origin}/changes/`));

  test("a missing page gets our 404 page, and a missing slash a redirect", async () => {
    const page = await browser.newPage();
    expect((await page.goto(`${origin}/changes/acme-parcels/no/such/page/`)).status()).toBe(404);
    expect(await page.locator(".top").evaluate((top) => getComputedStyle(top).position)).toBe("sticky");
    await page.getByRole("link", { name: "the list of packages" }).click();
    await page.waitForURL(`${origin}/changes/`);
    await page.goto(`${origin}/changes/acme-parcels`);
    expect(page.url()).toBe(`${origin}/changes/acme-parcels/`);
    await page.close();
  });
});

describe("mounted in Starlight", () => {
  test("the host's files are the same bytes as without it, and ours are all under the path", () => {
    const [alone, mounted] = [readTree(join(host, "alone")), readTree(join(host, "dist"))];
    const isIndex = (path) => path.startsWith("pagefind/");
    const differing = Object.keys(mounted).filter((path) => !isIndex(path) && !alone[path]?.equals(mounted[path]));
    expect(differing.filter((path) => path in alone || !path.startsWith("changes/"))).toEqual([]);
    expect(Object.keys(alone).filter((path) => !isIndex(path) && !(path in mounted))).toEqual([]);
    expect(Object.keys(alone)).toEqual(
      expect.arrayContaining(["404.html", "sitemap-0.xml", "changes/policy/index.html"]),
    );
    expect(existsSync(join(host, "dist/changes/404.html"))).toBe(false);

    const ours = String(mounted["changes/index.html"]);
    expect(ours).toContain("<title>Parcel changes</title>");
    expect(ours).toContain('href="https://docs.example/handbook/changes/"');
    expect(ours).not.toContain("/static/");
  });

  test("the host's search has its own pages and none of ours", () => {
    const folder = join(host, "dist/pagefind/fragment");
    const urls = readdirSync(folder).map(
      (file) => /"url":"(.*?)"/.exec(gunzipSync(readFileSync(join(folder, file))))[1],
    );
    expect(urls.sort()).toEqual(["/", "/changes/policy/"]);
  });

  test("our scripts work there", () => tour(`${origin}/handbook/changes/`));

  test("`astro dev` serves both sites, and reloads ours on an edit", async () => {
    const port = await freePort();
    const root = `http://127.0.0.1:${port}/handbook/`;
    const script = `(await import("astro")).dev({ server: { host: "127.0.0.1", port: ${port} }, devToolbar: { enabled: false } })`;
    await start("node", ["--input-type=module", "--eval", script], { cwd: host, env }, `${root}changes/`);
    expect(await (await fetch(`${root}changes/policy/`)).text()).toContain("How we change things.");
    const missing = await fetch(`${root}changes/nothing/`);
    expect([missing.status, await missing.text()]).toEqual([404, expect.stringContaining("Handbook")]);
    await tour(`${root}changes/`, { fullText: false });

    const page = await browser.newPage();
    await page.goto(`${root}changes/guides/start/`);
    writeTree(host, { "releases/guides/start.md": "# Start\n\nLabel the parcel." });
    await page.getByText("Label the parcel.").waitFor();
    await page.close();
  });
});
