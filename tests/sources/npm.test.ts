import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { packageSlug } from "../../src/model/package-name.ts";
import { normalName } from "../../src/sources/names.ts";
import { project } from "../support/archives.ts";
import { isolateEnvironment } from "../support/environment.ts";
import { serve } from "../support/index-server.ts";
import { npmProject, npmTarball, serveRegistry } from "../support/npm.ts";
import { allTextIn, scratch } from "../support/scratch.ts";
import { listTestReleases, openSource, problemOf, versionsOf } from "../support/sources.ts";

isolateEnvironment();

const RELEASES = {
  "1.0.0-1": {},
  "1.0.0": { time: "2024-03-01T23:59:00.000Z", deprecated: "Use 2." },
  "1.10.0": { deprecated: "" },
  "1.2.0": {},
  "2.0.0-next.1": {},
  "2.0.0": {},
};

test("a name, a range, a version and a tag pick releases, in semver's order", async () => {
  await serveRegistry("@acme/shop", RELEASES);
  expect(await versionsOf("npm:@acme/shop")).toEqual(["1.0.0", "1.2.0", "1.10.0", "2.0.0"]);
  expect(await versionsOf("npm:@acme/shop@^1.1")).toEqual(["1.2.0", "1.10.0"]);
  expect(await versionsOf("npm:@acme/shop@>1.2.0", { pre: true })).toEqual(["1.10.0", "2.0.0-next.1", "2.0.0"]);
  expect(await versionsOf("npm:@acme/shop@v1.0.0-1")).toEqual(["1.0.0-1"]);
  expect(await versionsOf("NPM:@acme/shop@latest")).toEqual(["2.0.0"]);
});

test("a release comes with its date and deprecation, and is downloaded once", async () => {
  const registry = await serveRegistry("@acme/shop", RELEASES);
  const release = await openSource("npm:@acme/shop@1.0.0");
  expect(release).toMatchObject({
    name: "@acme/shop",
    archive: "acme-shop-1.0.0.tgz",
    date: "2024-03-01",
    form: "tarball",
  });
  expect(release.paths).toEqual(["dist/index.d.ts", "package.json"]);
  expect(release.listing.deprecated).toBe("Use 2.");
  expect(release.listing.yanked).toBeUndefined();
  expect(registry.requests).toHaveLength(2);
  await openSource("npm:@acme/shop@1.0.0");
  expect(registry.downloads()).toEqual(["1.0.0"]);
  expect((await listTestReleases("npm:@acme/shop@1.10.0"))[0].listing.deprecated).toBeUndefined();
});

test("with the registry down, an exact release comes from the cache, and a range is refused", async () => {
  const registry = await serveRegistry("shop", RELEASES);
  await openSource("npm:shop@1.0.0");
  await registry.stop();
  expect((await openSource("npm:shop@1.0.0")).listing.isStale).toBe(true);
  expect(await problemOf(openSource("npm:shop@1.2.0"))).toContain("is not in the cache");
  expect(await problemOf(listTestReleases("npm:shop@^1"))).toContain("cannot be reached (ECONNREFUSED)");
});

test("a scope's registry and token come from .npmrc, and the token is neither shown nor kept", async () => {
  const registry = await serveRegistry("@acme/shop", RELEASES, (request, response) => {
    const { authorization } = request.headers;
    return authorization !== "Bearer hunter2" && response.writeHead(401).end(JSON.stringify({ error: authorization }));
  });
  const main = await serveRegistry("other", {});
  const folder = scratch({
    "package.json": "{}",
    ".npmrc": `@acme:registry=${registry.url}/\n${registry.url.slice(5)}/:_authToken=\${SHOP_TOKEN}\n`,
  });
  vi.stubEnv("SHOP_TOKEN", "hunter2");
  expect((await openSource("npm:@acme/shop@1.2.0", { folder })).version).toBe("1.2.0");
  expect(main.requests).toEqual([]);
  expect(allTextIn(process.env.CHANGEBOOK_CACHE)).not.toContain("hunter2");
  vi.stubEnv("SHOP_TOKEN", "hunter3");
  const message = await problemOf(listTestReleases("npm:@acme/shop@1.2.0", { folder }));
  expect(message).toContain("answered 401 Unauthorized. Log in");
  expect(message).not.toContain("hunter");
});

test("a password in the registry's address is never shown", async () => {
  const registry = await serveRegistry("shop", RELEASES);
  vi.stubEnv("npm_config_registry", registry.url.replace("//", "//me:hunter2@"));
  const message = await problemOf(listTestReleases("npm:other"));
  expect(message).toContain(`npm:other: it is not on ${registry.url}/.`);
  expect(message).not.toContain("hunter2");
});

test("npm's proxy setting is followed", async () => {
  const registry = await serveRegistry("shop", RELEASES);
  const proxy = await serve((_, response) => response.writeHead(403).end());
  vi.stubEnv("npm_config_proxy", proxy.url);
  expect(await problemOf(listTestReleases("npm:shop"))).toContain("403 Forbidden");
  expect([proxy.requests.map(({ url }) => url), registry.requests]).toEqual([[`${registry.url}/shop`], []]);
});

test("a tarball with another hash is refused, by integrity or by the older shasum", async () => {
  await serveRegistry("shop", {
    "1.0.0": { dist: { integrity: `sha512-${Buffer.alloc(64).toString("base64")}` } },
    "2.0.0": { dist: { integrity: undefined, shasum: "0".repeat(40) } },
  });
  for (const version of ["1.0.0", "2.0.0"]) {
    expect(await problemOf(openSource(`npm:shop@${version}`))).toContain("does not have the hash");
  }
});

const half = (response, then = () => {}) => response.writeHead(200, { "content-length": 999 }).write("{", then) || true;

describe.each([
  ["listing", "/shop"],
  ["tarball", "/files/1.0.0.tgz"],
])("a %s", (_, path) => {
  test.each([
    ["gets 429", (response) => response.writeHead(429, { "retry-after": "0" }).end(), "answered 429"],
    ["gets 503", (response) => response.writeHead(503).end(), "answered 503"],
    ["is cut", (response) => half(response, () => response.destroy()), "was cut"],
    ["stalls", (response) => half(response), "fell silent"],
    ["never starts", () => true, "fell silent"],
  ])("that %s gets another try, and then a clear problem", async (name, fault, message) => {
    let faults = 3;
    const registry = await serveRegistry(
      "shop",
      { "1.0.0": {} },
      (request, response) => request.url === path && faults-- > 0 && fault(response),
    );
    vi.stubEnv("npm_config_fetch_retries", "1");
    vi.stubEnv("npm_config_fetch_retry_mintimeout", "1");
    if (/stalls|never/.test(name)) vi.stubEnv("npm_config_fetch_timeout", "500");
    expect(await problemOf(openSource("npm:shop"))).toContain(message);
    expect((await openSource("npm:shop")).paths).toContain("package.json");
    expect(registry.requests.filter(({ url }) => url === path)).toHaveLength(4);
  });
});

test("Retry-After goes before npm's own pause, and each new try is logged", async () => {
  let faults = 1;
  const busy = (_, response) => faults-- > 0 && response.writeHead(429, { "retry-after": "0" }).end();
  await serveRegistry("shop", { "1.0.0": {} }, busy);
  vi.stubEnv("npm_config_fetch_retries", "1");
  const log = vi.fn();
  await listTestReleases("npm:shop", { log });
  expect(log.mock.calls).toEqual([[expect.stringMatching(/answered 429 Too Many Requests\. Trying again in 0 s\.$/)]]);
});

test("no script runs, and a listing cannot lead to a folder", async () => {
  const folder = scratch();
  const script = `node -e 'require("fs").writeFileSync(${JSON.stringify(join(folder, "ran"))}, "")'`;
  const scripts = { prepare: script, preinstall: script, postinstall: script };
  const local = scratch(npmProject("shop", "2.0.0", { scripts }));
  await serveRegistry("shop", { "1.0.0": { fields: { scripts } }, "2.0.0": { dist: { tarball: `file:${local}` } } });
  await openSource("npm:shop@1.0.0");
  expect(await problemOf(openSource("npm:shop@2.0.0"))).toContain("does not answer as an npm registry does");
  expect(await problemOf(listTestReleases(`npm:shop@file:${local}`))).toContain(
    "does not name a package on a registry",
  );
  expect(existsSync(join(folder, "ran"))).toBe(false);
});

test.each([
  ["npm:", "does not name a package"],
  ["npm:./shop", "does not name a package on a registry"],
  ["npm:a@npm:shop", "does not name a package on a registry"],
  ["npm:shop@^^", "is not a package's name with a version"],
  ["npm:shop@^9", "matches no release. The latest on the registry: 1.0.0, 1.2.0, 1.10.0, 2.0.0."],
  ["npm:shop@<1.0.0", "matches only pre-releases"],
  ["npm:shop@beta", "Its tags: latest."],
])("%s is refused", async (source, message) => {
  await serveRegistry("shop", RELEASES);
  expect(await problemOf(listTestReleases(source))).toContain(message);
});

test("a web page is no registry", async () => {
  await serveRegistry("shop", {}, (_, response) => response.end("<html>Sign in</html>"));
  expect(await problemOf(listTestReleases("npm:shop"))).toContain("does not answer as an npm registry does");
});

test("a tarball on disk keeps its version's spelling", async () => {
  const folder = scratch({ "shop-1.0.0-beta.2.tgz": npmTarball("shop", "1.0.0-beta.2") });
  expect(await openSource(folder)).toMatchObject({ form: "tarball", version: "1.0.0-beta.2" });
});

test("an npm package's folder is one release, with its dist and without node_modules", async () => {
  const rest = { "v3/index.d.ts": "", "lib/build/a.d.ts": "", "node_modules/x/index.js": "" };
  expect((await openSource(scratch({ ...npmProject("shop", "1.0.0"), ...rest }))).paths).toEqual([
    "dist/index.d.ts",
    "lib/build/a.d.ts",
    "package.json",
    "v3/index.d.ts",
  ]);
  const python = await openSource(scratch({ ...project("1.0"), ...npmProject("shop", "1.0.0") }));
  expect(python.paths).not.toContain("dist/index.d.ts");
});

test("a scoped name keeps its spelling, and has a slug of its own", () => {
  const names = [
    "@a/b-c",
    "@a-b/c",
    "a-b-c",
    "@a--b/c",
    "@a/b--c",
    "@a-/c",
    "@a/-c",
    "@a/b.c",
    "@a/b_c",
    "@a/b~2ec",
    "@_a/..",
  ];
  const slugs = names.map(packageSlug);
  expect(new Set(slugs).size).toBe(names.length);
  for (const slug of slugs) expect(slug).toMatch(/^[a-z\d~][a-z\d~-]*$/);
  expect(packageSlug("@acme/shop")).toBe("acme--shop");
  expect(packageSlug("acme--shop")).toBe("acme-shop");
  expect(["@acme/shop", "socket.io"].map((name) => normalName(name, "typescript"))).toEqual([
    "@acme/shop",
    "socket.io",
  ]);
  expect(normalName("Zope.Interface", "python")).toBe("zope-interface");
});
