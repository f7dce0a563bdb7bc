// Sound docs pages, lock files and commit messages, each with as many constructs as a short text holds.

const FENCE = "```";

export const DOCS_PAGES = {
  mkdocs: `---
title: Carts
---
# Carts {#carts .wide}

!!! warning "Heavy *carts*"
    They roll[^1]. Press ++ctrl+c++ or see [the class][shop.Cart] :tada:

??? note
    === "Python"
        ${FENCE}python title="a.py" hl_lines="1-2" linenums="3"
        --8<-- "part.md:1:2"
        ${FENCE}

Term
:   Its meaning, with $a^2$ and ![a cart](cart.png){ width="20" }.

1. One
    - [x] Two

| a | b |
|:--|--:|
| \`1|2\` | <b>3</b> |

::: shop.Cart
    options:
      members: [add]

<div class="grid" markdown>
{!part.md!}
</div>

*[HTML]: A language
[^1]: Downhill.
`,
  myst: `(carts)=
# Carts

${FENCE}{toctree}
:maxdepth: 2
:glob:

Start <part>
${FENCE}

:::{note}
See {class}\`~shop.Cart\`, {ref}\`this <carts>\` and {{ project }}.
:::

${FENCE}{eval-rst}
.. autoclass:: shop.Cart
   :members: add
${FENCE}

${FENCE}{literalinclude} part.md
---
lines: 1-2
emphasize-lines: 1
---
${FENCE}

% A comment.
${FENCE}{list-table}
:header-rows: 1
* - a
  - b
${FENCE}
`,
  vitepress: `# Carts

[[toc]]

::: code-group
${FENCE}js{1,3-4} [a.js]
add(1) // [!code ++]
${FENCE}
:::

> [!TIP]
> Roll it <Badge text="new" />.

<<< @/part.md{2}

<!--@include: ./part.md-->
`,
  mdx: `import Tabs from "@theme/Tabs";

export const size = { a: 1 };

# Carts {/* #carts */}

<Tabs groupId="a" values={[{ label: "A", value: "a" }]}>
  <TabItem value="a" label="A" default>

:::tip[Light]
Roll it {size.a} <Link to="/a">there</Link>.
:::

  </TabItem>
</Tabs>

<Aside type="caution" title="Heavy">Brake.</Aside>
`,
  rst: `:orphan:

.. _carts:

=====
Carts
=====

.. currentmodule:: shop

See :class:\`~Cart\`, \`the site <https://example.com>\`_, |name|, \`one\`__, [#]_ and **more**::

    add(1)

.. |name| replace:: *Shop*
.. __: https://example.com
.. [#] A note.

.. py:function:: add(a, b=1) -> int

   :param int a: How many.
   :raises ValueError: Never.

   .. versionchanged:: 1.1 Takes \`\`b\`\`.

#. One

   * Two

term : kind
   Meaning.

+---+---+
| a | b |
+===+===+
| 1     |
+---+---+

=== ===
a   b
=== ===
1   2
=== ===

.. csv-table:: T
   :header: "a", "b"

   1, "2"

.. include:: part.md
   :start-after: a

| A line
>>> add(1)
2
`,
};

/** Each is a whole project. The last file is the one that is damaged. */
export const PROJECTS = [
  {
    "shop/requirements.txt": `-r base.txt
--index-url https://example.com
cart[a]==1.0 ; python_version < "4" \\
    --hash=sha256:00
    # via -r base.in
./wheel.whl
`,
  },
  {
    "pyproject.toml": '[project]\nname = "app"',
    "shop/uv.lock": "",
    "shop/pyproject.toml": `[project]
name = "shop"
dependencies = ["cart>=1"]
optional-dependencies = { a = ["till==2"] }
[tool.uv.workspace]
members = ["a/*", "!a/b"]
[tool.poetry.group.dev.dependencies]
scale = { version = "1.0" }
`,
  },
  {
    "shop/pyproject.toml": '[project]\ndependencies = ["cart"]',
    "shop/uv.lock": `[[package]]
name = "cart"
version = "1.0"
source = { registry = "https://example.com" }
[[package]]
name = "cart"
version = "2.0rc1"
`,
  },
  ...Object.entries({
    "package-lock.json": '{\n"packages": {\n"node_modules/cart": {\n"version": "1.0.0"\n}\n}\n}',
    "pnpm-lock.yaml": "importers:\n  .:\n    dependencies:\n      cart:\n        version: 1.0.0(till@2.0.0)\n",
    "yarn.lock": '# yarn lockfile v1\n\n"cart@^1", cart@~1.0:\n  version "1.0.0"\n  resolved "https://example.com"\n',
  }).map(([name, text]) => ({ "shop/package.json": '{"dependencies":{"cart":"^1"}}', [`shop/${name}`]: text })),
  {
    "shop/yarn.lock": "",
    "shop/package.json": '{\n"workspaces": ["a/*"],\n"dependencies": {\n"cart": "^1",\n"@a/b": "catalog:"\n}\n}',
  },
];

export const COMMIT_MESSAGES = [
  "feat(cart)!: take a size (#12)\n\nBREAKING CHANGE: `add` needs it.\n\nCo-authored-by: shop-bot <bot@example.com>\n",
  'Revert "Merge pull request #3 from a/b"\n\nThis reverts commit 0123abc.\nSee merge request a/b!4\n',
];

export const EMBEDDED_CODE = {
  "shop.ipynb":
    '{"cells":[\n{"cell_type":"code","source":["%time a\\n",\n"import shop\\n","shop.add(\\"\\u00e9\\")"]}\n]}',
  "shop.vue": '<template><a :b="c" /></template>\n<script setup lang="ts">\nimport { add } from "shop";\n</script>\n',
  "shop.astro": '---\nimport { add } from "shop";\n---\n<p>{add(1)}</p>\n<script>add(2)</script>\n',
};
