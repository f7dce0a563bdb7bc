import { mkdirSync, readdirSync, rmSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { check } from "../../src/commands/check/index.ts";
import { diffSources } from "../../src/commands/diff/sources.ts";
import { impact } from "../../src/commands/impact.ts";
import { LANGUAGES } from "../../src/languages/index.ts";
import { cachedOnDiskSync, readCached, writeCached } from "../../src/system/cache.ts";
import { sha256 } from "../../src/system/hash.ts";
import { project, wheel, wheelName } from "../support/archives.ts";
import { isolateEnvironment } from "../support/environment.ts";
import { readTree } from "../support/folders.ts";
import { serveIndex } from "../support/index-server.ts";
import { workspace } from "../support/ingest.ts";
import { serveRegistry } from "../support/npm.ts";
import { scratch, under } from "../support/scratch.ts";

isolateEnvironment();

const DAMAGES = {
  emptied: (path) => truncateSync(path),
  cut: (path, bytes) => truncateSync(path, bytes.length - 1),
  altered: (path, bytes) => writeFileSync(path, bytes.with(-2, bytes.at(-2) ^ 1)),
  "made a folder": (path) => {
    rmSync(path);
    mkdirSync(path);
  },
};

test("a cache that is damaged in every entry, or cannot be written, changes no result", async () => {
  const sell = { "shop/__init__.py": "def sell(): ...\n" };
  await serveIndex({ [wheelName("1.0")]: { bytes: wheel("1.0") }, [wheelName("2.0")]: { bytes: wheel("2.0", sell) } });
  await serveRegistry("till", { "1.0.0": {} });
  async function results() {
    const { run, content } = workspace({ "a.whl": wheel("3.0"), ...under("tree", project("3.0")) });
    return [
      (await run(["pypi:shop", "npm:till", "a.whl", "tree"])).errors,
      readTree(content),
      JSON.stringify(await diffSources("pypi:shop@1.0", "pypi:shop@2.0", { folder: ".", log() {} })),
      cachedOnDiskSync("diffs", "a", () => ({ added: 12 })),
    ];
  }
  const cache = process.env.CHANGEBOOK_CACHE;
  const expected = await results();
  expect(expected[0]).toEqual([]);
  const entries = Object.entries(readTree(cache)).filter(([path]) => path.includes("/"));
  expect(readdirSync(cache)).toEqual(expect.arrayContaining(["diffs", "downloads", "ingest", "listings"]));
  for (const [name, damage] of Object.entries(DAMAGES)) {
    for (const [path, bytes] of entries) damage(join(cache, path), bytes);
    expect(await results(), name).toEqual(expected);
    if (name !== "made a folder") expect(readTree(cache), name).toMatchObject(Object.fromEntries(entries));
  }
  vi.stubEnv("CHANGEBOOK_CACHE", join(scratch({ file: "" }), "file"));
  expect(await results()).toEqual(expected);
});

test("check and impact say the same of two releases that were read before, and warn as they did", async () => {
  const release = (version, code) => wheel(version, { "shop/__init__.py": code, "shop/torn.py": "def (" });
  const [old, next] = ["1.0", "1.1"].map((version) => wheelName(version));
  const folder = scratch({
    [old]: release("1.0", "def sell(item): ...\n"),
    [next]: release("1.1", "def sell(item, price): ...\n"),
    "app.py": "import shop\nshop.sell(1)\n",
  });
  async function results() {
    const lines = [];
    const options = { folder, log: (line) => lines.push(line) };
    const { hits } = await impact(old, next, ["app.py"], options);
    return { hits, verdict: JSON.stringify(await check(old, next, options)), lines };
  }
  const cold = await results();
  expect(cold.hits).toHaveLength(1);
  expect(cold.lines.join()).toContain("torn.py");
  const own = await LANGUAGES.python.reader();
  const read = vi.fn(own.read);
  const reader = vi.spyOn(LANGUAGES.python, "reader").mockResolvedValue({ ...own, read });
  expect(await results()).toEqual(cold);
  expect(read).not.toHaveBeenCalled();

  writeFileSync(join(folder, next), release("1.1", "def sell(item): ...\n"));
  expect((await results()).hits).toEqual([]);
  expect(read).toHaveBeenCalled();
  reader.mockRestore();
});

test("entries that were not used for a month are removed, and nothing else", () => {
  const entry = (text) => sha256(text) + text;
  const names = [sha256("used"), sha256("unused"), `${sha256("cut")}.1.tmp`, "mine.txt"];
  const cache = scratch(under("kind", Object.fromEntries(names.map((name) => [name, entry("text")]))));
  const longAgo = new Date(Date.now() - 31 * 24 * 3600 * 1000);
  for (const name of names) utimesSync(join(cache, "kind", name), longAgo, longAgo);
  vi.stubEnv("CHANGEBOOK_CACHE", cache);
  expect(String(readCached("kind", "used"))).toBe("text");
  writeCached("kind", "new", "text");
  expect(readdirSync(join(cache, "kind")).sort()).toEqual([sha256("used"), sha256("new"), "mine.txt"].sort());
});
