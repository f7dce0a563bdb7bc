import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openPackage } from "../../src/content/store/read.ts";
import { loadComparison } from "../../src/notes/entries/stored.ts";
import { project } from "../support/archives.ts";
import { changebook } from "../support/cli.ts";
import { isolateEnvironment } from "../support/environment.ts";
import { repository } from "../support/git.ts";
import { npmProject, npmTarball, serveRegistry } from "../support/npm.ts";
import { scratch } from "../support/scratch.ts";

isolateEnvironment();

test("a registry's releases are stored once, and a later deprecation is flagged without a download", async () => {
  const releases = {
    "1.0.0-next.1": {},
    "1.0.0-1": {},
    "1.0.0": { time: "2024-03-01T10:00:00Z" },
    "1.1.0": { fields: { scripts: { postinstall: "node setup.js" } } },
  };
  const registry = await serveRegistry("@acme/shop", releases);
  const folder = scratch();
  const ingest = () => changebook(["ingest", "npm:@acme/shop", "--pre"], folder);
  expect(await ingest()).toMatchObject({
    status: 0,
    stdout: "@acme/shop: added 1.0.0-1, 1.0.0-next.1, 1.0.0, 1.1.0\n",
  });
  releases["1.1.0"].deprecated = "Use 2.";
  expect((await ingest()).stderr).toBe("");
  expect(registry.downloads()).toHaveLength(4);

  const stored = openPackage(join(folder, "content"), "acme--shop");
  expect(stored.releases[2]).toMatchObject({ form: "tarball", date: "2024-03-01" });
  expect(loadComparison(stored, "1.1.0")).toMatchObject({
    package: "@acme/shop",
    flags: [
      { id: "deprecated", message: "The publisher marks this release as deprecated: Use 2." },
      { id: "install-script", message: expect.stringContaining("node setup.js") },
    ],
  });
});

test("a registry's package is read as npm's, even with a Python project in it", async () => {
  await serveRegistry("shop", { "1.0.0": { files: project("1.0.0") } });
  const folder = scratch();
  await changebook(["ingest", "npm:shop"], folder);
  const { symbols } = openPackage(join(folder, "content"), "shop").snapshot("1.0.0");
  expect([...symbols.values()].map(({ file }) => file)).toEqual(["dist/index.d.ts"]);
});

test("a tag gives way to the tarball of its version, in semver's spelling", async () => {
  const { folder: repo, commit } = repository();
  commit(npmProject("shop", "1.0.0-beta.2"), "v1.0.0-beta.2", "2024-05-06");
  const folder = scratch({ "a.tgz": npmTarball("shop", "1.0.0-beta.2") });
  const { status, stderr } = await changebook(["ingest", `git:${repo}@v1.0.0-beta.2`, "a.tgz"], folder);
  expect(status, stderr).toBe(0);
  const { releases } = JSON.parse(readFileSync(join(folder, "content/shop/package.json"), "utf8"));
  expect(releases).toMatchObject([{ version: "1.0.0-beta.2", form: "tarball", date: "2024-05-06" }]);
});

test("two packages whose names differ only in punctuation are not merged", async () => {
  const folder = scratch({ "a.tgz": npmTarball("shop-js", "1.0.0"), "b.tgz": npmTarball("shop.js", "2.0.0") });
  const { status, stderr } = await changebook(["ingest", "a.tgz", "b.tgz"], folder);
  expect(status).toBe(2);
  expect(stderr).toContain("shop.js would be stored in the folder shop-js, which holds shop-js.");
});
