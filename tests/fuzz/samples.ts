// Sound inputs that use much of each grammar. The fuzzers damage them.

export const PYTHON = `"""A shop."""
import enum, warnings
from dataclasses import dataclass, field
from typing import Optional, overload
from ._parts import (Base as Base,
    LIMIT)

__all__ = ["Base", "Cart", "Color", "Line", "fetch", "old", "RATE"]

#: The rate.
RATE: float = 0.2

class Color(enum.Enum):
    RED = 1
    """Warm."""

@dataclass
class Line:
    name: str
    tags: list[str] = field(default_factory=list)

class Cart(Base):
    r'''Holds lines.

    :param size: How many.
    '''
    class Part: pass

    def __init__(self, size: "int" = LIMIT, *, color=Color.RED):
        "Makes " "one."
        if size:
            check(size)
        else:
            self.empty = True
        self.size = size  #: The size.
        self._setup()

    def _setup(self):
        self.lines: list[Line] = []

    @overload
    def add(self, line: Line) -> None: ...
    @overload
    def add(self, line: str, /, count: int = 1) -> None: ...
    def add(self, line, count=1):
        log(f"{line!r} {count:>{self.size}}")
        raise ValueError("no \\
room")

    @property
    def total(self) -> Optional[int]:
        """The sum."""  # noqa
        return 1

try:
    async def fetch(url, **options):
        call(url)
        yield url
except ImportError:
    fetch = None

def old():
    if RATE:
        warnings.warn("Use Cart.", DeprecationWarning)
    print(1); return 2
`;

export const PYTHON_PARTS = `LIMIT = 3
class Base:
    def stay(self, most=LIMIT): ...
`;

export const TYPESCRIPT = `import type { Part } from "./part";
/** A cart. {@link Part} @beta */
export declare class Cart<T extends object = {}> extends Array<T> {
  constructor(size?: number, ...parts: Part[]);
  get total(): number | \`\${number}%\`;
  add(line: { name: string; tags?: readonly string[] }): Promise<void>;
}
export namespace shop {
  enum Color { Red = "red", Blue = 1 << 2 }
  type Keys<T> = T extends infer U ? { [K in keyof U]-?: (key: K) => U[K] } : never;
}
export default function open(name: "a" | 'b'): Cart;
`;

const hunksOf = (text: string, at: number) => {
  const lines = text
    .trimEnd()
    .split("\n")
    .slice(at, at + 18);
  const marked = lines.map((line, index) =>
    index % 5 === 3 ? `-${line}\n+${line.replace(/[a-z]+\b/, "$&s")}` : ` ${line}`,
  );
  return `@@ -${at + 1},${lines.length} +${at + 1},${lines.length} @@ ${at ? "class Cart(Base):" : ""}\n${marked.join("\n")}\n`;
};
const header = (path: string) => `diff --git a/${path} b/${path}\nindex 1..2 100644\n--- a/${path}\n+++ b/${path}\n`;

export const PATCHES = [
  `${header("shop/__init__.py")}${hunksOf(PYTHON, 0)}${hunksOf(PYTHON, 24)}`,
  `${header("index.d.ts")}${hunksOf(TYPESCRIPT, 0)}${header("package.json")}@@ -2,2 +2,2 @@\n   "name": "shop",\n-  "version": "1.0.0",\n+  "version": "1.1.0",\n`,
  `${header("pulumi_shop/cart.py")}@@ -20,4 +20,6 @@ class CartArgs:
                  size: pulumi.Input[int],
+                 name: Optional[pulumi.Input[str]] = None):
         """
         :param pulumi.Input[int] size: How many.
+        :param pulumi.Input[str] name: Its name.
         """
${header("shop-1.1.dist-info/METADATA")}@@ -3,2 +3,2 @@\n-Version: 1.0\n+Version: 1.1\n Requires-Dist: a>=1; extra == "b"\n`,
];

export const PAGES = [
  `shop 1.0.0 → 1.1.0
Files changed (2)
1. shop/a.py +1 -1
2. {shop-1.0 → shop-1.1}/b.py +2 -0
shop/a.py CHANGED
@@ -1,2 +1,2 @@ class A:
| 1 | 1 | | def f(): |
| 2 | | - | x = 1 |
| | 2 | + | x = 2 |
{shop-1.0 → shop-1.1}/b.py RENAMED
@@ -0,0 +1,2 @@
1
+
Y = 1
`,
  `<!doctype html><title>shop 1.0 -> 1.1</title><h2>shop/a.py</h2>
<table><tr><td>@@ -1,2 +1,2 @@</td></tr>
<tr><td data-line-number="1"></td><td>1</td><td>def f():</td></tr>
<tr class="del"><td>2</td><td></td><td> <b>x</b> = 1</td></tr></table><pre>
--- a/b.py	2024-01-01 10:00
+++ b/b.py
@@ -1 +1 @@
-a
+b
</pre>`,
];

export const DOCSTRINGS = [
  `Adds a *line*, see :class:\`~shop.Cart\` and \`the site <https://example.com>\`_.

    .. deprecated:: 1.2
       Use \`\`put\`\`.

    :param list[int] size: How many. Deprecated: use count.
    :raises ValueError: If full::

        add(1)

    =====  =====
    a      b
    =====  =====

    .. _site: https://example.com
    `,
  `Adds. BETA FEATURE

    Args:
        size (int, optional): How many.
          - one

    Returns
    -------
    total : int
        The sum.

    >>> add(1)
    `,
  `# Adds {{% examples %}}
A [link](https://example.com), <group> and __init__.

\`\`\`python
add(1)
\`\`\`
**Parameters:**
* **size** - How many.
`,
];

export const COMMENTS = [
  `* Adds {@link Cart | a cart}. @since 1.0
 * @param {number} [size=1] - How many.
 * @returns {{a: 1}} The sum. @beta
 * @default \`1\`
 * @example
 * \`\`\`
 * add(1)
 * \`\`\``,
];

export const CHANGELOGS = [
  `# Changes
<!-- next -->
## [1.1.0] - 2024-01-02
### Added
- \`Cart.add()\` takes size ([#1][one]). <img src="a">

[one]: https://example.com "One"
`,
  `Version 1.1
-----------

-   Deprecate :meth:\`Cart.add\`, see \`docs <https://example.com>\`_. :issue:\`1\`::

        add(1)

.. note:: Soon.
`,
];

export const REQUIREMENTS = [
  `shop[a, b] (>=1.0.0,!=1.5.*,<2) ; python_version < "3.9" and (extra == 'x' or os.name not in "nt")`,
  "shop @ https://example.com/a;b.zip ; extra == 'x'",
];

export const SCHEMAS = [
  `openapi: 3.1.0
info: {title: Shop, version: "1"}
paths:
  /carts/{id}:
    get:
      parameters: [{name: id, in: path, schema: &id {type: string, pattern: "^a"}}]
      responses:
        200: {content: {application/json: {schema: {$ref: "#/components/schemas/Cart"}}}}
components:
  schemas:
    Cart:
      description: A cart. Deprecated.
      allOf: [{properties: {id: *id}}]
      oneOf: [{required: [id]}, {enum: [1, null]}]
`,
  `{"$schema": "http://json-schema.org/draft-07/schema#", "properties": {"a": {"items": {"$ref": "#"}, "minItems": 1}}}`,
];
