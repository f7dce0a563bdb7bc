import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CODE, project, sdist, wheel, wheelName } from "../support/archives.ts";
import { scratch, under } from "../support/scratch.ts";
import { listTestReleases, openSource, problemOf, versionsOf } from "../support/sources.ts";

test("a folder leaves out what tools have put there", async () => {
  const kept = { ...project("1.0"), "shop/build/steps.py": "", "shop/env/__init__.py": "" };
  const folder = scratch({
    ...kept,
    ".git/HEAD": "",
    ".env": "TOKEN=1",
    "anything/pyvenv.cfg": "",
    "anything/lib/other/__init__.py": "",
    "shop/__pycache__/a.pyc": "",
    "shop.egg-info/PKG-INFO": "",
    "node_modules/a/setup.py": "",
    "build/lib/shop/__init__.py": "",
    [`dist/${wheelName("1.0")}`]: "",
    "notes/guide.md": "",
    "older-content/shop/api/+files.jsonl": "",
  });
  expect((await openSource(folder, { exclude: [join(folder, "notes")] })).texts).toEqual(kept);
});

test("a package named build is kept", async () => {
  expect((await openSource(scratch({ "build/__init__.py": "" }))).paths).toEqual(["build/__init__.py"]);
});

test("links are never followed out of the folder", async () => {
  const outside = scratch({ "secret.py": "token = 1" });
  const folder = scratch(CODE);
  symlinkSync(join(outside, "secret.py"), join(folder, "shop/file.py"));
  symlinkSync(outside, join(folder, "shop/folder"));
  symlinkSync("..", join(folder, "shop/loop"));
  symlinkSync("__init__.py", join(folder, "shop/alias.py"));
  const { paths, warnings } = await openSource(folder);
  expect(paths).toEqual(["shop/__init__.py", "shop/alias.py"]);
  expect(warnings).toEqual([expect.stringContaining("shop/file.py, shop/folder, shop/loop")]);
});

test("a folder that is itself a package keeps its name", async () => {
  const folder = scratch({ ...CODE, "shop-1.0/__init__.py": "", "2.0/__init__.py": "" });
  expect((await openSource("shop/", { folder })).texts).toEqual(CODE);
  expect((await openSource(".", { folder: join(folder, "shop") })).texts).toEqual(CODE);
  expect(await openSource("shop-1.0", { folder })).toMatchObject({ paths: ["shop/__init__.py"], version: "1.0" });
  expect((await openSource("2.0", { folder, name: "my-shop" })).paths).toEqual(["my_shop/__init__.py"]);
  expect(await problemOf(openSource("2.0", { folder }))).toContain("--package");
});

test("a folder of archives and version-named folders gives one release each", async () => {
  const folder = scratch({
    [wheelName("1.0")]: wheel("1.0"),
    "shop-2.0rc1.tar.gz": sdist("2.0rc1"),
    ...under("v3.0", CODE),
    "README.md": "",
    "fetch.py": "",
    "._shop-9.0.tar.gz": "",
  });
  expect(await versionsOf(folder)).toEqual(["1.0", "2.0rc1", "3.0"]);
});

test.each([
  ["a project", project("1.0")],
  ["a package's parent", CODE],
  ["a namespace of API versions", { "v1/__init__.py": "", "v2/__init__.py": "" }],
])("%s is one release, even with an archive in it", async (_, tree) => {
  expect(await listTestReleases(scratch({ ...tree, "a-1.0.zip": "", "a-2.0.zip": "" }))).toHaveLength(1);
});

test.each([
  ["click@8.1.0", "write pypi:click@8.1.0"],
  ["missing/a.whl", "missing/a.whl: there is no such file or folder"],
  ["@acme/shop@1", "write npm:@acme/shop@1"],
  ["https://user:secret@example.com/a.whl", "https://example.com/a.whl: a URL alone is not a source"],
])("%s is no source", async (source, message) => {
  expect(await problemOf(listTestReleases(source, { folder: scratch() }))).toContain(message);
});
