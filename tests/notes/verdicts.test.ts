// Whole packages through reader and rules: does the change break a client, and is its subject named?

import { expect, it } from "vitest";
import { foldTrace } from "../../src/notes/entries/traces.ts";
import { changesOf, compared } from "../support/python.ts";

const T = "from typing import *\n";
const DATA = "from dataclasses import *\n";
const ENUM = "import enum\n";
const init = "shop/__init__.py";

const harmless = [
  [
    "a function moves behind a re-export",
    "def pay(a): ...",
    { [init]: "from ._pay import pay", "shop/_pay.py": "def pay(a): ..." },
  ],
  [
    "a module becomes a package",
    { [init]: "", "shop/pay.py": "def pay(): ..." },
    { [init]: "", "shop/pay/__init__.py": "from .impl import *", "shop/pay/impl.py": "def pay(): ..." },
  ],
  [
    "a public module hands its class to a private one",
    { [init]: "", "shop/a.py": "class A: ...\ndef make(): return A()" },
    { [init]: "", "shop/a.py": "from ._b import A\ndef make(): return A()", "shop/_b.py": "class A: ..." },
  ],
  [
    "a module passes on another's names by star",
    { [init]: "", "shop/a.py": "class A: ..." },
    { [init]: "", "shop/a.py": "from .b import *", "shop/b.py": "class A: ..." },
  ],
  [
    "star imports loop",
    { [init]: "from .a import *", "shop/a.py": "def f(): ..." },
    { [init]: "from .a import *", "shop/a.py": "from .b import *", "shop/b.py": "from .a import *\ndef f(): ..." },
  ],
  [
    "an attribute becomes a property with a setter",
    "class A:\n  def __init__(self): self.x = 1",
    "class A:\n  def __init__(self): self._x = 1\n  @property\n  def x(self): ...\n  @x.setter\n  def x(self, v): ...",
  ],
  [
    "a class becomes a dataclass",
    "class A:\n  def __init__(self, x: int, y: int = 1):\n    self.x = x\n    self.y = y",
    `${DATA}@dataclass\nclass A:\n  x: int\n  y: int = 1`,
  ],
  [
    "a dataclass field moves to a base",
    `${DATA}@dataclass\nclass A:\n  x: int\n  y: int`,
    `${DATA}@dataclass\nclass _B:\n  x: int\n@dataclass\nclass A(_B):\n  y: int`,
  ],
  [
    "a constructor moves to a base",
    "class A:\n  def __init__(self, x): ...",
    "class B:\n  def __init__(self, x): ...\nclass A(B): ...",
  ],
  [
    "a static method becomes a class method",
    "class A:\n  @staticmethod\n  def f(x): ...",
    "class A:\n  @classmethod\n  def f(cls, x): ...",
  ],
  [
    "a method becomes another name of one",
    "class A:\n  def f(self, x): ...\n  def g(self, x): ...",
    "class A:\n  def f(self, x): ...\n  g = f",
  ],
  ["a positional-only parameter is renamed", "def f(a, /): ...", "def f(b, /): ..."],
  ["variable arguments are renamed", "def f(*a, **k): ...", "def f(*args, **kwargs): ..."],
  [
    "types are respelled",
    `${T}def f(a: Optional[List[Union[int, str]]]) -> Dict[str, int]: ...`,
    "def f(a: 'None | list[str | int]') -> dict[str, int]: ...",
  ],
  [
    "a recursive type stays",
    `${T}Json = Union[int, List["Json"]]\ndef f(a: Json): ...`,
    `${T}Json = Union[List["Json"], int, str]\ndef f(a: Json): ...`,
  ],
  [
    "a name becomes lazy",
    { [init]: "from ._a import A", "shop/_a.py": "class A: ..." },
    {
      [init]:
        "def __getattr__(name):\n  if name == 'A':\n    from ._a import A\n    return A\n  raise AttributeError(name)",
      "shop/_a.py": "class A: ...",
    },
  ],
  [
    "a result becomes a subclass",
    "class A: ...\nclass B(A): ...\ndef f() -> A: ...",
    "class A: ...\nclass B(A): ...\ndef f() -> B: ...",
  ],
  [
    "an input gains an optional key",
    `${T}class O(TypedDict):\n  a: int\ndef f(o: O): ...`,
    `${T}class O(TypedDict):\n  a: int\n  b: NotRequired[int]\ndef f(o: O): ...`,
  ],
  [
    "a required key sits under a new optional one",
    `${T}class O(TypedDict):\n  a: int\ndef f(o: O): ...`,
    `${T}class P(TypedDict):\n  x: int\nclass O(TypedDict):\n  a: int\n  b: NotRequired[P]\ndef f(o: O): ...`,
  ],
  ["a name outside __all__ goes", "__all__ = ['f']\ndef f(): ...\ndef g(): ...", "__all__ = ['f']\ndef f(): ..."],
  ["an import goes", "import os\nfrom json import dumps\ndef f(): ...", "def f(): ..."],
  [
    "an enum member becomes an alias",
    `${ENUM}class E(enum.Enum):\n  A = 1`,
    `${ENUM}class E(enum.Enum):\n  B = 1\n  A = 1`,
  ],
  [
    "a renamed class keeps its old name",
    "class A:\n  def f(self): ...\ndef g(a: A) -> A: ...",
    "class B:\n  def f(self): ...\nA = B\ndef g(a: B) -> B: ...",
  ],
  [
    "a property is cached",
    "class A:\n  @property\n  def x(self) -> int: ...",
    "import functools\nclass A:\n  @functools.cached_property\n  def x(self) -> int: ...",
  ],
  ["a function is cached", "def f(a): ...", "import functools\n@functools.lru_cache(maxsize=8)\ndef f(a): ..."],
  ["an exception gets a narrower base", "class E(Exception): ...", "class E(ValueError): ..."],
];

const breaking = [
  [
    "shop.g",
    {
      [init]: "from . import a\nfrom .a import *\n__all__ = [*a.__all__]",
      "shop/a.py": "__all__ = ['f'] + ['g']\ndef f(): ...\ndef g(): ...",
    },
    {
      [init]: "from . import a\nfrom .a import *\n__all__ = [*a.__all__]",
      "shop/a.py": "__all__ = ['f']\ndef f(): ...\ndef g(): ...",
    },
  ],
  [
    "shop.f.b",
    { [init]: "from ._c import f", "shop/_c.pyi": "def f(a: int, b: int = ...) -> int: ..." },
    { [init]: "from ._c import f", "shop/_c.pyi": "def f(a: int) -> int: ..." },
  ],
  ["shop.A.x", "class A:\n  def __init__(self): self.x = 1", "class A:\n  @property\n  def x(self): ..."],
  ["shop.A.x", `${DATA}@dataclass\nclass A:\n  x: int`, `${DATA}@dataclass(frozen=True)\nclass A:\n  x: int`],
  [
    "shop.A.y",
    `${DATA}@dataclass\nclass A:\n  x: int\n  y: int = 1`,
    `${DATA}@dataclass\nclass A:\n  x: int\n  y: int = field(default=1, init=False)`,
  ],
  ["shop.A.x", `${DATA}@dataclass\nclass A:\n  x: int\n  y: int`, `${DATA}@dataclass\nclass A:\n  y: int\n  x: int`],
  ["shop.P.y", `${T}class P(NamedTuple):\n  x: int\n  y: int`, `${T}class P(NamedTuple):\n  y: int\n  x: int`],
  ["shop.E.B", `${ENUM}class E(enum.Enum):\n  A = 1\n  B = 2`, `${ENUM}class E(enum.Enum):\n  A = 1`],
  ["shop.f.a", `${T}def f(a: list[Literal['x', 'y']]): ...`, `${T}def f(a: list[Literal['x']]): ...`],
  ["shop.Mode", `${T}Mode = Literal['x', 'y']\ndef f(a: Mode): ...`, `${T}Mode = Literal['x']\ndef f(a: Mode): ...`],
  [
    "shop._O.b",
    `${T}class _O(TypedDict, total=False):\n  b: int\ndef f(o: _O): ...`,
    `${T}class _O(TypedDict):\n  b: int\ndef f(o: _O): ...`,
  ],
  ["shop.A.__enter__", "class A:\n  def __enter__(self): ...\n  def __exit__(self, *a): ...", "class A: ..."],
  ["shop.A.B.f", "class A:\n  class B:\n    def f(self): ...", "class A:\n  class B: ..."],
  ["shop.A.f", "class _B:\n  def f(self): ...\nclass A(_B): ...", "class _B:\n  def f(self): ...\nclass A: ..."],
  [
    "shop.A.x",
    "class B:\n  def __init__(self): ...\nclass A(B): ...",
    "class B:\n  def __init__(self): ...\nclass A(B):\n  def __init__(self, x): ...",
  ],
  ["shop.f", "def f():\n  yield 1", "async def f():\n  yield 1"],
  ["shop.pay.f", { [init]: "", "shop/pay.py": "def f(): ..." }, { [init]: "", "shop/_pay.py": "def f(): ..." }],
  ["shop.A", "class A: ...", "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n  class A: ...\ndef f(): ..."],
  ["shop.f.kwargs", "def f(a, **kwargs): ...", "def f(a): ..."],
  [
    "shop.f.callback",
    `${T}def f(callback: Callable[[int], None]): ...`,
    `${T}def f(callback: Callable[[int, int], None]): ...`,
  ],
  [
    "shop.A.f",
    "import abc\nclass A(abc.ABC):\n  def g(self): ...",
    "import abc\nclass A(abc.ABC):\n  def g(self): ...\n  @abc.abstractmethod\n  def f(self): ...",
  ],
  ["shop.E", "class E(ValueError): ...", "class E(Exception): ..."],
];

const breaksOf = async (before, after) =>
  changesOf(await compared(before, after)).flatMap(({ severity, subject }) => (severity === "breaking" ? subject : []));

it.each(harmless)("nothing breaks where %s", async (_, before, after) => {
  expect(await breaksOf(before, after)).toEqual([]);
});

it.each(breaking)("%s breaks (%#)", async (subject, before, after) => {
  expect(await breaksOf(before, after)).toContain(subject);
});

it("takes `collections.abc.Set` for `typing.AbstractSet`, not for `set`", async () => {
  const taking = (module, name) => `import ${module}\ndef f(a: ${module}.${name}[str]): ...`;
  expect(changesOf(await compared(taking("typing", "AbstractSet"), taking("collections.abc", "Set")))).toEqual([]);
});

it("keeps a deprecation of a class that then gains a base", () => {
  const changes = [
    [{ rule: "deprecated" }, "1.1"],
    [{ rule: "base-added" }, "1.2"],
  ];
  expect(foldTrace(changes)).toMatchObject({ since: "1.1" });
});
