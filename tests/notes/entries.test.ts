import { describe, expect, it } from "vitest";
import { formatSummary } from "../../src/notes/entries/summary.ts";
import { changesOf, compared, notesOf } from "../support/python.ts";

const lines = (count, write) => Array.from({ length: count }, (_, index) => write(index)).join("\n");

describe("grouping", () => {
  it("tells of an inherited member once, and lists each class that has it", async () => {
    const subclasses = "class A(Base): ...\nclass B(A): ...";
    const comparison = await compared(
      `class Base:\n  def run(self): ...\n${subclasses}`,
      `class Base: ...\n${subclasses}`,
    );
    expect(comparison.entries).toHaveLength(1);
    expect(changesOf(comparison).map(({ subject }) => subject)).toEqual(["shop.A.run", "shop.B.run", "shop.Base.run"]);
  });

  it("joins the same edits to the same places", async () => {
    const clients = (extra) => `def get(*, url${extra}): ...\ndef put(*, url${extra}): ...`;
    expect(await notesOf(clients(", app=1, proxy=2"), clients(""))).toEqual([
      "breaking: `app` and `proxy` are removed from `get` and `put`",
    ]);
  });

  it("sums up many minor edits, but never breaks", async () => {
    const functions = (type) => lines(7, (n) => `def f${n}(a${n}: ${type(n)}): ...`);
    const [narrow, wide] = [functions(() => "int"), functions((n) => `int | tuple[${"int, ".repeat(n + 1)}]`)];
    expect(await notesOf(narrow, wide)).toEqual(["compatible: 7 parameters have wider types"]);
    expect(await notesOf(wide, narrow)).toHaveLength(7);
  });

  it("keeps a deprecation apart from other edits to the same thing", async () => {
    expect(await notesOf("def pay() -> int: ...", 'def pay() -> str:\n  """Deprecated: use `checkout`."""')).toEqual([
      "breaking: `pay` now returns `str`, not `int`",
      "compatible: `pay` is deprecated",
    ]);
  });

  it("lets a removed class swallow the parameters that held it", async () => {
    const comparison = await compared("class Coupon: ...\ndef pay(*, coupon: Coupon): ...", "def pay(): ...");
    expect(comparison.entries).toHaveLength(1);
    expect(changesOf(comparison).map(({ subject }) => subject)).toEqual(["shop.Coupon", "shop.pay.coupon"]);
  });

  it("gives an entry a fingerprint that other changes leave alone", async () => {
    const one = await compared("def pay(a, b): ...", "def pay(a): ...");
    const two = await compared("def pay(a, b): ...\nLIMIT = 1", "def pay(a): ...\nLIMIT = 2\nclass Cart: ...");
    expect(two.entries[0].id).toBe(one.entries[0].id);
  });
});

describe("successors", () => {
  const successorsOf = async (before, after) =>
    changesOf(await compared(before, after)).flatMap(({ successor }) => successor ?? []);

  it("picks the newest API version", async () => {
    const job = "class Job: ...";
    const kept = { "shop/__init__.py": "", "shop/v1.py": job, "shop/v1beta2.py": job };
    expect(await successorsOf({ ...kept, "shop/v1beta1.py": job }, kept)).toEqual(["shop.v1.Job"]);
  });

  it("follows a deprecation notice", async () => {
    const before = 'class Cart:\n  def sum(self):\n    """Deprecated: use `total` instead."""\n  def total(self): ...';
    expect(await successorsOf(before, "class Cart:\n  def total(self): ...")).toEqual(["shop.Cart.total"]);
  });

  it("does not guess", async () => {
    expect(await successorsOf("def pay(): ...", "def ship(): ...")).toEqual([]);
    const shaped = (name) => `def ${name}(a: int, b: str): ...\n`;
    expect(await successorsOf(shaped("pay"), shaped("ship") + shaped("wrap"))).toEqual([]);
  });
});

describe("no change", () => {
  it.each([
    ["another name becomes a definition", "def a(x): ...\nb = a", "def a(x): ...\ndef b(x): ..."],
    ["a definition becomes another name", "def a(x): ...\ndef b(x): ...", "def a(x): ...\nb = a"],
    ["a type variable is renamed", "def a[T](x: T) -> T: ...", "def a[U](x: U) -> U: ..."],
    [
      "a type is spelled through an alias",
      "Id = int | str\ndef a(x: str | int): ...",
      "Id = int | str\ndef a(x: Id): ...",
    ],
  ])("where %s", async (_, before, after) => {
    expect(await notesOf(before, after)).toEqual([]);
  });
});

it("judges types by the new hierarchy", async () => {
  const before = "class Old: ...\nclass New: ...\ndef run(job: Old): ...";
  const after = "class New: ...\nclass Old(New): ...\ndef run(job: New): ...";
  expect((await compared(before, after)).entries.map(({ severity }) => severity)).toEqual(["compatible", "compatible"]);
});

it("does not hold a further overload's result against existing calls", async () => {
  const after =
    "from typing import overload\n@overload\ndef a(x: int) -> int: ...\n@overload\ndef a(x: str) -> str: ...\ndef a(x): ...";
  expect(await notesOf("def a(x: int) -> int: ...", after)).toEqual(["compatible: `x` of `a` now also takes `str`"]);
});

it("calls what an unreadable file held unknown, and says so", async () => {
  const init = "from .carts import *\nfrom .orders import place";
  const before = { "shop/__init__.py": init, "shop/carts.py": "class Cart: ...", "shop/orders.py": "def place(): ..." };
  const broken = { ...before, "shop/carts.py": "class Cart(:\n", "shop/orders.py": "def place(((:\n" };
  for (const comparison of [await compared(before, broken), await compared(broken, before)]) {
    expect(comparison.entries).toEqual([]);
    expect(comparison.coverage).toEqual({ complete: false, filesChanged: 2, filesSeen: 0 });
    expect(comparison.flags[0].message).toContain("shop/carts.py");
    expect(formatSummary(comparison)).toBe(
      "No API changes seen. Part of the API could not be read: 0 of 2 files seen.",
    );
  }
});

describe("no break", () => {
  const overloads = (...signatures) =>
    `from typing import overload\n${signatures.map((one) => `@overload\ndef a${one}: ...\n`).join("")}def a(*args): ...`;
  const indented = (text) => text.replace(/^/gm, "  ");
  const client = (type) =>
    `class Client:\n  def __init__(self, tags: ${type}, debug=False):\n    self.tags = tags\n  def close(self): ...\nclass Heir(Client):\n  def __init__(self): ...`;

  it.each([
    [
      "overloads are cut along other lines",
      overloads("(x: int | str)", "(x: bytes, y: int = 0)"),
      overloads("(x: int | str | bytes)", "(x: bytes, y: int)"),
    ],
    [
      "the overloads for an old Python go",
      `import sys\nif sys.version_info >= (3, 8):\n${indented(overloads("(x: int)", "(x: str)"))}\nelse:\n${indented(overloads("(x: int)", "(y: bytes)"))}`.replaceAll(
        "  def a(*args): ...",
        "",
      ),
      overloads("(x: int)", "(x: str)"),
    ],
    ["a function gains a result", "def a() -> None: ...", "def a() -> int: ..."],
    ["an attribute widens with the argument that it keeps", client("list[str]"), client("list[str] | str")],
    [
      "a private result type is renamed",
      "class _A:\n  x: int\ndef a() -> _A: ...",
      "class _B:\n  x: int\ndef a() -> _B: ...",
    ],
    [
      "a private result type takes other arguments",
      ...["x", "y, z"].map((list) => `class _A:\n  def __init__(self, ${list}): ...\ndef a() -> _A: ...`),
    ],
    ["a command has other options", ...["x", "y"].map((name) => `import cli\n@cli.command()\ndef main(${name}): ...`)],
  ])("where %s", async (_, before, after) => {
    expect((await notesOf(before, after)).filter((note) => note.startsWith("breaking"))).toEqual([]);
  });

  it("unless one overload loses a parameter, or a private result type a member", async () => {
    expect(
      await notesOf(
        overloads("(x: int, y: int = 0)", "(x: str, y: int = 0)"),
        overloads("(x: int, y: int = 0)", "(x: str)"),
      ),
    ).toEqual(["breaking: `y` is removed from `a`"]);
    expect(await notesOf("class _A:\n  x: int\ndef a() -> _A: ...", "class _A: ...\ndef a() -> _A: ...")).toEqual([
      "breaking: `_A.x` is removed",
    ]);
  });
});

it("counts owners whose names would swamp a title", async () => {
  const classes = (body) => lines(3, (n) => `class AClassWithAVeryLongNameIndeedNumber${n}:\n  ${body}`);
  expect(await notesOf(classes("size: int"), classes("pass"))).toEqual([
    "breaking: `size` is removed from `AClassWithAVeryLongNameIndeedNumber0` and 2 other classes",
  ]);
});

it("sees no change where a generated constructor hands its defaults to a static helper", async () => {
  const head =
    "import pulumi\nfrom . import _utilities\n@pulumi.input_type\nclass TillArgs:\n  def __init__(__self__, *, code=None):\n";
  const body = "    if code is None:\n      code = _utilities.get_env('TILL_CODE')\n";
  const handed = "    TillArgs._configure(None, code=code)\n  @staticmethod\n  def _configure(_setter, code=None):\n";
  expect(await notesOf(head + body, head + handed + body)).toEqual([]);
  expect(await notesOf(head + body, `${head}    pass`)).toEqual([
    "caution: `code` of `Till` no longer defaults from `TILL_CODE`",
  ]);
});
