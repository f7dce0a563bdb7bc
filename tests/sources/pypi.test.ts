import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { CODE, sdist, wheel, wheelName } from "../support/archives.ts";
import { isolateEnvironment } from "../support/environment.ts";
import { serve, serveIndex } from "../support/index-server.ts";
import { allTextIn, scratch } from "../support/scratch.ts";
import { listTestReleases, openSource, problemOf, versionsOf } from "../support/sources.ts";

isolateEnvironment();

const wheels = (...versions) => Object.fromEntries(versions.map((each) => [wheelName(each), { bytes: wheel(each) }]));
const ONE = wheels("1.0");
const isDownload = (request) => request.url.startsWith("/files/");

describe.each([
  ["JSON", false],
  ["HTML", true],
])("an index in %s", (_, html) => {
  test("gives the releases that are asked for, in order", async () => {
    await serveIndex(wheels("1.10", "2.0rc1", "1.9", "1.0", "2.0", "1.9.post1"), { html });
    expect(await versionsOf("pypi:Shop")).toEqual(["1.0", "1.9", "1.9.post1", "1.10", "2.0"]);
    expect(await versionsOf("pypi:shop@>=1.10, <3")).toEqual(["1.10", "2.0"]);
    expect(await versionsOf("pypi:shop>=1.10", { pre: true })).toEqual(["1.10", "2.0rc1", "2.0"]);
    expect(await versionsOf("pypi:shop@>2.0a1")).toEqual(["2.0"]);
    expect(await versionsOf("pypi:shop@1.9.*")).toEqual(["1.9", "1.9.post1"]);
    expect(await versionsOf("pypi:shop@v2.0-rc.1")).toEqual(["2.0rc1"]);
    expect(await versionsOf("pypi:shop==1.0.0")).toEqual(["1.0"]);
    expect(await problemOf(listTestReleases("pypi:shop@3.0"))).toMatch(/matches no release.*2\.0rc1, 2\.0/);
    expect(await problemOf(listTestReleases("pypi:shop@>1.10,<=2.0rc1"))).toContain("--pre");
    expect(await problemOf(listTestReleases("pypi:other"))).toContain("no such package");
  });

  test("gives the best file of a release, and its yanked mark", async () => {
    const bytes = wheel("1.0");
    const uploads = {
      "shop-1.0.tar.gz": { bytes, yanked: "Broken" },
      [wheelName("1.0", "cp311-cp311-win_amd64")]: { bytes, yanked: "Broken" },
      [wheelName("1.0")]: { bytes, yanked: "Broken" },
      "shop-2.0.tar.gz": { bytes: sdist("2.0"), yanked: true },
      "shop-2.0-py2.7.egg": { bytes },
      [wheelName("3.0")]: { bytes, yanked: true },
      "Shop-3.0.zip": { bytes },
      "shop-extras-4.0.tar.gz": { bytes },
    };
    await serveIndex(uploads, { html });
    expect(await listTestReleases("pypi:shop")).toMatchObject([
      { archive: wheelName("1.0"), listing: { form: "wheel", yanked: "Broken" } },
      { archive: "shop-2.0.tar.gz", listing: { form: "sdist", yanked: "" } },
      { archive: "Shop-3.0.zip", listing: { yanked: undefined } },
    ]);
    expect(await openSource("pypi:shop@2.0")).toMatchObject({ form: "sdist", texts: CODE });
  });

  test("has its hashes checked", async () => {
    await serveIndex({ [wheelName("1.0")]: { bytes: wheel("1.0"), hash: "0".repeat(64) } }, { html });
    expect(await problemOf(openSource("pypi:shop"))).toContain(`${wheelName("1.0")} does not have the sha256 hash`);
    expect(readdirSync(process.env.CHANGEBOOK_CACHE)).not.toContain("downloads");
  });
});

test.each(["", "-shop", "shop@", "shop@newest", "shop@>=", "../shop"])("pypi:%s is refused", async (text) => {
  expect(await problemOf(listTestReleases(`pypi:${text}`))).toContain("Write pypi:NAME");
});

test("a release's date is that of its first upload", async () => {
  await serveIndex({
    [wheelName("1.0")]: { bytes: wheel("1.0"), time: "2024-03-02T00:00:01.5Z" },
    "shop-1.0.tar.gz": { bytes: sdist("1.0"), time: "2024-03-01T23:59:59Z" },
  });
  expect(await listTestReleases("pypi:shop")).toMatchObject([{ date: "2024-03-01" }]);
});

test("HTML is read as a browser would, after redirects", async () => {
  const page = `<BASE HREF=../files/><!-- <a href="shop-9.0.zip"> -->
    <A data-requires-python=">=3" data-yanked='a &lt; b' HREF='shop-1.0%2Bx-py3-none-any.whl?a=1&amp;b=2'>link`;
  const { url, requests } = await serve((request, response) => {
    if (request.url === "/shop/") response.writeHead(301, { location: "/moved/shop/" }).end();
    else response.end(request.url === "/moved/shop/" ? page : wheel("1.0"));
  });
  vi.stubEnv("PIP_INDEX_URL", url);
  expect(await openSource("pypi:shop")).toMatchObject({ version: "1.0+x", listing: { yanked: "a < b" } });
  expect(requests.at(-1).url).toBe("/moved/files/shop-1.0%2Bx-py3-none-any.whl?a=1&b=2");
});

test.each([
  ["{ cut", "is not valid JSON"],
  ['{"releases":{}}', "does not list files"],
  ['{"meta":{"api-version":"2.0"},"files":[]}', "speaks version 2.0"],
])("the page %s is refused", async (body, message) => {
  await serveIndex({}, { intercept: (_, response) => response.end(body) });
  expect(await problemOf(listTestReleases("pypi:shop"))).toContain(`/simple/shop/ ${message}`);
});

test("an index may be a folder", async () => {
  const name = wheelName("1.0");
  vi.stubEnv("PIP_INDEX_URL", scratch({ "shop/index.html": `<a href="../${name}">`, [name]: wheel("1.0") }));
  expect((await openSource("pypi:shop")).texts).toMatchObject(CODE);
});

test("extra indexes add their releases, and one that is down is not passed over", async () => {
  const extra = await serveIndex(wheels("1.0", "2.0"));
  const empty = await serve((_, response) => response.writeHead(404).end());
  const main = await serveIndex(ONE);
  vi.stubEnv("PIP_EXTRA_INDEX_URL", `${empty.url} ${extra.url}/simple/`);
  for (const offer of await listTestReleases("pypi:shop")) await offer.open();
  expect([main.downloads(), extra.downloads()]).toEqual([[wheelName("1.0")], [wheelName("2.0")]]);
  await main.stop();
  vi.stubEnv("PIP_RETRIES", "0");
  expect(await problemOf(listTestReleases("pypi:shop"))).toContain(`${main.url}/simple/shop/ could not be read`);
});

const cut = (response) => {
  response.writeHead(200, { "content-length": ONE[wheelName("1.0")].bytes.length });
  return response.write("PK", () => response.destroy()) || true;
};

describe.each([
  ["answers 429", (response) => response.writeHead(429, { "retry-after": "0" }).end(), "it answered 429"],
  ["answers 503", (response) => response.writeHead(503).end(), "it answered 503"],
  ["cuts the download", cut, "the connection was cut"],
  ["never answers", () => true, "it was silent for 0.5 s"],
  ["stalls", (response) => response.writeHead(200).write("PK") || true, "it was silent for 0.5 s"],
])("an index that %s", (_, fault, message) => {
  test("gets another try, and then a clear problem", async () => {
    vi.stubEnv("PIP_RETRIES", "1");
    vi.stubEnv("PIP_TIMEOUT", "0.5");
    let faults = 3;
    const index = await serveIndex(ONE, {
      intercept: (request, response) => isDownload(request) && faults-- > 0 && fault(response),
    });
    expect(await problemOf(openSource("pypi:shop"))).toContain(`.whl could not be downloaded: ${message}`);
    expect((await openSource("pypi:shop")).texts).toMatchObject(CODE);
    expect(index.downloads()).toHaveLength(4);
  });
});

test("a missing file is not asked for again", async () => {
  const index = await serveIndex(ONE, {
    intercept: (request, response) => isDownload(request) && response.writeHead(404).end(),
  });
  expect(await problemOf(openSource("pypi:shop"))).toContain("it answered 404");
  expect(index.downloads()).toHaveLength(1);
});

test("downloads are cached, mended when damaged, and serve an exact version offline", async () => {
  const index = await serveIndex(wheels("1.0", "2.0"));
  await openSource("pypi:shop@1.0");
  await openSource("pypi:shop@1.0");
  expect(index.downloads()).toHaveLength(1);

  const downloads = join(process.env.CHANGEBOOK_CACHE, "downloads");
  writeFileSync(join(downloads, readdirSync(downloads)[0]), "damaged");
  await openSource("pypi:shop@1.0");
  expect(index.downloads()).toHaveLength(2);

  await index.stop();
  vi.stubEnv("PIP_RETRIES", "0");
  expect(await openSource("pypi:shop@1.0")).toMatchObject({ texts: CODE, listing: { isStale: true } });
  expect(await problemOf(openSource("pypi:shop@2.0"))).toContain("is not in the cache");
  expect(await problemOf(listTestReleases("pypi:shop"))).toContain("could not be read");
});

test("credentials go to the index's origin alone, and are never shown or kept", async () => {
  const store = await serve((_, response) => response.end(wheel("1.0")));
  const index = await serveIndex(ONE, {
    intercept(request, response) {
      if (request.headers.authorization !== `Basic ${btoa("me:s3cret/@")}`) return response.writeHead(401).end();
      return isDownload(request) && response.writeHead(302, { location: `${store.url}/signed` }).end();
    },
  });
  const signIn = (password) => vi.stubEnv("PIP_INDEX_URL", `${index.url.replace("//", `//me:${password}@`)}/simple`);
  const log = vi.fn();
  signIn("s3cret%2F%40");
  const opened = await openSource("pypi:shop", { log });
  expect(store.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);

  signIn("s3cret-wrong");
  const refused = await problemOf(openSource("pypi:shop@1.0"));
  expect(refused).toContain("it answered 401. Check the user and password");
  signIn("12/s3cret");
  const garbled = await problemOf(openSource("pypi:shop"));
  expect(garbled).toContain("percent-encoded");
  const seen = [opened, log.mock.calls, refused, garbled, allTextIn(process.env.CHANGEBOOK_CACHE)];
  expect(JSON.stringify(seen)).not.toContain("s3cret");
});

test("pip's proxy is used", async () => {
  const index = await serveIndex({});
  const proxy = await serve((_, response) => response.end(`<a href="${wheelName("7.0")}">`));
  vi.stubEnv("PIP_PROXY", proxy.url.replace("http://", ""));
  expect(await versionsOf("pypi:shop")).toEqual(["7.0"]);
  expect(proxy.requests[0].url).toBe(`${index.url}/simple/shop/`);
});
