import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { compareReleases } from "../../src/notes/entries/comparison.ts";
import { FLAGS } from "../../src/notes/flags/index.ts";
import { renderReport } from "../../src/report/index.ts";
import { editionOf } from "../support/python.ts";

const CODE = "def buy(): ...\n";
const digest = (text, encoding = "base64url") => createHash("sha256").update(text).digest(encoding);

function wheel(version, { metadata = "", files = {}, record = (rows) => rows, after = {} } = {}) {
  const info = `shop-${version}.dist-info`;
  const head = `Metadata-Version: 2.1\nName: shop\nVersion: ${version}\n${metadata}`;
  const tree = { "shop/__init__.py": CODE, [`${info}/METADATA`]: head, ...files };
  const rows = Object.entries(tree).map(([path, text]) => `${path},sha256=${digest(text)},${text.length}`);
  return editionOf(
    { ...tree, [`${info}/RECORD`]: record([...rows, `${info}/RECORD,,`]).join("\r\n"), ...after },
    version,
  );
}

const compare = async (before, after) => compareReleases("shop", await before, await after);
const flagsOf = async (before, after) =>
  (await compare(before, after)).flags.map(({ id, message }) => `${id}: ${message}`);

describe("a step from 1.0.0", () => {
  test.each([
    [{}, undefined],
    [{ metadata: "Requires-Dist: left-pad\n" }, /^new-dependency: .*`left-pad`/],
    [{ metadata: 'Requires-Dist: pytest; extra == "test"\n' }, undefined],
    [{ metadata: "Classifier: Development Status :: 7 - Inactive\n" }, /^deprecated: .*Inactive/],
    [{ files: { "hook.pth": "import shop" } }, /^pth-file: New: `hook.pth`/],
    [{ files: { "shop/model.pth": "weights" } }, undefined],
    [{ files: { "shop-1.1.0.data/scripts/buy": "#!/bin/sh" } }, /^install-script: .*scripts\/buy`/],
    [{ files: { "shop/libs/libz.so.1": "\0" } }, /^native-binary: .*libz\.so\.1/],
    [{ files: { "shop/logo.png": "\x7fELF\0" } }, /^native-binary: .*logo\.png/],
    [{ after: { "shop/__init__.py": `${CODE}# later\n` } }, /^record-mismatch: .*Another hash: `shop\/__init__.py`/],
    [{ after: { "shop/extra.txt": "" } }, /^record-mismatch: .*Not listed: `shop\/extra.txt`/],
    [{ record: (rows) => [...rows, '"shop/a,b.txt",sha256=x,1'] }, /missing: `shop\/a,b.txt`/],
    [{ record: (rows) => [`shop\\__init__.py,sha256=${digest(CODE, "hex")},15`, ...rows.slice(1)] }, undefined],
    [{ record: (rows) => rows.map((row) => row.replace(/(,\d+)$/, "=$1")) }, undefined],
  ])("%j", async (change, expected) => {
    const flags = await flagsOf(wheel("1.0.0"), wheel("1.1.0", change));
    expect(flags).toEqual(expected ? [expect.stringMatching(expected)] : []);
  });
});

test("what was there before is not new, under another version or platform either", async () => {
  const files = (version, tag) => ({
    "hook.pth": "",
    [`shop-${version}.data/scripts/buy`]: "",
    [`shop.libs/libz-${tag.repeat(4)}.so.${tag}`]: "\0",
    [`shop/_fast.cpython-3${tag}-x86_64-linux-gnu.so`]: "\0",
  });
  const [old, next] = [wheel("1.0", { files: files("1.0", "11") }), wheel("1.1", { files: files("1.1", "12") })];
  expect(await flagsOf(old, next)).toEqual([]);
  expect(await flagsOf(null, next)).toEqual([]);
});

test("a setup.py is new against a source tree, and not against a wheel", async () => {
  const next = editionOf({ "shop/__init__.py": CODE, "setup.py": "" }, "1.1");
  expect(await flagsOf(editionOf(CODE, "1.0"), next)).toEqual([
    expect.stringMatching(/^install-script: New: `setup.py`/),
  ]);
  expect(await flagsOf(wheel("1.0"), next)).toEqual([]);
});

test.each([
  ["1.4.2", "1.5.0", true],
  ["1.4.2", "1.4.3", true],
  ["0.4.2", "0.4.3", true],
  ["1.4.2", "2.0.0", false],
  ["0.4.2", "0.5.0", false],
  ["0.0.2", "0.0.3", false],
  ["2.0.0rc1", "2.0.0", false],
  ["2024.1", "2024.2", false],
  ["1.5.0", "1.4.0", false],
  [null, null, false],
])("a break from %s to %s is understated: %s", async (from, to, expected) => {
  const flags = await flagsOf(editionOf(CODE, from), editionOf("def sell(x): ...", to));
  expect(flags).toEqual(expected ? [expect.stringMatching(/^understated-version: .* 1 breaking change/)] : []);
});

test("an npm install script is new when its command is", async () => {
  const running = async (installScripts) => {
    const edition = await editionOf(CODE);
    return { ...edition, snapshot: { ...edition.snapshot, packaging: { installScripts } } };
  };
  const fetches = { postinstall: "node fetch.js" };
  expect(await flagsOf(running({}), running(fetches))).toEqual([
    expect.stringContaining("`postinstall: node fetch.js`"),
  ]);
  expect(await flagsOf(running(fetches), running(fetches))).toEqual([]);
});

test("every format gives each reason, and a publisher's words stay text", async () => {
  const next = { ...(await wheel("1.1a1", { metadata: "License: GPL-3.0-only\n" })), yanked: "<b>bad</b>\u001b[2J" };
  const comparison = await compare(wheel("1.0", { metadata: "License: MIT\n" }), next);
  expect(comparison.flags.map(({ id }) => id)).toEqual(["yanked", "license-changed", "pre-release"]);
  for (const format of ["text", "markdown", "json"]) {
    const report = renderReport(comparison, format);
    expect(report).toMatch(/yanked this release: .*bad.*from `MIT` to `GPL-3.0-only`.*is a pre-release/s);
    expect(report).not.toContain("\u001b");
  }
  expect(renderReport(comparison, "markdown")).toContain("\\<b>bad");
});

test("every flag is documented", () => {
  const docs = readFileSync("docs/flags.md", "utf8");
  expect(FLAGS.filter(({ id }) => !docs.includes(`| \`${id}\``))).toEqual([]);
});
