import fc from "fast-check";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { visit } from "unist-util-visit";
import { describe, expect, test } from "vitest";
import { parseDocstring } from "../../../src/languages/python/reader/docstrings/index.ts";

/** As it stands in a method: indented, with the quotes on lines of their own. */
const docstring = (text, options?) => parseDocstring(`\n${text}\n`.replaceAll("\n", "\n        "), options);
const docsOf = (members) => Object.fromEntries([...members].map(([name, { docs }]) => [name, docs]));

/** What a reader of the rendered Markdown sees. */
function shown(markdown) {
  const texts = [];
  visit(unified().use(remarkParse).use(remarkGfm).parse(markdown), (node) => void texts.push(node.value ?? ""));
  return texts.join("");
}

describe("styles", () => {
  const styles = {
    Sphinx: `Send a box.

:param Dict[str, Tuple[int, int]] size: How big
    it is.
:type size: dict
:param \\*\\*extra: Passed on.
:ivar sent: Whether it went.
:returns: Its \`\`id\`\`.
:rtype: str
:raises ValueError: If too big.
:raises OSError:`,
    Google: `Send a box.

Args:
    size (dict(a: int), optional): How big
        it is.
    **extra:
        Passed on.

Attributes:
    sent: Whether it went.

Returns:
    list[str] | None: Its \`\`id\`\`.

Raises:
    ValueError: If too big.
    OSError:`,
    NumPy: `Send a box.

Parameters
----------
size : dict of int, optional
    How big
    it is.
**extra
    Passed on.

Attributes
----------
sent : bool
    Whether it went.

Returns
-------
str
    Its \`\`id\`\`.

Raises
------
ValueError
    If too big.
OSError`,
  };
  test.each(Object.entries(styles))("%s", (_, text) => {
    const parsed = docstring(text);
    expect(parsed.text).toBe("Send a box.\n\n**Raises**\n\n- `ValueError`: If too big.\n- `OSError`");
    expect(docsOf(parsed.parameters)).toEqual({ size: "How big\nit is.", extra: "Passed on." });
    expect(docsOf(parsed.attributes)).toEqual({ sent: "Whether it went." });
    expect(parsed.returns).toBe("Its `id`.");
    expect(docstring(text.replaceAll("\n", "  \r\n"))).toEqual(parsed);
  });

  test("a Markdown list of parameters", () => {
    const parsed = docstring(
      "Send.\n\n**Parameters:**\n\n* **to** - *(optional)* Where\nit goes.\n* **by** - How.\n\nDone.",
    );
    expect(parsed.text).toBe("Send.\n\nDone.");
    expect(docsOf(parsed.parameters)).toEqual({ to: "*(optional)* Where\nit goes.", by: "How." });
  });

  test("a section on the opening line, or indented too far", () => {
    expect(docsOf(parseDocstring("Args:\n        to: Where.\n    ").parameters)).toEqual({ to: "Where." });
    expect(docsOf(docstring("Send.\n\n    Args:\n        to: Where.").parameters)).toEqual({ to: "Where." });
    expect(docstring("Write this::\n\n    Args:\n        to: Where.").parameters.size).toBe(0);
  });

  test("several names and several results", () => {
    const parsed = docstring(
      "Parameters\n---\nx, y : int\n    Place.\n\nReturns\n---\na : int\n    One.\nb : str\n    Two.",
    );
    expect(docsOf(parsed.parameters)).toEqual({ x: "Place.", y: "Place." });
    expect(parsed.returns).toBe("- `a: int`: One.\n- `b: str`: Two.");
  });
});

test.each([
  ["See :class:`~a.B`, :py:meth:`send <a.B.send>` and ``x``.", "See `B`, `send` and `x`."],
  ["Read :ref:`the guide <g>` and :pep:`8`.", "Read the guide and [PEP 8](https://peps.python.org/pep-0008/)."],
  ["`Home <https://example.com>`_", "[Home](https://example.com)"],
  [
    "`A b`_ or C_, not from_\n\n.. _a b: https://example.com/a\n.. _c: `a b`_",
    "[A b](https://example.com/a) or [C](https://example.com/a), not from_",
  ],
  ["Run::\n\n    make *all*\n\nThen stop.", "Run:\n\n```text\nmake *all*\n```\n\nThen stop."],
  [".. code-block:: yaml\n   :linenos:\n\n   a:\n     b: 1", "```yaml\na:\n  b: 1\n```"],
  ["Try:\n>>> f()\n1", "Try:\n\n```python\n>>> f()\n1\n```"],
  ["Try:\n\nbox = Box()\nbox.send()", "Try:\n\n```python\nbox = Box()\nbox.send()\n```"],
  ["Example:\n    box = Box()", "**Example**\n\n```python\nbox = Box()\n```"],
  [".. warning:: Hot\n   inside.", "> **Warning:** Hot\n> inside."],
  ["!!! note\n    Cold.", "> **Note:** Cold."],
  [".. versionadded:: 2.0\n.. versionchanged:: 2.1\n   Faster.", "*Added in 2.0.*\n\n*Changed in 2.1:* Faster."],
  ["One\n===\n\nTwo\n~~~\n\nText.", "# One\n\n## Two\n\nText."],
  ["fast\n    By air.\nslow\n    By sea.", "- **fast:** By air.\n- **slow:** By sea."],
  ["#. One\n\n   - ``a``\n#. Two", "1. One\n\n   - `a`\n1. Two"],
  ["=== ====\nKey Use\n=== ====\na   ``x``\n    or y\n=== ====", "| Key | Use |\n| --- | --- |\n| a | `x` or y |"],
  ["+---+\n| a |\n+---+", "```text\n+---+\n| a |\n+---+\n```"],
  ["Help.\n\n\b\na  1\nb  2\n\f\nMore.", "Help.\n\n```text\na  1\nb  2\n```\n\nMore."],
  ["{{% examples %}}\n## Use\n<!--Start PulumiCodeChooser -->\n```\nx\n```\n{{% /examples %}}", "## Use\n```\nx\n```"],
  ['Set <span pulumi-lang-nodejs="`aB`" pulumi-lang-python="`a_b`">`aB`</span>.', "Set `a_b`."],
])("converts %j", (text, markdown) => expect(docstring(text).text).toBe(markdown));

test.each([{}, { markup: "markdown" }])("Markdown stays as it is with %j", (options) => {
  const text =
    "# Use\n\nA **bold** [link](https://example.com/a_b_).\n\n* one\n  * two\n\n```python\n:param x: no\n\n.. note:: __a__\n{{% x %}}\n```";
  expect(docstring(text, options)).toEqual({ text, parameters: new Map(), attributes: new Map() });
});

test.each([
  "Calls __init__ and a.__eq__ with *args and **kwargs.",
  'Use "*" for all, "*/scale" or "*.example.com" for some.',
  "Only '-', '_' and '.', and never '_' first.",
  "The path is /apis/<group>/<version>.",
  'Write "~" as "~0".',
])("shows every character of %j", (text) => {
  expect(shown(docstring(text).text)).toBe(text);
  expect(shown(docstring(text, { markup: "markdown" }).text)).toBe(text);
});

test.each([
  ["One.\n\nTwo:\n- a\n- b\n\nThree.", {}],
  ["Like so::\n\n    x = 1", {}],
  ["Either:\n  - a\n  - b", { markup: "markdown" }],
  ["Code:\n\n```\n:param y: no\n```\n\nDeprecated: Use z.", { markup: "markdown" }],
])("%j reads the same as a parameter and as a property", (prose, options) => {
  const { text, deprecated } = docstring(prose, options);
  const { parameters } = docstring(`:param Input[str] x: ${prose.replaceAll("\n", "\n       ")}`, options);
  expect([...parameters]).toEqual([["x", { docs: text, deprecated }]]);
});

describe("deprecation", () => {
  test.each([
    ["Old.\n\n.. deprecated:: 1.2\n   Use :func:`new`.", "Since 1.2: Use `new`."],
    [".. deprecated:: 1.2", "Since 1.2."],
    ["Old.\n\nDeprecated:\n    Use new.", "Use new."],
    ["The size. Deprecated: use volume.", "use volume."],
    ["DEPRECATED 1.9 - Boxes are going. A box holds things.", "Boxes are going."],
    ["DEPRECATED. The size of the box.", ""],
    ["The size. This field is deprecated. Use volume instead.", "This field is deprecated. Use volume instead."],
    ["Crate is deprecated, use Box.", "Crate is deprecated, use Box."],
    ["A list of crates Deprecated in v1.17 in favor of boxes.", "Deprecated in v1.17 in favor of boxes."],
    [".. warning:: This class is deprecated.", "This class is deprecated."],
  ])("is found in %j", (text, message) => expect(docstring(text).deprecated).toBe(message));

  test.each([
    "This replaces the deprecated size field.",
    "deprecated tells whether the version is old.",
    "The mode. Modes are Keep and Reuse (deprecated).",
    "The mode. Reuse is deprecated.",
    "The mode:\n\n- Keep: keeps.\n- Reuse: reuses. Deprecated: use Keep.",
    'The size. The "size" annotation is deprecated.',
    "Send.\n\n.. deprecated:: 2.0 *fast* has no effect.",
    "Send.\n\n.. deprecated:: 2.0 ``fast`` has no effect.\n\n:param fast: Hurry.",
    "Send.\n\n.. deprecated:: 2.0 Odd sizes warn.\n.. versionadded:: 3.0 *size*",
    "Send.\n\n.. versionchanged:: 2.0\n   Slower. This option is deprecated.",
    "Send.\n\n```\nDeprecated: no\n```",
  ])("is not found in %j", (text) => expect(docstring(text).deprecated).toBeUndefined());

  test("of a parameter is not that of its function", () => {
    const parsed = docstring("Send.\n\nArgs:\n    fast: Hurry.\n\n        .. deprecated:: 2.0 Use *speed*.");
    expect(parsed.deprecated).toBeUndefined();
    expect(parsed.parameters.get("fast")).toEqual({ docs: "Hurry.", deprecated: "Since 2.0: Use *speed*." });
  });

  test("that trails a description leaves the description as it was", () => {
    expect(docstring("The size. Deprecated: use volume.\n\nIn litres.").text).toBe("The size.\n\nIn litres.");
  });
});

test.each([
  ["BETA FEATURE - Sends twice.", "beta"],
  ["The size. This is an alpha field and needs a gate.", "alpha"],
  ["The size. This field is beta-level.", "beta"],
  ["Send.\n\nExperimental: may change.", "experimental"],
  ["The size. (Alpha) Using this field needs a gate.", "alpha"],
  ["Alpha is the opacity. This is the alpha channel.", undefined],
  ["Sorts beta before alpha.", undefined],
  ["Zero needs the alpha feature gate.", undefined],
])("the stability of %j is %s", (text, stability) => expect(docstring(text).stability).toBe(stability));

describe("any docstring", () => {
  const marks = [
    ":param ",
    ":returns:",
    ": ",
    "::",
    "`",
    "``",
    "```",
    "*",
    "**",
    "_",
    "|",
    "<",
    ">",
    ".. ",
    "note",
    "deprecated",
    "Deprecated: ",
    "Args:",
    "Returns",
    "---",
    "== ==",
    ">>> ",
    "- ",
    "\n",
    "\n\n",
    "\n    ",
    "\t",
    "\b",
    "\f",
    "\\",
    "{{% ",
    "x",
    "é",
  ];

  test("is read without throwing", () => {
    const texts = fc.array(fc.constantFrom(...marks), { maxLength: 60, size: "max" }).map((parts) => parts.join(""));
    fc.assert(
      fc.property(texts, (text) => typeof parseDocstring(text).text === "string"),
      { seed: 1, numRuns: 3000 },
    );
  });

  test("keeps its words", () => {
    const shapes = [
      "W W.",
      "W W:",
      "W::",
      "- W",
      "1. W",
      ":param p#: W",
      ":raises W: W",
      ":returns: W",
      "Args:",
      "Returns:",
      "Raises:",
      "Example:",
      "Notes\n-----",
      "Parameters\n----------",
      "p#: W W.",
      ".. note:: W",
      ".. deprecated:: 1.0 W",
      ".. code-block:: text\n",
      ">>> W",
      "``W`` :class:`W`",
      "*W **W",
      "Deprecated: W W.",
      "W\n====",
      "== ==",
      "```",
      "",
      "",
    ];
    const lines = fc.array(fc.tuple(fc.constantFrom("", "", "  ", "    "), fc.constantFrom(...shapes)), {
      maxLength: 14,
      size: "max",
    });
    fc.assert(
      fc.property(lines, (chosen) => {
        let count = 0;
        const text = chosen
          .map((line) => line.join(""))
          .join("\n")
          .replace(/W|#/g, (mark) => (mark === "W" ? `w${count++}x` : `${count++}`));
        const kept = JSON.stringify(docstring(text), (_, value) => (value instanceof Map ? [...value] : value));
        expect(
          (text.match(/w\d+x/g) ?? []).filter((word) => !kept.includes(word)),
          text,
        ).toEqual([]);
      }),
      { seed: 1, numRuns: 3000 },
    );
  });

  test("may nest without end", () => expect(parseDocstring(`${"- ".repeat(20_000)}end`).text).toContain("end"));
});
