// One change in each shape that tools write, read without the old release and with it.

import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { diffPatch } from "../../src/commands/diff/patch.ts";
import { ingest } from "../../src/content/ingest/index.ts";
import { openPackage } from "../../src/content/store/read.ts";
import { readPythonFragments } from "../../src/languages/python/fragments/index.ts";
import { loadComparison } from "../../src/notes/entries/stored.ts";
import { parseDiff } from "../../src/sources/patches/index.ts";
import { readTree } from "../support/folders.ts";
import { repository } from "../support/git.ts";
import { changesOf } from "../support/python.ts";
import { scratch, under, writeTree } from "../support/scratch.ts";

const code = (parameters) =>
  `class Till:\n    """Takes money."""\n\n    def pay(self, ${parameters}):\n        return amount\n`;
const OLD = { "shop/__init__.py": code("amount, tip=0"), "shop/stock.py": "def count():\n    return 1\n" };
const NEW = { ...OLD, "shop/__init__.py": code("amount"), "shop/stock.py": "def count(sku=None):\n    return 1\n" };
const EXPECTED = ["breaking shop.Till.pay.tip", "compatible shop.stock.count.sku"];

const said = (comparison) => changesOf(comparison).map(({ severity, subject }) => `${severity} ${subject}`);
const read = (text) => diffPatch("saved", { folder: scratch({ saved: text }), log: () => {} });

function history(...trees) {
  const repo = repository();
  const [first] = trees.map((tree) => repo.commit(tree));
  return { repo, first };
}

function plainDiff() {
  const folder = scratch({ ...under("shop-1.0", OLD), ...under("shop-1.1", NEW) });
  return {
    folder,
    text: spawnSync("diff", ["-ruN", "shop-1.0", "shop-1.1"], { cwd: folder, encoding: "utf8" }).stdout,
  };
}

it("reads a plain unified diff, and its folders' versions", async () => {
  const comparison = await read(plainDiff().text);
  expect(said(comparison)).toEqual(EXPECTED);
  expect(comparison).toMatchObject({ package: "shop", from: "1.0", to: "1.1" });
});

it("reads a mail patch", async () => {
  const { repo, first } = history(OLD, NEW);
  expect(said(await read(repo.run(["format-patch", "--stdout", first])))).toEqual(EXPECTED);
});

it("gives the net change of a mail series that edits one line twice", async () => {
  const { repo, first } = history(OLD, { "shop/__init__.py": code("amount, tip=0, *, card") }, NEW);
  expect(said(await read(repo.run(["format-patch", "--stdout", first])))).toEqual(EXPECTED);
});

it("sees no change in a mail series that undoes itself", async () => {
  const { repo, first } = history(OLD, NEW, OLD);
  expect(said(await read(repo.run(["format-patch", "--stdout", first])))).toEqual([]);
});

it("reads renames, modes, binaries and quoted paths", async () => {
  const repo = repository();
  const first = repo.commit({
    ...OLD,
    "notes/één twee.txt": "a\nb\nc\n",
    "logo.png": Buffer.from([0, 1]),
    "run.sh": "x\n",
  });
  rmSync(join(repo.folder, "notes"), { recursive: true });
  spawnSync("chmod", ["+x", join(repo.folder, "run.sh")]);
  repo.commit({ ...NEW, "docs/één twee.txt": "a\nb\nc\n", "logo.png": Buffer.from([0, 2]) });
  const comparison = await read(repo.run(["diff", "-M", "--binary", first, "HEAD"]));
  expect(said(comparison)).toEqual(EXPECTED);
  expect(comparison.coverage).toEqual({ complete: false, filesChanged: 5, filesSeen: 5 });
});

it("reads a side-by-side table", async () => {
  const row = (a, left, b, right) => `<tr><td>${a}</td><td>${left}</td><td>${b}</td><td>${right}</td></tr>`;
  const [before, after] = [OLD, NEW].map((tree) => tree["shop/__init__.py"].trimEnd().split("\n"));
  const rows = before.map((line, index) => row(index + 1, line, index + 1, after[index])).join("\n");
  const page = `<html><h1>shop 1.0 → 1.1</h1><h2>shop/__init__.py</h2><table><tr><td colspan="4">@@ -1,5 +1,5 @@</td></tr>${rows}</table>`;
  expect(said(await read(page))).toEqual(EXPECTED.slice(0, 1));
});

async function ingested(folder, content, ...sources) {
  const fail = (error) => {
    throw error;
  };
  for (const source of sources) {
    await ingest([{ source, name: "shop", pre: false }], {
      folder,
      content: join(folder, content),
      replace: false,
      keepTexts: true,
      log: () => {},
      fail,
    });
  }
  return openPackage(join(folder, content), "shop");
}

it("keeps the fuller of two views of one edge, and reads a cut one against the stored release", async () => {
  const { folder, text } = plainDiff();
  writeTree(folder, {
    "whole.diff": text,
    "cut.txt": `Files changed (2)\n${text.slice(0, text.lastIndexOf("diff -ruN"))}`,
  });
  const partial = loadComparison(await ingested(folder, "one", "shop-1.0", "cut.txt"), "1.1");
  expect(said(partial)).toEqual(EXPECTED.slice(0, 1));
  expect(partial.coverage).toEqual({ complete: false, filesChanged: 2, filesSeen: 1 });
  expect(said(loadComparison(await ingested(folder, "one", "whole.diff"), "1.1"))).toEqual(EXPECTED);
  await ingested(folder, "two", "whole.diff", "cut.txt", "shop-1.0");
  expect(readTree(join(folder, "one"))).toEqual(readTree(join(folder, "two")));
});

it("lets the first real release give a package its language", async () => {
  const schema = JSON.stringify({ $schema: "http://json-schema.org/draft-07/schema#", type: "object" });
  const folder = scratch({
    "1.0-to-1.1.patch": "--- a/README\n+++ b/README\n@@ -1 +1 @@\n-a\n+b\n",
    "2.0.json": schema,
  });
  expect((await ingested(folder, "content", "1.0-to-1.1.patch", "2.0.json")).language).toBe("jsonschema");
});

it("follows an import from two levels up to its own module", async () => {
  const core = { "shop/core.py": "def pay():\n    return 1\n" };
  const { repo, first } = history(
    { ...core, "shop/till/__init__.py": "from ..core import pay\n" },
    {
      "shop/till/__init__.py": "from ..core import pay, refund\n",
      "shop/core.py": `${core["shop/core.py"]}def refund():\n    return 2\n`,
    },
  );
  const { patch } = parseDiff(repo.run(["diff", first]));
  const { after } = await readPythonFragments(patch, false);
  expect([...after.namespaces.keys()].sort()).toEqual(["shop", "shop.core", "shop.till"]);
});
