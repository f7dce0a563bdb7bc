import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CODE, project, sdist, wheel, wheelName } from "../support/archives.ts";
import { changebook } from "../support/cli.ts";
import { isolateEnvironment } from "../support/environment.ts";
import { readTree } from "../support/folders.ts";
import { repository } from "../support/git.ts";
import { serveIndex } from "../support/index-server.ts";
import { patchAdding, workspace } from "../support/ingest.ts";
import { npmTarball } from "../support/npm.ts";
import { scratch, under, writeTree } from "../support/scratch.ts";
import { problemOf } from "../support/sources.ts";

isolateEnvironment();

const OTHER_API = { "shop/__init__.py": "def sell(item):\n    pass\n" };
const OTHER_BODY = { "shop/__init__.py": "def buy(item):\n    return None\n" };

/** The content folder that one ingest of all the files makes, with the user's `own` files in it. */
async function part(tree, own = {}, options = {}) {
  const { run, content } = workspace(tree);
  const sources = [...new Set(Object.keys(tree).map((path) => path.split("/")[0]))];
  expect((await run(sources, options)).errors).toEqual([]);
  writeTree(content, own);
  return content;
}

const ONE = { [wheelName("1.0")]: wheel("1.0") };
const TWO = { [wheelName("2.0")]: wheel("2.0", OTHER_API) };

test.each([
  [true, 8],
  [false, 2],
])("any split merges to the bytes of a single ingest, with keepTexts %s", async (keepTexts, numRuns) => {
  await serveIndex({ "shop-1.0.tar.gz": { bytes: sdist("1.0"), time: "2024-03-01T00:00:00Z", yanked: "Broken" } });
  const repo = repository();
  repo.commit(project("1.0"), "v1.0.0", "2024-02-01");
  repo.commit(project("2.0", OTHER_API), "v2.0", "2024-06-01");
  const tree = {
    [wheelName("1.0", "cp311-cp311-win_amd64")]: wheel("1.0", OTHER_BODY),
    [wheelName("1.0", "cp311-cp311-linux_x86_64")]: wheel("1.0"),
    ...TWO,
    "shop-1.0-to-2.0.patch": patchAdding("lend", "buy"),
    "shop-2.0-to-2.1.patch": patchAdding("lend", "sell"),
    "shop-2.1-to-2.2.patch": patchAdding("hire", "lend", 3),
    "shop-4.0-to-4.1.patch": patchAdding("swap", "sell"),
    "till-1.0.0.tgz": npmTarball("@acme/till", "1.0.0"),
    "till-2.0.0.tgz": npmTarball("@acme/till", "2.0.0"),
  };
  const sources = ["pypi:shop", `git:${repo.folder}@v*`, ...Object.keys(tree)];
  const single = workspace(tree);
  expect((await single.run(sources, { keepTexts })).errors).toEqual([]);
  expect(single.releases().map(({ version, form, api }) => [version, api ?? form].join(" "))).toEqual(
    keepTexts
      ? ["1.0 wheel", "2.0 wheel", "2.1 whole", "2.2 whole", "4.1 patch"]
      : ["1.0 wheel", "2.0 wheel", "2.1 patch", "2.2 patch", "4.1 patch"],
  );

  const places = fc.array(fc.subarray([0, 1, 2], { minLength: 1, maxLength: 2 }), {
    minLength: sources.length,
    maxLength: sources.length,
  });
  const property = fc.asyncProperty(places, fc.integer({ min: 0, max: 2 }), async (place, atFirst) => {
    const parts = [];
    for (const index of [0, 1, 2]) {
      const { run, content } = workspace(tree);
      const own = sources.filter((_, source) => place[source].includes(index));
      expect((await run(own, { keepTexts })).errors).toEqual([]);
      if (own.length > 0) parts.push(content);
    }
    const { merge, content } = workspace();
    for (const batch of [parts.slice(0, atFirst), parts.slice(atFirst)]) {
      expect((await merge(batch, { keepTexts })).errors).toEqual([]);
    }
    expect(readTree(content)).toEqual(readTree(single.content));
  });
  await fc.assert(property, { seed: 1, numRuns });
});

test("the example, which has each kind of reader, comes through unchanged", async () => {
  const example = resolve(import.meta.dirname, "../../content");
  const { merge, content } = workspace();
  expect((await merge([example])).errors).toEqual([]);
  expect(readTree(content)).toEqual(readTree(example));
});

test("texts come from any part that has them, unless the config keeps none", async () => {
  const [bare, full] = [await part(ONE, {}, { keepTexts: false }), await part(ONE)];
  const [keeping, dropping] = [workspace(), workspace()];
  await keeping.merge([bare]);
  await keeping.merge([full]);
  await dropping.merge([full], { keepTexts: false });
  expect([readTree(keeping.content), readTree(dropping.content)]).toEqual([readTree(full), readTree(bare)]);
});

test.each([
  ["with other content", { "a.whl": wheel("1.0") }, { "b.whl": wheel("1.0", OTHER_BODY) }],
  ["with another API", ONE, under("tree", project("1.0", OTHER_API))],
  [
    "with another diff",
    { "shop-0.1-to-1.0.patch": patchAdding("lend", "buy") },
    { "shop-0.1-to-1.0.patch": patchAdding("hire", "buy") },
  ],
  ["keeps one language", ONE, { "a.tgz": npmTarball("shop", "1.5.0") }],
])("a conflict (%s) is reported, and the rest is merged in any order", async (words, one, other) => {
  const parts = [await part({ ...one, ...TWO }), await part({ ...other, "c.whl": wheel("1.0", CODE, "till") })];
  const [forward, backward] = [workspace(), workspace()];
  expect((await forward.merge(parts)).errors).toEqual([expect.stringContaining(words)]);
  await backward.merge(parts.toReversed());
  expect(readTree(backward.content)).toEqual(readTree(forward.content));
  expect(forward.releases("till")).toHaveLength(1);

  const stored = workspace();
  await stored.merge([parts[0]]);
  expect((await stored.merge([parts[1]])).errors).toEqual([expect.stringContaining(words)]);
  expect(readTree(join(stored.content, "shop"))).toEqual(readTree(join(parts[0], "shop")));
});

test("the user's files are copied, and never written over", async () => {
  const shared = { "guides/start.md": "# Start\n", "guides/a.png": Buffer.from([0x89, 0xff]) };
  const first = await part(ONE, { ...shared, "shop/changelog.md": "## 1.0\n", "shop/files/mine.txt": "", ".env": "" });
  const second = await part(TWO, {
    "guides/start.md": "\ufeff# Start\r\n",
    "guides/a.png": Buffer.from([0x89, 0xfe]),
    "shop/changelog.md": "## 2.0\n",
    "shop/notes/2.0.md": "Theirs",
  });
  symlinkSync(join(first, ".env"), join(second, "guides/link.md"));
  const notes = scratch({ "shop/notes/1.0.md": "First" });
  const { merge, content } = workspace({ "content/shop/notes/2.0.md": "Mine" });
  const { errors, lines } = await merge([first, second, notes, content]);
  expect(errors.sort()).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/a\.png differs from .*a\.png, so neither is copied/),
      expect.stringMatching(/changelog\.md differs from .*, so neither is copied/),
      expect.stringMatching(/2\.0\.md differs from .*, so it is not copied/),
    ]),
  );
  expect(lines).toEqual([expect.stringContaining("link.md is a link")]);
  expect(Object.keys(readTree(content)).filter((path) => !/\.(jsonl?|gz)$/.test(path))).toEqual([
    "guides/start.md",
    "shop/files/mine.txt",
    "shop/notes/1.0.md",
    "shop/notes/2.0.md",
  ]);
  expect(readFileSync(join(content, "shop/notes/2.0.md"), "utf8")).toBe("Mine");
});

test("a folder that is no content, or is in a newer format, stops the merge before it writes", async () => {
  const good = await part(ONE);
  const { merge, content, folder } = workspace();
  const refusal = (bad) => problemOf(merge([good, bad]));
  expect(await refusal(join(folder, "missing"))).toContain("does not exist");
  expect(await refusal(join(good, "shop/package.json"))).toContain("is a file");
  expect(await refusal(scratch())).toContain("holds no package");
  expect(await refusal(scratch({ "guides/a.md": "", "index.md": "" }))).toContain("holds no package");
  expect(await refusal(join(good, "shop"))).toContain(`Name the one above it: ${good}`);
  expect(await refusal(join(good, ".."))).toContain(`such as ${good}`);
  expect(await refusal(scratch({ "app/package.json": '{"name":"app"}' }))).toContain("not the index of a package");
  expect(await refusal(scratch({ "shop/package.json": '{"format":99}' }))).toContain("content format 99");
  expect(await problemOf(merge([good], { content: join(good, "all") }))).toContain("lies inside");
  expect(existsSync(content)).toBe(false);
});

test("a damaged text is not passed on", async () => {
  const damaged = await part(ONE);
  const text = Object.keys(readTree(damaged)).findLast((path) => path.endsWith(".gz"));
  writeFileSync(join(damaged, text), gzipSync("other"));
  const { merge, content } = workspace();
  expect((await merge([damaged])).errors).toEqual([expect.stringContaining(`${text}: the stored content is damaged`)]);
  expect(readTree(content)).toEqual({});
});

test("the command says what was new, and exits 2 at a conflict", async () => {
  const parts = [await part(ONE, { "guides/a.md": "# A" }), await part(TWO)];
  const folder = scratch();
  expect(await changebook(["merge", ...parts], folder)).toEqual({
    status: 0,
    stdout: "shop: added 1.0, 2.0\nCopied 1 file of your own.\n",
    stderr: "",
  });
  expect(await changebook(["merge", await part({ "a.whl": wheel("1.0", OTHER_BODY) })], folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`shop 1.0 is also in content with other content, from ${wheelName("1.0")}.`),
  });
});
