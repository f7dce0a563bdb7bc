import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:https";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { isolateEnvironment } from "../support/environment.ts";
import { treeOf } from "../support/folders.ts";
import { problemOf, versionsOf } from "../support/offers.ts";
import { scratch } from "../support/scratch.ts";

isolateEnvironment();

test("an index's own certificate is accepted only on pip's word", async ({ skip }) => {
  skip(spawnSync("openssl", ["version"]).status !== 0, "openssl is needed to make a certificate");
  const folder = scratch();
  const request = "req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=index";
  execFileSync("openssl", [...request.split(" "), "-addext", "subjectAltName=IP:127.0.0.1"], {
    cwd: folder,
    stdio: "pipe",
  });
  const server = createServer(treeOf(folder), (_, response) => response.end('<a href="shop-1.0.tar.gz">'));
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  vi.stubEnv("PIP_INDEX_URL", `https://127.0.0.1:${server.address().port}/simple`);

  expect(await problemOf(versionsOf("pypi:shop"))).toMatch(/self.signed certificate.*PIP_CERT/);
  vi.stubEnv("PIP_CERT", join(folder, "missing"));
  expect(await problemOf(versionsOf("pypi:shop"))).toContain("is not a file");
  vi.stubEnv("PIP_CERT", join(folder, "cert"));
  expect(await versionsOf("pypi:shop")).toEqual(["1.0"]);
  vi.stubEnv("PIP_CERT", undefined);
  vi.stubEnv("PIP_TRUSTED_HOST", "127.0.0.1");
  expect(await versionsOf("pypi:shop")).toEqual(["1.0"]);
});
