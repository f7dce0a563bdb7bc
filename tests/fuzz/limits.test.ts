import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { diffPatch } from "../../src/commands/diff/patch.ts";
import { diffSources } from "../../src/commands/diff/sources.ts";
import { openTextCache } from "../../src/site/cache/texts.ts";
import { withinMarkdownLimits } from "../../src/site/text/limits.ts";
import { readmeHtml } from "../../src/site/text/markdown.ts";
import { collectFiles } from "../../src/sources/entries.ts";
import { changebook } from "../support/cli.ts";
import { changesOf, compared, editionOf } from "../support/python.ts";
import { schemaOf } from "../support/schemas.ts";
import { scratch } from "../support/scratch.ts";
import { comparedTypeScript, read } from "../support/typescript.ts";

const lines = (count, line, gap = "\n") => Array.from({ length: count }, (_, index) => line(index)).join(gap);
const around = (count, open, inner, close = "") => open.repeat(count) + inner + close.repeat(count);

test.each([
  ["100 blocks", `${lines(101, (n) => `${" ".repeat(n)}class A:`)}\n${" ".repeat(101)}pass`],
  ["200 base classes", `class A(_B0): pass\n${lines(300, (n) => `class _B${n}(_B${n + 1}): pass`)}`],
  ["200 aliases", `${lines(300, (n) => `_B${n + 1} = _B${n}`)}\nA = _B300`],
  ["binary", "class A: pass\n\0\0\0"],
  ["too many syntax errors", `class A: pass\n${"<!--".repeat(50_000)}`],
])("a Python file is a gap that says: %s", async (reason, text) => {
  const { snapshot } = await editionOf({ "shop/__init__.py": "class Cart: pass", "shop/deep.py": text });
  expect([...snapshot.symbols.keys()]).toEqual(["shop.Cart"]);
  expect(snapshot.gaps).toMatchObject([{ file: "shop/deep.py", reason: expect.stringContaining(reason) }]);
});

test("what a file past a limit held is not reported as removed", async () => {
  const comparison = await compared("class A: pass", "class A: pass\0");
  expect([changesOf(comparison), comparison.coverage.complete]).toEqual([[], false]);
});

test("Python that is long, not deep, is read", async () => {
  const text = `${"# Old code.\n".repeat(20_000)}if x: A = 0\n${lines(3000, (n) => `elif x${n}: A = 1`)}\n${"_a = ".repeat(500)}B = 2`;
  const { symbols } = (await editionOf(text)).snapshot;
  expect([...symbols.values()].map(({ name, value }) => [name, value?.text])).toEqual([
    ["A", "0"],
    ["B", "2"],
  ]);
});

const TYPES = [
  ["Array<", ">"],
  ["{ a:", "}"],
  ["(", ")"],
  ["`${", "}`"],
  ["", "[]"],
  ["() => ", ""],
  ["keyof\n", ""],
  ["T extends 1 ? 2 | 3 :\n", ""],
];

test.each(TYPES)("the type %j…%j is read when deep, and past the limit is a gap", async (open, close) => {
  const nested = (count, type) => `export type A<T> = ${around(count, open, type, close)};`;
  expect((await comparedTypeScript(nested(120, "1"), nested(120, "2"))).coverage.complete).toBe(true);
  const { warnings } = await read(nested(100_000, "1"));
  expect(warnings).toEqual([expect.stringMatching(/^index.d.ts: .* limit of 500 levels/)]);
});

test.each([
  ["500 levels", around(9000, "export namespace a {", "", "}")],
  ["500 levels", `export enum A { b = ${"1 | ".repeat(100_000)}1 }`],
  ["200 base types", `${lines(999, (n) => `interface B${n} extends B${n + 1} {}`)}\nexport { B0 };`],
])("a TypeScript file is a gap that says: %s", async (reason, text) => {
  expect((await read(text)).snapshot.gaps).toMatchObject([{ reason: expect.stringContaining(reason) }]);
});

test("TypeScript that is long, not deep, is read", async () => {
  const { snapshot } = await read({
    "index.d.ts": `import "./m0"
      /* ${"(".repeat(600)} */ export type Text = "${"[".repeat(600)}"
      export interface Calls { ${lines(600, (n) => `call${n}?: (a: b.C[]) => b.D<E>`)} }
      export type Options = ${lines(600, (n) => `a.B${n}[]`, " | ")}
      ${lines(30, (n) => `type Twice${n} = [Twice${n + 1}, Twice${n + 1}]`)}
      export { Twice0 }`,
    ...Object.fromEntries(Array.from({ length: 3000 }, (_, n) => [`m${n}.d.ts`, `import "./m${(n + 1) % 3000}"`])),
  });
  expect([snapshot.gaps, snapshot.symbols.get("shop.Calls").members.length]).toEqual([[], 600]);
  expect(JSON.stringify([...snapshot.symbols]).length).toBeLessThan(5_000_000);
});

test.each([
  ["shop.json", around(500, '{"items":', "{}", "}"), "400 levels"],
  ["shop.json", '{"items":'.repeat(50_000), "400 levels"],
  ["shop.yaml", `a: ${"[".repeat(50_000)}`, "400 levels"],
  ["shop.json", `{"$ref":"#/a0",${lines(300, (n) => `"a${n}":{"$ref":"#/a${n + 1}"}`, ",")}}`, "200 references"],
])("a schema past a limit is refused (%#)", (file, text, limit) => {
  expect(() => schemaOf({ [file]: text })).toThrow(new RegExp(`${file}: .*limit of ${limit}`));
});

test.each([
  ["a/".repeat(101), "100 folders"],
  ["a".repeat(5000), "4,096 characters"],
])("a release with a path past a limit is refused (%#)", (start, limit) => {
  expect(() => collectFiles([{ path: `${start}a.py`, bytes: Buffer.from("") }], "shop.whl")).toThrow(limit);
});

test("a page that nests too deep is refused", async () => {
  const folder = scratch({ "page.html": "<div>".repeat(500_000) });
  await expect(diffPatch("page.html", { folder, log() {} })).rejects.toThrow(/^page.html: .*limit of 512 elements/);
});

const added = (path, text) =>
  `--- /dev/null\n+++ b/${path}\n@@ -0,0 +1,${text.split("\n").length} @@\n${text.replace(/^/gm, "+")}\n`;

async function patched(text) {
  const logged = [];
  const comparison = await diffPatch("a.patch", {
    folder: scratch({ "a.patch": text }),
    log: (line) => logged.push(line),
  });
  return { logged, subjects: changesOf(comparison).map(({ subject }) => subject) };
}

test.each([
  ["10,000 characters", `A = ${"a".repeat(1_000_000)}`],
  ["1,000 characters", lines(2000, (n) => `${" ".repeat(n)}class A:`)],
  ["500 levels", "a = {\n".repeat(5000)],
])("a patch's file past the limit of %s is left unread, and the others are read", async (limit, text) => {
  const others = added("shop/b.py", "B = 1") + added("shop/c.min.js", text);
  expect(await patched(added("shop/a.py", text) + others)).toEqual({
    logged: [expect.stringMatching(`a.patch: shop/a.py: .* limit of ${limit}`)],
    subjects: ["shop.b.B"],
  });
});

test("a patch that is long, not deep, is read", async () => {
  const series = lines(300, (n) => `--- a/f\n+++ b/f\n@@ -900000 +900000 @@\n-a${n}\n+a${n + 1}`);
  const text = added("shop/a.py", `A = [\n${"    # An item.\n".repeat(30_000)}]`) + series;
  expect(await patched(text)).toEqual({ logged: [], subjects: ["shop.a.A"] });
});

test("no text of a package reaches a terminal as an escape or as a line of its own", async () => {
  const escapes = "\u001b]0;title\u0007\u009b2J\u202e";
  const folder = scratch({
    "1/shop/__init__.py": `def f(a="${escapes}"): pass`,
    "2/shop/__init__.py": Buffer.from(`def f(a="2${escapes}"):\n    "Deprecated: ${escapes}"`, "utf16le"),
  });
  symlinkSync("nothing", join(folder, `2/shop/\n::error::${escapes}`));
  const results = await Promise.all(
    ["text", "markdown", "json"].map((format) => changebook(["diff", "1", "2", "--format", format], folder)),
  );
  for (const { status, stdout, stderr } of results) {
    expect([status, stdout, stderr]).toEqual([
      0,
      expect.stringContaining("u009b2J"),
      expect.stringContaining("u009b2J"),
    ]);
    expect(stdout + stderr).not.toMatch(/(?!\n)\p{Cc}|\u202e|^::/mu);
  }
});

test.each([
  ["a patch", added("shop/a.py", "É = 1")],
  ["a page", `<pre>${added("shop/a.py", "É = 1")}</pre>`],
])("%s is read in UTF-16", async (_, text) => {
  const bytes = Buffer.from(`\ufeff${text}`, "utf16le");
  for (const saved of [bytes, Buffer.from(bytes).swap16()])
    expect((await patched(saved)).subjects).toEqual(["shop.a.É"]);
});

test.each(["a.json", "a.yaml", "a.whl", "a.tgz", "a.patch"])(
  "%s is refused by name if it is empty or binary",
  async (name) => {
    for (const [bytes, cause] of [
      ["", " is empty"],
      [Buffer.from([0x89, 0x50, 0, 0, 0xff, 1]), ""],
    ]) {
      const options = { folder: scratch({ [name]: bytes }), log() {} };
      const diff = name.endsWith(".patch") ? diffPatch(name, options) : diffSources(name, name, options);
      await expect(diff).rejects.toMatchObject({ name: "Problem", message: expect.stringContaining(name + cause) });
    }
  },
);

test("an archive in a release is a file like any other", async () => {
  const folder = scratch({ "1/shop/__init__.py": "", "2/shop/__init__.py": "", "2/shop/inner.zip": "PK\x03\x04cut" });
  const { coverage } = await diffSources(join(folder, "1"), join(folder, "2"), { folder, log() {} });
  expect(coverage).toMatchObject({ complete: true, filesChanged: 1 });
});

test.each([
  ["> ", ""],
  ["- ", ""],
  ["<div>", ""],
  ["*", "*"],
  ["![", "](b)"],
  ["a_ ", ""],
])("Markdown with %j over and over is shown as it is written", (open, close) => {
  expect(readmeHtml(openTextCache(), around(5000, open, "a", close))).toMatch(/^<pre/);
});

test("Markdown that is long, not deep, is rendered", () => {
  const text = `${"- [a_b](c) **d** <b>e</b><br>\n".repeat(5000)}\`\`\`\n${"[".repeat(9000)}\n\`\`\``;
  expect(withinMarkdownLimits(text)).toBe(text);
});
