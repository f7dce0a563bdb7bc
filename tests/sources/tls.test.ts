import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:https";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { isolateEnvironment } from "../support/environment.ts";
import { readTree } from "../support/folders.ts";
import { npmTarball } from "../support/npm.ts";
import { scratch } from "../support/scratch.ts";
import { openSource, problemOf, versionsOf } from "../support/sources.ts";

isolateEnvironment();

/** A server on loopback whose certificate, in the folder's `cert`, nobody trusts yet. */
async function serveTls(skip, handler) {
  skip(spawnSync("openssl", ["version"]).status !== 0, "openssl is needed to make a certificate");
  const folder = scratch();
  const request = "req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=index";
  execFileSync("openssl", [...request.split(" "), "-addext", "subjectAltName=IP:127.0.0.1"], {
    cwd: folder,
    stdio: "pipe",
  });
  const server = createServer(readTree(folder), handler);
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { folder, url: `https://127.0.0.1:${server.address().port}` };
}

test("an index's own certificate is accepted only on pip's word", async ({ skip }) => {
  const { folder, url } = await serveTls(skip, (_, response) => response.end('<a href="shop-1.0.tar.gz">'));
  vi.stubEnv("PIP_INDEX_URL", `${url}/simple`);

  expect(await problemOf(versionsOf("pypi:shop"))).toMatch(/self.signed certificate.*PIP_CERT/);
  vi.stubEnv("PIP_CERT", join(folder, "missing"));
  expect(await problemOf(versionsOf("pypi:shop"))).toContain("is not a file");
  vi.stubEnv("PIP_CERT", join(folder, "cert"));
  expect(await versionsOf("pypi:shop")).toEqual(["1.0"]);
  vi.stubEnv("PIP_CERT", undefined);
  vi.stubEnv("PIP_TRUSTED_HOST", "127.0.0.1");
  expect(await versionsOf("pypi:shop")).toEqual(["1.0"]);
});

test("a registry's own certificate is accepted only on npm's word", async ({ skip }) => {
  const { folder, url } = await serveTls(skip, (request, response) => {
    const versions = { "1.0.0": { name: "shop", version: "1.0.0", dist: { tarball: `${url}/shop.tgz` } } };
    const packument = JSON.stringify({ name: "shop", versions, "dist-tags": { latest: "1.0.0" } });
    response.end(request.url === "/shop.tgz" ? npmTarball("shop", "1.0.0") : packument);
  });
  vi.stubEnv("npm_config_registry", url);
  vi.stubEnv("npm_config_offline", undefined);
  vi.stubEnv("npm_config_fetch_retries", "0");

  expect(await problemOf(versionsOf("npm:shop"))).toMatch(/is not trusted.*cafile/s);
  vi.stubEnv("npm_config_cafile", join(folder, "missing"));
  expect(await problemOf(versionsOf("npm:shop"))).toMatch(/is not trusted.*cafile/s);
  vi.stubEnv("npm_config_cafile", join(folder, "cert"));
  expect((await openSource("npm:shop@1.0.0")).paths).toContain("dist/index.d.ts");
});
