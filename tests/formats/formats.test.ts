// Users commit their content, so every changebook must open what earlier ones wrote. The folder `1` is never made anew.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadPackage } from "../../src/content/load.ts";
import { listPackages, openPackage } from "../../src/content/store/read.ts";
import { changelogIn, notesIn } from "../../src/content/store/written.ts";
import { loadComparison } from "../../src/notes/entries/stored.ts";
import { sha256 } from "../../src/system/hash.ts";
import { wheel } from "../support/archives.ts";
import { readTree } from "../support/folders.ts";
import { workspace } from "../support/ingest.ts";
import { under } from "../support/scratch.ts";

const CONTENT = join(import.meta.dirname, "1");

/** Each release's changes of API, but for the first one's. Titles are left out, as better words are no fault. */
function notesOf(content) {
  return listPackages(content).flatMap((stored) =>
    stored.releases.slice(1).flatMap(({ version }) =>
      loadComparison(stored, version)
        .entries.filter(({ kind }) => kind !== "packaging")
        .flatMap(({ items }) => items.flatMap(({ changes }) => changes))
        .map(({ severity, rule, subject }) => `${stored.name} ${version}: ${severity} ${rule} ${subject}`),
    ),
  );
}

test("the folder is as it was written", () => {
  const files = Object.entries(readTree(CONTENT)).map(([path, bytes]) => `${path} ${sha256(bytes)}`);
  expect(sha256(files.join("\n"))).toMatchInlineSnapshot(
    `"3f777aa1cc0ecafc0b60b7b7ee3f8e46cc07780f9fce29ac0be4d341a1d45f76"`,
  );
});

test("it opens whole, with each language, every text, and what people wrote", () => {
  const packages = listPackages(CONTENT);
  expect(
    packages
      .map(({ language }) => language)
      .sort()
      .join(" "),
  ).toBe("crd jsonschema openapi pulumi python typescript");
  for (const stored of packages) {
    for (const { version } of stored.releases.filter(({ version }) => stored.extent(version) === "whole")) {
      const hashes = [...stored.manifest(version).values()];
      expect(hashes.length * stored.snapshot(version).symbols.size).toBeGreaterThan(0);
      expect(hashes.map((hash) => sha256(stored.text(hash)))).toEqual(hashes);
    }
  }
  const lamp = openPackage(CONTENT, "lamp");
  expect(lamp.releases.map(({ version }) => lamp.extent(version))).toEqual(["whole", "whole", "whole", "none"]);
  expect(lamp.snapshot("2.1.0").symbols.get("lamp.dim").docs).toBe("Turns it down.");
  expect(lamp.patches("2.3.0")).toMatchObject([{ from: "2.2.0", files: [{ path: "lamp/__init__.py" }] }]);
  expect(notesIn(join(CONTENT, "lamp"))).toMatchObject([
    { version: "2.0.0", markdown: expect.stringContaining("go out") },
  ]);
  expect(changelogIn(join(CONTENT, "lamp")).text).toContain("Removed `snuff`.");
});

test("it gives its known notes", () => {
  expect(notesOf(CONTENT)).toMatchInlineSnapshot(`
    [
      "@acme/lamp 2.0.0: breaking required-parameter-added @acme/lamp.light.oil",
      "lamp 2.0.0: breaking symbol-removed lamp.snuff",
      "lamp 2.0.0: compatible parameter-added lamp.light.oil",
      "lamp 2.0.0: compatible symbol-added lamp.Shade",
      "lamp 2.1.0: compatible symbol-added lamp.dim",
      "lamp 2.3.0: compatible parameter-added lamp.dim.slowly",
      "lamp-api 2.0.0: breaking symbol-removed DELETE /lamps",
      "lamp-operator 2.0.0: breaking member-removed Lamp/v1 spec.oil",
      "lamp-provider 2.0.0: breaking parameter-removed lamp.Lamp.oil",
      "lamp-settings 2.0.0: breaking made-required schema.oil",
    ]
  `);
});

test("it takes another release, and keeps its notes", async () => {
  const { run, content } = workspace({ "a.whl": wheel("3.0.0", { "lamp/__init__.py": "def glow(): ...\n" }, "lamp") });
  cpSync(CONTENT, content, { recursive: true });
  expect(await run(["a.whl"])).toMatchObject({ outcomes: ["added 3.0.0"], errors: [] });
  expect(notesOf(content)).toEqual(expect.arrayContaining(notesOf(CONTENT)));
});

describe("what an older reader stored", () => {
  // That reader saw neither the keyword that `Braid` passes on nor what `Spool` inherits.
  const code = {
    "wick/__init__.py":
      "class Wick:\n    def __init__(self, length=1): ...\nclass Braid(Wick):\n    def __init__(self, **options):\n        super().__init__(**options)\nclass Spool(dict): ...\n",
  };
  const release = (version) =>
    under(version, { ...code, "pyproject.toml": `[project]\nname = "wick"\nversion = "${version}"\n` });
  function older() {
    const space = workspace({ ...release("1.0"), ...release("1.1") });
    cpSync(join(import.meta.dirname, "1-older-reader"), space.content, { recursive: true });
    return space;
  }
  const braidIn = (stored) => JSON.stringify(stored.snapshot("1.0").symbols.get("wick.Braid"));

  test("is read again when it is opened, and stays as it is on disk", async () => {
    const { content } = older();
    const before = readTree(content);
    expect(braidIn(openPackage(content, "wick"))).not.toContain("length");
    expect(braidIn(await loadPackage(content, "wick", () => {}))).toContain("length");
    expect(readTree(content)).toEqual(before);
  });

  test("shows no change beside a new reading of the same code, and can be ingested again", async () => {
    const { run, content } = older();
    expect(await run(["1.1"])).toMatchObject({ errors: [] });
    expect(notesOf(content)).toEqual([]);
    expect(await older().run(["1.0"])).toMatchObject({ errors: [] });
  });
});

test("format 2 opens, with the dependencies of its releases", () => {
  const content = join(import.meta.dirname, "2");
  expect(notesOf(content)).toEqual(["fuse 2.0.0: breaking symbol-removed fuse.spark"]);
  expect(openPackage(content, "fuse").releases.map(({ dependencies }) => dependencies)).toMatchObject([
    [{ name: "flint", version: "1.0.0" }],
    [{ name: "flint", version: "1.0.0" }],
  ]);
});
