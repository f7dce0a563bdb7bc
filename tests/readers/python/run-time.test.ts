// What a Python program can really use, as against what is declared.
import { describe, expect, it } from "vitest";
import { buildManifest } from "../../../src/content/store/manifest.ts";
import { compareReleases } from "../../../src/notes/entries/comparison.ts";
import { judgeComparison } from "../../../src/notes/gate/verdict.ts";
import { readWith } from "../../support/dependencies.ts";
import { changesOf, compared, editionOf } from "../../support/python.ts";

const list = (comparison) =>
  changesOf(comparison)
    .filter(({ severity }) => severity !== "compatible")
    .map(
      ({ severity, breaks, internal, subject }) =>
        `${internal ? "internal" : (breaks ?? severity)} ${subject.replace("shop.", "")}`,
    );
const harm = async (before, after) => list(await compared(before, after));
const init = (text, more = {}) => ({ "shop/__init__.py": text, ...more });

describe("keywords", () => {
  const book = (keywords) =>
    `def _book(sku, ${keywords}): ...\ndef ship(sku, **options):\n    return _book(sku, **options)`;
  const field = (keywords) =>
    `class Field:\n    def __init__(self, *, ${keywords}): ...\nclass Count(Field):\n    def __init__(self, low=0, **kwargs):\n        super().__init__(**kwargs)`;
  it.each([
    ["passed to a function", book("fast=0, insured=0"), book("fast=0"), ["runtime ship.insured"]],
    ["passed to a base", field("label=0, spare=0"), field("label=0"), ["runtime Field.spare", "runtime Count.spare"]],
    ["now passed on", "def ship(sku, *, fast=0): ...", book("fast=0"), []],
    ["now read", "def ship(*, fast=0): ...", 'def ship(**kw):\n    return kw.get("fast")', []],
    [
      "read, with the rest refused",
      "def ship(*, fast=0, slow=0): ...",
      'def ship(**kw):\n    kw.pop("fast", 0)\n    if kw:\n        raise TypeError(kw)',
      ["runtime ship.slow"],
    ],
    [
      "passed where they cannot be followed",
      "def ship(*, fast=0): ...",
      "def ship(**kw):\n    return send(kw)",
      ["caution ship.fast"],
    ],
    [
      "given by the call itself",
      book("fast=0"),
      book("fast=0").replace("(sku, **options)\n", "").replace("_book(sku, **", "_book(sku, fast=1, **"),
      ["runtime ship.fast"],
    ],
    [
      "mapped by a decorator",
      "def ship(*, dest=0): ...",
      'from x import renamed\n@renamed(dest="country")\ndef ship(*, country=0): ...',
      [],
    ],
    ["private", "def count(box, _depth=0): ...", "def count(box): ...", []],
    [
      "positional with two underscores",
      "def count(__box, __depth=0): ...",
      "def count(__box): ...",
      ["runtime count.__depth"],
    ],
  ])("%s", async (_, before, after, expected) => {
    expect((await harm(before, after)).sort()).toEqual(expected.toSorted());
  });

  it("goes by the code behind a stub", async () => {
    const sides = (code, stub) => init(`def copy(${code}): ...`, { "shop/__init__.pyi": `def copy(${stub}): ...` });
    expect(await harm(sides("item, deep=0", "item, deep=..."), sides("item, deep=0", "item"))).toEqual([
      "types copy.deep",
    ]);
    expect(await harm(sides("item, deep=0", "item, deep=..."), sides("item", "item, deep=..."))).toEqual([
      "runtime copy.deep",
    ]);
  });
});

describe("names made at run time", () => {
  const classic = { "shop/classic.py": "class Till: ..." };
  const old = init("from .classic import Till", classic);
  it.each([
    'from x import attach\nattach(globals(), {"Till": ".classic"})',
    'import lazy\n__getattr__, __dir__, _ = lazy.attach(__name__, names={"classic": ["Till"]})',
    "from . import classic\ndef __getattr__(name):\n    return getattr(classic, name)",
  ])("are followed in %j", async (text) => {
    const comparison = await compared(old, init(text, classic));
    expect([list(comparison), comparison.coverage.complete]).toEqual([[], true]);
  });

  it("are a gap where they cannot be followed", async () => {
    const comparison = await compared(
      old,
      init("import other\ndef __getattr__(name):\n    return getattr(other, name)", classic),
    );
    expect([list(comparison), comparison.coverage.complete]).toEqual([[], false]);
  });

  it("may stand for built-ins", async () => {
    const table = '_OLD = {"text": ("str", str)}\ndef __getattr__(name):\n    return _OLD[name][1]\nX = 1';
    expect(await harm(table, "X = 1")).toEqual(["runtime text"]);
  });

  it("count on a class", async () => {
    const label = (body) => `class Label:\n    def __getattr__(self, name):\n${body}`;
    const declared = "class Label:\n    @property\n    def colour(self): ...\n    def print(self): ...";
    expect(await harm(declared, label("        return self._data[name]"))).toEqual([
      "runtime Label.print",
      "caution Label.colour",
    ]);
    expect(
      await harm(
        label('        if name == "colour":\n            return 1\n        raise AttributeError'),
        "class Label: ...",
      ),
    ).toEqual(["runtime Label.colour"]);
  });
});

it.each([
  [
    "a metaclass's property",
    "class _M(type):\n    @property\n    def DAYS(cls): ...\nclass A(metaclass=_M): ...",
    "class A: ...",
    ["runtime A.DAYS"],
  ],
  ["each name of a class", "class Loop: ...\nloop = Loop", "", ["runtime Loop", "runtime loop"]],
  [
    "a second name that leads elsewhere",
    "class A:\n    x = 1\nclass B: ...\nUsual = A",
    "class A:\n    x = 1\nclass B: ...\nUsual = B",
    ["runtime Usual.x", "caution Usual"],
  ],
  [
    "a class behind a fallback",
    "class A:\n    x = 1\nif not ssl:\n    A = None",
    "class A: ...\nif not ssl:\n    A = None",
    ["runtime A.x"],
  ],
  ["the version", '__version__ = "1"', "", ["runtime __version__"]],
  ["a new version", '__version__ = "1"', "from ._built import __version__", []],
  ["an attribute's value", 'class A:\n    unit: str = "kg"', "class A:\n    unit: str", ["runtime A.unit"]],
  [
    "a second type argument",
    "from typing import *\nT = TypeVar('T')\nclass A(Generic[T]): ...",
    "from typing import *\nT = TypeVar('T')\nU = TypeVar('U')\nclass A(Generic[T, U]): ...",
    ["runtime A"],
  ],
  [
    "one with a default",
    "from typing import *\nT = TypeVar('T')\nclass A(Generic[T]): ...",
    "from typing import *\nT = TypeVar('T')\nU = TypeVar('U', default=int)\nclass A(Generic[T, U]): ...",
    [],
  ],
  [
    "a member assigned later",
    "class A:\n    def size(self): ...",
    "class A: ...\ndef _size(self): ...\nA.size = _size",
    [],
  ],
  [
    "a special method made by a call",
    "class A:\n    def __len__(self): ...",
    'class A:\n    __len__ = proxy("len")',
    [],
  ],
  [
    "a function that became a class",
    "def Coupon(percent=1): ...",
    "class Coupon:\n    def __init__(self, percent=1): ...",
    [],
  ],
  [
    "a callable attribute",
    "class A:\n    def __init__(self):\n        self.show = self._show\n    def _show(self): ...",
    "class A:\n    def show(self): ...",
    [],
  ],
  [
    "a plain attribute that became a method",
    "class A:\n    def __init__(self):\n        self.size = 1",
    "class A:\n    def size(self): ...",
    ["runtime A.size"],
  ],
  ["a nested class that moved out", "class A:\n    class Line: ...", "class Row: ...\nclass A:\n    Line = Row", []],
  [
    "an override of the standard library",
    "import collections\nclass A(collections.UserDict):\n    def pop(self): ...\n    def own(self): ...",
    "import collections\nclass A(collections.UserDict): ...",
    ["runtime A.own"],
  ],
  ["a narrower standard base", "class A(dict): ...", "import collections\nclass A(collections.OrderedDict): ...", []],
  [
    "a branch for Python 2",
    "import sys\nif sys.version_info[0] < 3:\n    def old(): ...\nif PY3:\n    pass\nelse:\n    X = 1\nY = 1",
    "Y = 1",
    [],
  ],
  ["`Final`", "class A:\n    x: int = 1", "from typing import Final\nclass A:\n    x: Final[int] = 1", ["types A.x"]],
  ["a narrower annotation", "def f(x: int | str): ...", "def f(x: int): ...", ["types f.x"]],
  ["a result of another sort", "def f() -> str: ...", "def f() -> bytes: ...", ["runtime f"]],
  [
    "a special method's parameters",
    "class A:\n    def __exit__(self, *args): ...",
    "class A:\n    def __exit__(self): ...",
    ["types A.__exit__.args"],
  ],
  ["what says that it is internal", 'def f():\n    """For internal use only."""\nX = 1', "X = 1", ["internal f"]],
])("%s", async (_, before, after, expected) => {
  expect(await harm(`${before}\n`, `${after}\ndef keep(): ...`)).toEqual(expected);
});

it.each([
  ["a bundled library", { "shop/vendor/__init__.py": "", "shop/vendor/bits.py": "def dash(): ..." }, []],
  ["a package about vendors", { "shop/vendor/__init__.py": "class Vendor: ..." }, ["runtime vendor.Vendor"]],
  ["a build script", { "shop/setup.py": "import setuptools\ndef build(): ..." }, []],
  ["a module that sets things up", { "shop/setup.py": "def wizard(): ..." }, ["runtime setup.wizard"]],
  ["tests", { "shop/test_cart.py": "def test_add(): ..." }, []],
  ["helpers for tests", { "shop/test_utils.py": "def make_cart(): ..." }, ["runtime test_utils.make_cart"]],
  ["a module of old imports", { "shop/legacy.py": "from .sums import total" }, ["runtime legacy.total"]],
  ["a compatibility layer", { "shop/compat.py": "def to_text(): ..." }, ["internal compat.to_text"]],
])("a module that goes: %s", async (_, files, expected) => {
  const rest = init("", { "shop/sums.py": "def total(): ..." });
  expect(await harm({ ...rest, ...files }, rest)).toEqual(expected);
});

it("takes a submodule behind a fallback for that submodule", async () => {
  const sides = (text) => init(text, { "shop/net.py": "def ping(): ..." });
  const guarded = 'try:\n    from shop import net\nexcept ImportError:\n    net = None\n__all__ = ["net"]';
  expect(await harm(sides(guarded), sides('from shop import net\n__all__ = ["net"]'))).toEqual([]);
});

it("takes an undocumented name for a helper where the package picks others from its file", async () => {
  const sides = (more) => init("from .sums import total", { "shop/sums.py": `def total(): ...\n${more}` });
  expect(await harm(sides('def carry(): ...\ndef mean():\n    """The mean."""'), sides(""))).toEqual([
    "runtime sums.mean",
    "internal sums.carry",
  ]);
});

it.each([
  [
    "Classifier: License :: OSI Approved :: Apache Software License\nClassifier: License :: OSI Approved :: BSD License",
    "Apache-2.0 OR BSD-2-Clause",
    false,
  ],
  ["Classifier: License :: OSI Approved :: GNU General Public License v3 (GPLv3)", "GPL-3.0-only", false],
  ["Classifier: License :: OSI Approved :: GNU General Public License v2 (GPLv2)", "GPL-3.0-only", true],
  ["License: BSD-3-Clause", "BSD-2-Clause", true],
])("from %j to the expression %s", async (fields, expression, isChange) => {
  const wheel = (more) => init("X = 1", { "shop-1.dist-info/METADATA": `Name: shop\n${more}\n` });
  const { entries, flags } = await compared(wheel(fields), wheel(`License-Expression: ${expression}`));
  expect([entries.length, flags.length]).toEqual(isChange ? [1, 1] : [0, 0]);
});

it("lets a break of types alone through the gate only where the config says so", async () => {
  const comparison = {
    ...(await compared("def f(x: int | str): ...", "def f(x: int): ...")),
    from: "1.0.0",
    to: "1.0.1",
  };
  expect([{}, { typeBreaks: "allow" }].map((policy) => judgeComparison(comparison, policy).passed)).toEqual([
    false,
    true,
  ]);
});

describe("a dependency", () => {
  const parts = (body) => ({
    "parts/__init__.py": "from ._core import *",
    "parts/_core.py": `class Base:\n${body}`,
    "parts/other.py": "X = 1",
  });
  const read = (text, dependency) =>
    readWith(
      "python",
      init(text, { "shop-1.dist-info/METADATA": "Name: shop\nRequires-Dist: parts>=1\n" }),
      dependency && { parts: dependency },
    );
  const compare = async (...sides) => {
    const [before, after] = await Promise.all(
      sides.map(async (side) => ({ ...(await read(...side)), version: null, manifest: buildManifest(new Map()) })),
    );
    return compareReleases("shop", before, after);
  };
  const [both, one] = [parts("    def open(self): ...\n    def shut(self): ..."), parts("    def open(self): ...")];
  const plain = "import parts\nclass Till(parts.Base): ...";

  it("supplies a member whose override went, and can take one away", async () => {
    expect(
      list(await compare(["import parts\nclass Till(parts.Base):\n    def open(self): ...", one], [plain, one])),
    ).toEqual([]);
    expect(list(await compare([plain, both], [plain, one]))).toEqual(["runtime Till.shut"]);
  });

  it.each(["from parts import Base as Base", "from parts import *"])("is read behind %j", async (text) => {
    expect(list(await compare([text, both], [text, one]))).toEqual(["runtime Base.shut"]);
  });

  it("is read only as far as the API reaches", async () => {
    const [{ files }] = (await read(plain, one)).dependencies;
    expect([...files].flatMap(([path, bytes]) => (bytes ? path : []))).toEqual(["parts/__init__.py", "parts/_core.py"]);
  });

  it("is a warning and a gap where it cannot be had", async () => {
    const { snapshot, warnings } = await read(plain);
    expect([snapshot.gaps.map(({ file }) => file), warnings.length]).toEqual([["parts"], 1]);
  });
});

describe("an annotation", () => {
  const parameterOf = async (code) =>
    (await editionOf(code)).snapshot.symbols.get("shop.hold").signatures[0].parameters[0];

  it("gives docs with `Doc`", async () => {
    const code = (text) =>
      `from typing import Annotated\nfrom typing_extensions import Doc\ndef hold(count: Annotated[int, Doc("${text}")]): ...`;
    expect(await parameterOf(code("How many."))).toMatchObject({ type: { name: "integer" }, docs: "How many." });
    expect(changesOf(await compared(code("How many."), code("How few."))).map(({ rule }) => rule)).toEqual([
      "docs-changed",
    ]);
  });

  it("keeps the name of a long private alias, whose renaming is no change", async () => {
    const code = (name) => `${name} = int | str | bytes | float\ndef hold(count: ${name} | None): ...`;
    expect((await parameterOf(code("_Count"))).annotation).toBe("_Count | None");
    expect(changesOf(await compared(code("_Count"), code("_Amount")))).toEqual([]);
  });
});

it("reads a base from a dependency that is asked for with extras", async () => {
  const own = {
    "pyproject.toml": '[project]\nname = "shop"\nversion = "1.0"\ndependencies = ["till[cards]>=1"]\n',
    "shop/__init__.py": "import till\nclass Cart(till.Base): ...",
  };
  const { snapshot } = await readWith("python", own, {
    till: { "till/__init__.py": "class Base:\n  def ring(self): ..." },
  });
  expect(snapshot.symbols.get("shop.Cart").inherits["till.Base"]).toContain("ring");
});
