import { join } from "node:path";
import { expect, test } from "vitest";
import { readWorkingPair } from "../../src/commands/check/working-tree.ts";
import { loadConfig } from "../../src/config/load.ts";
import { wheel, wheelName } from "../support/archives.ts";
import { changebook } from "../support/cli.ts";
import { isolateEnvironment } from "../support/environment.ts";
import { repository } from "../support/git.ts";
import { serveIndex } from "../support/index-server.ts";
import { scratch, under, writeTree } from "../support/scratch.ts";
import { problemOf } from "../support/sources.ts";
import { storeReleases } from "../support/stored.ts";

isolateEnvironment();

const project = (version, names, name = "shop") => ({
  "pyproject.toml": `[project]\nname = "${name}"\n${version ? `version = "${version}"` : 'dynamic = ["version"]'}\n`,
  [`${name}/__init__.py`]: [...names].map((one) => `def ${one}(): ...\n`).join(""),
});

async function edgeIn(folder, name = undefined) {
  const { before, after, baseline } = await readWorkingPair(loadConfig(folder), { folder, name, log: () => {} });
  return `${before.version} → ${after.version}, ${baseline}`;
}

test("the newest stable tag that the branch grew from", async () => {
  const { folder, commit, run } = repository();
  commit(project("1.9.0", "a"), "v1.9.0");
  commit(project("1.10.0", "ab"), "v1.10.0");
  run(["tag", "v1"]);
  run(["tag", "other-7.0.0"]);
  commit(project("2.0.0rc1", "b"), "v2.0.0rc1");
  expect(await edgeIn(folder)).toBe("1.10.0 → 2.0.0rc1, the git tag v1.10.0");
  run(["checkout", "-q", "v1.9.0"]);
  commit(project("1.9.1", "a"));
  expect(await edgeIn(folder)).toBe("1.9.0 → 1.9.1, the git tag v1.9.0");
});

test.each([["1.1.0"], [undefined], ["0.0.0"]])(
  "a tagged commit with the version %s is checked as that release, until it changes",
  async (version) => {
    const { folder, commit } = repository();
    commit(project(version === "1.1.0" ? "1.0.0" : version, "ab"), "v1.0.0");
    commit(project(version, "a"), "v1.1.0");
    expect(await edgeIn(folder)).toBe("1.0.0 → 1.1.0, the git tag v1.0.0");
    writeTree(folder, project(version, "ac"));
    expect(await edgeIn(folder)).toBe(`1.1.0 → ${version === "1.1.0" ? version : null}, the git tag v1.1.0`);
  },
);

test("each package of a repository has its own tags", async () => {
  const { folder, commit } = repository();
  commit(under("sdk/shop", project("1.0.0", "a")), "shop-v1.0.0");
  commit(under("sdk/cart", project("3.0.0", "a", "cart")), "cart-v3.0.0");
  expect(await edgeIn(join(folder, "sdk/shop"))).toBe("1.0.0 → 1.0.0, the git tag shop-v1.0.0");
  const sources = ["shop", "cart"].map((name) => `  - source: git:.@${name}-v*:sdk/${name}\n`);
  writeTree(folder, { "changebook.config.yaml": `packages:\n${sources.join("")}` });
  expect(await edgeIn(folder, "cart")).toBe("3.0.0 → 3.0.0, git:.@cart-v3.0.0:sdk/cart, from the config's source");
  expect(await problemOf(edgeIn(folder))).toContain("--package NAME: shop, cart");
});

test("without tags, the content folder, and then the registry", async () => {
  const folder = scratch(project("1.0.1", "a"));
  await storeReleases(join(folder, "content"), "shop", { "1.0.0": "def a(): ...", "2.0.0": "def b(): ..." });
  expect(await edgeIn(folder)).toBe("1.0.0 → 1.0.1, 1.0.0 in the content folder content");
  await serveIndex({
    [wheelName("1.0")]: { bytes: wheel("1.0") },
    [wheelName("1.1")]: { bytes: wheel("1.1"), yanked: true },
  });
  expect(await edgeIn(scratch(project("1.2", "a")))).toMatch(/^1.0 → 1.2, pypi:shop@1.0, from the registry/);
  expect(await problemOf(edgeIn(scratch(project("1.0", "a", "cart"))))).toMatch(
    /no release of cart.*git fetch --tags/s,
  );
});

test("the command tells a working tree its version, and reads what waits for the changelog", async () => {
  const { folder, commit } = repository();
  commit({ ...project("1.2.0", "abc"), "CHANGELOG.md": "## 1.2.0\n\n- Added `c`.\n" }, "v1.2.0");
  writeTree(folder, { ...project("1.2.0", "a"), ".changeset/x.md": "Removed `b`." });
  const [text, planned, github] = await Promise.all(
    [[], ["--release", "major"], ["--format", "github"]].map((flags) => changebook(["check", ...flags], folder)),
  );
  expect([text.status, planned.status, github.status]).toEqual([1, 0, 1]);
  expect(text.stdout).toContain("The version is still 1.2.0. 1 breaking change needs a major bump, to 2.0.0 or later.");
  expect(text.stdout).toContain("Compared with the git tag v1.2.0.");
  expect(text.stdout.match(/.*\(unannounced\)/g)).toEqual([expect.stringContaining("`c`")]);
  expect(github.stdout).toMatch(/^::error file=.*shop\/__init__.py,title=Breaking change \(unannounced\)::/m);
});
