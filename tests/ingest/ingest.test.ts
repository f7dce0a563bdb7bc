import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { listPackages } from "../../src/content/store/read.ts";
import { readPython } from "../../src/languages/python/reader/index.ts";
import { CODE, project, sdist, wheel, wheelName } from "../support/archives.ts";
import { isolateEnvironment } from "../support/environment.ts";
import { readTree } from "../support/folders.ts";
import { repository } from "../support/git.ts";
import { serveIndex } from "../support/index-server.ts";
import { workspace } from "../support/ingest.ts";
import { under } from "../support/scratch.ts";
import { problemOf } from "../support/sources.ts";

vi.mock("../../src/languages/python/reader/index.ts", { spy: true });
isolateEnvironment();
beforeEach(() => {
  vi.clearAllMocks();
});

const OTHER_API = { "shop/__init__.py": "def sell(item):\n    pass\n" };
const OTHER_BODY = { "shop/__init__.py": "def buy(item):\n    return None\n" };

test("a second ingest downloads nothing, parses nothing and writes nothing", async () => {
  const index = await serveIndex({ [wheelName("1.0")]: { bytes: wheel("1.0") } });
  const repo = repository();
  repo.commit(project("1.0"), "v1.0");
  const { run, content } = workspace({ "a.tar.gz": sdist("2.0"), ...under("tree", project("3.0")) });
  const sources = ["pypi:shop", `git:${repo.folder}@v*`, "a.tar.gz", "tree"];
  expect((await run(sources)).outcomes).toEqual(["added 1.0", "added 2.0", "added 3.0"]);

  const written = statSync(join(content, "shop/package.json")).ino;
  vi.clearAllMocks();
  rmSync(join(process.env.CHANGEBOOK_CACHE, "downloads"), { recursive: true });
  expect(await run(sources)).toEqual({
    outcomes: ["unchanged 1.0", "unchanged 2.0", "unchanged 3.0"],
    errors: [],
    lines: [],
  });
  expect(readPython).not.toHaveBeenCalled();
  expect(index.downloads()).toHaveLength(1);
  expect(statSync(join(content, "shop/package.json")).ino).toBe(written);
});

test("the stored bytes do not depend on the order or batching of ingests", async () => {
  await serveIndex({ "shop-1.0.tar.gz": { bytes: sdist("1.0"), time: "2024-03-01T00:00:00Z", yanked: "Broken" } });
  const repo = repository();
  repo.commit(project("1.0"), "v1.0.0", "2024-02-01");
  repo.commit(project("2.0", OTHER_API), "v2.0", "2024-06-01");
  const windows = wheelName("1.0", "cp311-cp311-win_amd64");
  const linux = wheelName("1.0", "cp311-cp311-linux_x86_64", "Shop");
  const tree = {
    [windows]: wheel("1.0", OTHER_BODY),
    [linux]: wheel("1.0"),
    "renamed.whl": wheel("2.0", OTHER_API),
    [wheelName("2.0")]: wheel("2.0", OTHER_API),
    ...under("2.0.0", OTHER_API),
    ...under("3.0", CODE),
    ...under("3.0.0", CODE),
  };
  const sources = ["pypi:shop", `git:${repo.folder}@v*`, windows, linux, "renamed.whl", wheelName("2.0")];
  sources.push("2.0.0", "3.0", "3.0.0");

  const reference = workspace(tree);
  expect((await reference.run(sources)).errors).toEqual([]);
  expect(reference.releases()).toMatchObject([
    { version: "1.0", form: "wheel", archive: linux, date: "2024-03-01", yanked: "Broken" },
    { version: "2.0", form: "wheel", archive: wheelName("2.0"), date: "2024-06-01" },
    { version: "3.0.0", form: "folder" },
  ]);
  const orders = fc.shuffledSubarray(sources, { minLength: sources.length });
  await fc.assert(
    fc.asyncProperty(orders, fc.integer({ min: 1, max: 3 }), async (order, batch) => {
      const { run, content } = workspace(tree);
      for (let start = 0; start < order.length; start += batch) {
        expect((await run(order.slice(start, start + batch))).errors).toEqual([]);
      }
      expect(readTree(content)).toEqual(readTree(reference.content));
    }),
    { seed: 1, numRuns: 12 },
  );
});

test("dates and yanked marks follow the index, without a download", async () => {
  const upload = { bytes: wheel("1.0"), time: "2024-03-01T00:00:00Z", yanked: "Broken" };
  const index = await serveIndex({ [wheelName("1.0")]: upload });
  const { run, releases } = workspace({ [wheelName("1.0")]: upload.bytes });
  await run([wheelName("1.0")]);
  expect((await run(["pypi:shop"])).outcomes).toEqual(["updated 1.0"]);
  await run([wheelName("1.0")], { replace: true });
  expect(releases()).toMatchObject([{ date: "2024-03-01", yanked: "Broken" }]);
  upload.yanked = undefined;
  await run(["pypi:shop"]);
  expect(releases()[0].yanked).toBeUndefined();
  expect(index.downloads()).toEqual([]);
});

test.each([
  ["wheel", "wheel", OTHER_BODY, "other content"],
  ["sdist", "sdist", OTHER_BODY, "other content"],
  ["folder", "folder", OTHER_BODY, "other content"],
  ["wheel", "folder", OTHER_API, "another API"],
  ["folder", "sdist", OTHER_API, "another API"],
])("a stored %s refuses a %s that differs, until --replace", async (first, second, code, difference) => {
  const forms = {
    wheel: (name, files) => ({ [name]: wheel("1.0", files) }),
    sdist: (name, files) => ({ [name]: sdist("1.0", files) }),
    folder: (name, files) => under(name, project("1.0", files)),
  };
  const { run, content, releases } = workspace({ ...forms[first]("a", CODE), ...forms[second]("b", code) });
  await run(["a"]);
  const before = readTree(content);
  const refusal = new RegExp(`^b: shop 1.0 is already stored with ${difference}.*--replace`);
  expect((await run(["b"])).errors).toEqual([expect.stringMatching(refusal)]);
  expect(readTree(content)).toEqual(before);
  expect(await run(["b"], { replace: true })).toMatchObject({ outcomes: ["replaced 1.0"], errors: [] });
  expect(releases()).toMatchObject([{ form: second }]);
  // Within one run, neither is the newer.
  expect((await run(["a", "b"], { replace: true })).errors).toHaveLength(1);
});

test("an sdist and a wheel never conflict", async () => {
  const { run, symbols } = workspace({ "a.tar.gz": sdist("1.0", OTHER_API), "a.whl": wheel("1.0") });
  for (const source of ["a.tar.gz", "a.whl", "a.tar.gz"]) expect((await run([source])).errors).toEqual([]);
  expect(symbols("1.0")).toEqual(["shop.buy"]);
});

test("in a batch, a bad release is reported and the others are kept", async () => {
  const { run, content } = workspace(
    under("all", {
      [wheelName("1.0")]: wheel("1.0"),
      [wheelName("2.0")]: wheel("2.0").subarray(0, 100),
      [wheelName("3.0")]: wheel("3.0", { "shop/__init__.py": "", "shop/broken.py": "def (:\n" }),
      [wheelName("1.0", undefined, "Other_Tool")]: wheel("1.0", { "tool.py": "" }, "Other_Tool"),
      [wheelName("1.0", undefined, "hollow")]: "",
    }),
  );
  const { errors, lines } = await run(["missing", "all"]);
  expect(errors.map((error) => error.split(/[: ]/)[0]).sort()).toEqual([
    "all/hollow-1.0-py3-none-any.whl",
    "all/shop-2.0-py3-none-any.whl",
    "missing",
  ]);
  expect(lines).toContainEqual(expect.stringMatching(/^warning: all\/shop-3.0.*shop\/broken.py/));
  expect(listPackages(content).map(({ name, releases }) => [name, releases.length])).toEqual([
    ["other-tool", 1],
    ["shop", 2],
  ]);
});

test("a version comes from --release, else from a name, else from the text", async () => {
  const { run } = workspace({ ...under("v2.0", project("1.0")), ...under("tree", project("1.0")) });
  expect((await run(["v2.0"], { release: "v3.0-beta.1" })).outcomes).toEqual(["added 3.0b1"]);
  expect((await run(["v2.0", "tree"])).outcomes).toEqual(["added 1.0", "added 2.0"]);
  expect(await problemOf(run(["v2.0", "tree"], { release: "4.0" }))).toContain("the sources name 2 releases");
  expect((await run(["tree"], { release: "../4" })).errors[0]).toContain("cannot be a version");
});

test("a release that lacks a name or a version names the option to give", async () => {
  const { run, releases } = workspace({ ...under("one", CODE), ...under("two", { ...CODE, "till/__init__.py": "" }) });
  expect((await run(["one"])).errors[0]).toContain("--release");
  expect((await run(["two"], { release: "1" })).errors[0]).toContain("--package");
  await run(["one"], { release: "1" });
  await run(["two"], { release: "1", name: "My.Store" });
  expect([releases("shop").length, releases("my-store").length]).toEqual([1, 1]);
});

test("the content folder is no part of the project that holds it", async () => {
  const { run } = workspace(project("1.0"));
  await run(["."]);
  expect(await run(["."])).toMatchObject({ outcomes: ["unchanged 1.0"], errors: [] });
});

test("downloads run only a few releases ahead", async () => {
  const versions = Array.from({ length: 9 }, (_, minor) => `1.${minor}`);
  const read = [];
  await serveIndex(Object.fromEntries(versions.map((each) => [wheelName(each), { bytes: wheel(each) }])));
  const lead = [];
  const log = (line) => (line.startsWith("Read") ? read.push(line) : lead.push(lead.length - read.length));
  await workspace().run(["pypi:shop"], { log });
  expect([read.length, lead.length, Math.max(...lead)]).toEqual([9, 9, 3]);
});
