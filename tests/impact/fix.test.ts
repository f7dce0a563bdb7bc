import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { fix } from "../../src/commands/fix.ts";
import { impactReport } from "../../src/report/impact.ts";
import { editionOf } from "../support/python.ts";
import { schemaOf } from "../support/schemas.ts";
import { read } from "../support/typescript.ts";
import { expectMarks, search } from "./marks.ts";

/** The files after `--fix`, which a second run leaves as they are. */
async function fixed(releases, tree) {
  const impact = await search(releases, tree);
  fix([impact], { folder: impact.folder, log() {} });
  const result = Object.fromEntries(Object.keys(tree).map((path) => [path, readFileSync(join(impact.folder, path))]));
  expect((await search(releases, result)).edits).toEqual([]);
  return result;
}

const fixedText = async (releases, file, text) => String((await fixed(releases, { [file]: text }))[file]);

describe("Python", async () => {
  const shop = await Promise.all(
    [
      {
        "shop/__init__.py": `
from shop.tools import Scale, Knife
class Basket:
    """Deprecated: use \`Cart\` instead."""
    def add(self, item: str) -> None: ...
class Cart:
    def add(self, item: str) -> None: ...
class Till:
    def ring(self, price: int) -> int:
        """Deprecated: use \`charge\` instead."""
    def charge(self, price: int) -> int: ...
def buy(item: str, count: int = 1, gift: bool = False): ...
def ship(carriers: str | dict | None = None, carrier: str | None = None):
    """Ships.

    :param carriers: Deprecated: use \`carrier\` instead.
    """
def wrap(paper: str = "", bow: bool = False): ...
`,
        "shop/tools.py": "class Scale: ...\nclass Knife: ...",
      },
      {
        "shop/__init__.py": `
class Cart:
    def add(self, item: str) -> None: ...
class Till:
    def charge(self, price: int) -> int: ...
def buy(item: str, *, count: int = 1, gift: bool = False): ...
def ship(carrier: str | None = None): ...
def wrap(paper: str = ""): ...
`,
        "shop/tools.py": "class Scale: ...\nclass Knife: ...",
      },
    ].map(async (tree) => (await editionOf(tree)).snapshot),
  );

  it.each([
    ["from shop import Basket\nBasket().add('a')  # é", "from shop import Cart\nCart().add('a')  # é"],
    ["import shop\nshop.Basket()", "import shop\nshop.Cart()"],
    ["from shop import Basket as B\nB()", "from shop import Cart as B\nB()"],
    ["from shop import Basket\nCart = 1\nBasket()", "from shop import Cart as Basket\nCart = 1\nBasket()"],
    ["from shop import Basket\ndef f(b: 'Basket'): ...", "from shop import Cart as Basket\ndef f(b: 'Basket'): ..."],
    ["from shop import Scale, Knife  # sharp", "from shop.tools import Scale, Knife  # sharp"],
    [
      "if a:\n    from shop import (\n        Scale,\n        buy,\n        Knife,\n    )",
      "if a:\n    from shop.tools import (\n        Scale,\n        Knife,\n    )\n    from shop import (\n        buy,\n    )",
    ],
    ["import shop\nshop.Till().ring(1)", "import shop\nshop.Till().charge(1)"],
    [
      "import shop\ndef f(t):\n    t.ring(1)\nf(shop.Till())",
      "import shop\ndef f(t):\n    t.charge(1)\nf(shop.Till())",
    ],
    ["import shop\nshop.buy('a', 2,\n  True)", "import shop\nshop.buy('a', count=2,\n  gift=True)"],
    ["import shop\nshop.ship(carriers = 'post')", "import shop\nshop.ship(carrier = 'post')"],
  ])("mends %j", async (before, after) => {
    expect(await fixedText(shop, "app.py", before)).toBe(after);
  });

  it.each([
    "shop.wrap(bow=True)",
    "shop.ship(carriers={'a': 'post'})",
    "shop.ship(carriers=unknown)",
    "shop.ship(carriers='a', carrier='b')",
    "shop.ship(carriers='a', **more)",
    "shop.buy('a', 2, *more)",
    "try:\n    shop.Basket()\nexcept AttributeError: ...",
    "def f(t):\n    t.ring(1)\nf(shop.Till())\nf(Bell())",
    "class Own(shop.Till):\n    def ring(self, price): ...\nshop.Till().ring(1)",
    "from shop import (\n    Scale,  # heavy\n    buy,\n)",
  ])("leaves %j to its author", async (code) => {
    const text = `import shop\n${code}`;
    expect((await search(shop, { "app.py": text })).hits).not.toEqual([]);
    expect(await fixedText(shop, "app.py", text)).toBe(text);
  });

  it("keeps a name that another module takes from this one", async () => {
    const tree = { "a.py": "from shop import Basket", "b.py": "from a import Basket\nBasket()" };
    expect(Object.values(await fixed(shop, tree)).map(String)).toEqual([
      "from shop import Cart as Basket",
      tree["b.py"],
    ]);
  });

  it.each([
    ["UTF-8", (text) => Buffer.from(text)],
    ["UTF-16", (text) => Buffer.from(text, "utf16le")],
    ["big-endian UTF-16", (text) => Buffer.from(text, "utf16le").swap16()],
  ])("keeps %s, its mark and its line ends", async (_, encode) => {
    const result = await fixed(shop, {
      "app.py": encode("\ufeff# 😀\r\nfrom shop import buy, Scale\r\n\nbuy('é', 2)\r\n"),
    });
    expect(result["app.py"]).toEqual(
      encode("\ufeff# 😀\r\nfrom shop.tools import Scale\r\nfrom shop import buy\r\n\nbuy('é', count=2)\r\n"),
    );
  });

  it("leaves a file that is no Unicode", async () => {
    const bytes = Buffer.from("import shop  # café\nshop.Basket()", "latin1");
    expect((await fixed(shop, { "app.py": bytes }))["app.py"]).toEqual(bytes);
  });

  it("finds and mends the code cells of a notebook, at the file's own lines", async () => {
    const notebook = (call) =>
      JSON.stringify(
        {
          cells: [
            { cell_type: "markdown", source: ["shop.Basket()"] },
            { cell_type: "code", source: ["%matplotlib inline\n", "import shop"] },
            { cell_type: "code", source: ["%%bash\n", "shop.Basket()"] },
            { cell_type: "code", source: ["!ls\n", call] },
          ],
        },
        null,
        1,
      );
    const before = notebook('shop.buy("a\\t", 2)');
    const { hits, warnings } = await search(shop, { "a.ipynb": before });
    expect([warnings, hits.map(({ line }) => before.split("\n")[line - 1])]).toEqual([
      [],
      [expect.stringContaining("buy")],
    ]);
    expect(await fixedText(shop, "a.ipynb", before)).toBe(notebook('shop.buy("a\\t", count=2)'));
  });

  it("advises an override as one, and lists what is left after the edits", async () => {
    const impact = await search(shop, {
      "app.py": "import shop\nclass Own(shop.Till):\n    def ring(self, price): ...\nshop.Basket()",
    });
    fix([impact], { folder: impact.folder, log() {} });
    expect(impactReport(impact, "text")).toMatch(
      /Mended 1 line\. 1 line breaks\..*app\.py:3.*no longer uses your `ring`\. Override `charge`.*Mended\n.*app\.py:4/s,
    );
  });
});

describe("TypeScript", async () => {
  const shop = await Promise.all(
    [
      `export interface Options { /** @deprecated Use \`keepFor\` instead. */ cacheFor?: number; keepFor?: number }
       export declare function open(options: Options): Options;
       export declare function Badge(options: Options): unknown;
       /** @deprecated Use \`pay\` instead. */
       export declare function settle(sum: number): void;
       export declare function pay(sum: number): void;`,
      `export interface Options { keepFor?: number }
       export declare function open(options: Options): Options;
       export declare function Badge(options: Options): unknown;
       export declare function pay(sum: number): void;`,
    ].map(async (text) => (await read(text)).snapshot),
  );
  const HEAD = 'import { open, Badge } from "shop";\n';

  it.each([
    ['open({ "cacheFor": 1 });', 'open({ "keepFor": 1 });'],
    ["const cacheFor = 1; open({ cacheFor });", "const cacheFor = 1; open({ keepFor: cacheFor });"],
    ["const { cacheFor = 1 } = open({});", "const { keepFor: cacheFor = 1 } = open({});"],
    ["<Badge cacheFor={1} />;", "<Badge keepFor={1} />;"],
    ['import { settle } from "shop"; settle(1);', 'import { pay } from "shop"; pay(1);'],
    ['import { settle } from "shop"; f({ settle });', 'import { pay as settle } from "shop"; f({ settle });'],
    ['import { settle } from "shop"; export { settle };', 'import { pay as settle } from "shop"; export { settle };'],
    ['export { settle } from "shop";', 'export { pay as settle } from "shop";'],
    ['const { settle } = require("shop"); settle(1);', 'const { pay: settle } = require("shop"); settle(1);'],
    ["const own = { cacheFor: 1 }; open(own);", "const own = { cacheFor: 1 }; open(own);"],
    ["open({ cacheFor: 1, ...more });", "open({ cacheFor: 1, ...more });"],
  ])("makes %j into %j", async (before, after) => {
    expect(await fixedText(shop, "app.tsx", HEAD + before)).toBe(HEAD + after);
  });

  it("reads the scripts of components, and keeps the names that a template may use", async () => {
    const script = 'import { settle } from "shop"; // hit symbol-removed\n';
    const tree = {
      "a.vue": `<template>{{ settle }}</template>\n<!-- <script>(</script> -->\n<script setup generic="T extends A<B>">\n${script}</script>`,
      "b.svelte": `<script type="application/ld+json">{"a": 1}</script>\n<script lang="ts">\n${script}</script>`,
      "c.astro": `---\n${script}---\n<p>(</p>`,
    };
    await expectMarks(shop, tree);
    expect(Object.values(await fixed(shop, tree)).map(String)).toEqual(
      Object.values(tree).map((text) => text.replace("import { settle", "import { pay as settle")),
    );
  });
});

describe("a manifest", () => {
  const version = (name, properties, served = true) => ({
    name,
    served,
    schema: { openAPIV3Schema: { type: "object", properties: { spec: { type: "object", properties } } } },
  });
  const tills = [true, false].map(
    (served) =>
      schemaOf({
        apiVersion: "apiextensions.k8s.io/v1",
        kind: "CustomResourceDefinition",
        spec: {
          group: "shop.example",
          names: { kind: "Till", plural: "tills" },
          scope: "Namespaced",
          versions: [
            version("v1beta1", { size: { type: "integer" }, legacy: { type: "string" } }, served),
            version("v1", { size: { type: "integer", maximum: 10 } }),
          ],
        },
      }).snapshot,
  );
  const manifest = (name, spec) =>
    `apiVersion: "shop.example/${name}" # ours\nkind: Till\nmetadata: {name: a}\nspec: {${spec}}\n`;

  it.each([
    ["size: 3", "v1"],
    ["size: 30", "v1beta1"],
    ["legacy: a", "v1beta1"],
  ])("with %s ends at %s", async (spec, name) => {
    expect(await fixedText(tills, "till.yaml", manifest("v1beta1", spec))).toBe(manifest(name, spec));
  });
});
