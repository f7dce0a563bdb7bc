import { join } from "node:path";
import { inflateSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { resolveConfig } from "../../src/commands/options.ts";
import { listFiles } from "../../src/site/files.ts";
import { settingsFrom } from "../../src/site/from-config.ts";
import { reviewSite } from "../../src/site/review.ts";
import { openSite } from "../../src/site/site.ts";
import { project } from "../support/archives.ts";
import { workspace } from "../support/ingest.ts";
import { under } from "../support/scratch.ts";

const CART = `
from pathlib import Path
from typing import Literal
class Cart:
    """Holds what a customer has picked."""
    def add(self, item: str, label: Path, wrap: Literal[True] = True) -> "Cart":
        """Puts an item in.

        Args:
            item: Its stock number.
        """
class GiftCart(Cart): ...
`;

/** The site of a project whose release 2.0 has lost `pay`. */
async function siteOf(tree, docs = "") {
  const { folder, run } = workspace({
    ...under("releases/1.0", project("1.0", { "shop/__init__.py": `${CART}def pay(): ...` })),
    ...under("releases/2.0", project("2.0", { "shop/__init__.py": CART })),
    "changebook.config.yaml": `docs:\n  folder: docs\n${docs}`,
    ...tree,
  });
  await run(["releases"]);
  const lines = [];
  const log = (line) => lines.push(line.replaceAll(join(folder, "/"), ""));
  const site = await openSite(settingsFrom(resolveConfig({ folder, log })), "/", log);
  const files = listFiles(site);
  await reviewSite(site, files, log);
  const read = async (path) => files.get(path)();
  const page = async (path) => /<main.*<\/main>/s.exec(String(await read(`${path}index.html`)))[0];
  const text = async (path) => (await page(path)).replace(/<[^>]*>/g, "");
  const warnings = lines.filter((line) => line.startsWith("warning"));
  return { read, page, text, files, warnings, strict: () => reviewSite(site, files, () => {}, true) };
}

describe("MkDocs", async () => {
  const site = await siteOf({
    "mkdocs.yml":
      "site_name: Shop\nnav:\n  - index.md\n  - Using:\n    - Carts: use/carts.md\nmarkdown_extensions:\n  - pymdownx.emoji:\n      emoji_index: !!python/name:a.b\n",
    "docs/index.md": "\ufeff# Welcome\r\n\r\nSee [carts](use/carts.md#filling) and [the class][shop.Cart].\r\n",
    "docs/use/carts.md": `# Carts

## Filling {#filling}

!!! warning "Mind the weight"
    Bags tear.

=== "One"
    First tab.

=== "Two"
    Second tab.

Term
:   Its meaning[^a] :smile:

[^a]: A footnote.

--8<-- "snippet.md"

::: shop.Cart

\`\`\`python
import shop
shop.pay()
\`\`\`

\`\`\`mermaid
graph TD; A-->B
\`\`\`

[gone](gone.md)
`,
    "snippet.md": "Included words.",
  });

  it("keeps the pages' URLs and anchors, and links to the reference", async () => {
    expect(await site.page("")).toMatch(
      /href="\/use\/carts\/#filling".*href="\/(use\/carts\/#shop\.Cart|shop\/api\/shop\.Cart\/)"/s,
    );
    expect(await site.page("use/carts/")).toContain('id="filling"');
    expect(String(await site.read("use/carts.html"))).toContain("/use/carts/");
  });

  it("shows no raw syntax", async () => {
    const text = await site.text("use/carts/");
    for (const words of [
      "Mind the weight",
      "Second tab.",
      "Its meaning",
      "😄",
      "A footnote.",
      "Included words.",
      "Its stock number.",
    ])
      expect(text).toContain(words);
    expect(text).not.toMatch(/!!!|===|:::|--8|\{#|\[\^|Args:/);
  });

  it("warns of a dead link and an outdated sample, by file and line, and fails only if strict", async () => {
    expect(site.warnings).toEqual([
      expect.stringMatching(/docs\/use\/carts\.md:32: The link "gone\.md" is dead/),
      expect.stringMatching(/docs\/use\/carts\.md:25: This sample is out of date\. Since 2\.0, `pay` is removed/),
    ]);
    await expect(site.strict()).rejects.toThrow("The docs have 2 warnings.");
  });

  it("gives a symbol its summary first, linked types, its source, its subclasses and the pages that use it", async () => {
    const page = await site.page("shop/api/shop.Cart/");
    expect(page).toMatch(/Holds what a customer has picked.*<pre/s);
    for (const url of [
      "https://docs.python.org/3/library/pathlib.html",
      "/shop/source/",
      "/shop/api/shop.GiftCart/",
      "/use/carts/",
    ])
      expect(page).toContain(`href="${url}`);
    expect(await site.text("shop/api/shop.Cart/")).toContain("Literal[True]");
  });

  it("writes an inventory", async () => {
    const bytes = Buffer.from(await site.read("objects.inv"));
    const [head] = /^(#.*\n){4}/.exec(bytes.toString("latin1"));
    expect(head).toContain("# Sphinx inventory version 2");
    expect(String(inflateSync(bytes.subarray(head.length)))).toMatch(
      /^shop\.Cart\.add py:method 1 shop\/api\/shop\.Cart\/#add /m,
    );
  });
});

it("reads Sphinx, in reStructuredText and MyST", async () => {
  const { page, text, warnings } = await siteOf({
    "docs/conf.py": 'project = "Shop"',
    "docs/index.rst":
      "Shop\n====\n\n.. currentmodule:: shop\n\nUse :meth:`Cart.add`, as :ref:`filling` says.\n\n.. toctree::\n\n   carts\n\n.. versionadded:: 1.0\n   All of it.\n\n.. novel:: thing\n\n   Kept words.\n",
    "docs/carts.md":
      "(filling)=\n# Filling carts\n\n:::{note}\nSee {doc}`index`.\n:::\n\n```{literalinclude} ../sample.py\n```\n",
    "sample.py": "stock = 12",
  });
  expect(await page("")).toMatch(/href="\/shop\/api\/shop\.Cart\/#add".*href="\/carts\/#filling[^>]*>Filling carts/s);
  expect(await text("")).toMatch(/All of it.*Kept words/s);
  expect(await text("carts/")).toMatch(/See Shop\..*stock = 12/s);
  expect((await text("")) + (await text("carts/"))).not.toMatch(/::|\{doc|:meth:/);
  expect(warnings).toEqual([expect.stringMatching(/docs\/index\.rst:15: .*novel/)]);
});

it("reads the containers and components of MDX", async () => {
  const { text } = await siteOf(
    {
      "docs/index.mdx":
        '---\ntitle: Start\n---\nimport Tabs from "@theme/Tabs";\n\n:::tip\nBe kind.\n:::\n\n<Tabs>\n<TabItem value="a" label="Apples">\n\nCrisp.\n\n</TabItem>\n</Tabs>\n\n> [!NOTE]\n> Plain.\n',
    },
    "  syntax: mdx\n",
  );
  expect(await text("")).toMatch(/Start.*Be kind.*Apples.*Crisp.*Plain/s);
  expect(await text("")).not.toMatch(/import|:::|TabItem|\[!/);
});

it("includes nothing from outside the project", async () => {
  const { text, warnings } = await siteOf({
    "docs/conf.py": "",
    "docs/index.rst": "A\n=\n\n.. include:: ../../secret.txt\n",
    "../secret.txt": "hush",
  });
  expect(await text("")).not.toContain("hush");
  expect(warnings).toEqual([expect.stringContaining("docs/index.rst:4:")]);
});
