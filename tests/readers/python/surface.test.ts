import { expect, test } from "vitest";
import { read } from "./read.ts";

const defs = (...names) => names.map((name) => `def ${name}(): ...`).join("\n");

test("__all__ is composed in every usual way", async () => {
  const { ids, namespaces } = await read({
    "__init__.py": `
      from . import _more
      from ._core import *
      from ._core import __all__ as _core_all
      from ._more import *
      def e(): ...
      def f(): ...
      def g(): ...
      def hidden(): ...
      __all__ = [*_core_all] + ["e", "hidden"]
      __all__ += _more.__all__
      __all__.extend(("f",))
      __all__.append("g")
      __all__.remove("hidden")`,
    "_core.py": `__all__ = "a b".split()\n${defs("a", "b", "x")}`,
    "_more.py": `__all__ = ("c",)\n${defs("c")}`,
  });
  expect(ids).toEqual(["a", "b", "c", "e", "f", "g"]);
  expect(namespaces.get("shop").unlisted).toEqual({ hidden: "" });
});

test("star imports may loop, and do not offer what their source only uses", async () => {
  const { ids } = await read({
    "__init__.py": "from ._a import *",
    "_a.py": `${defs("a")}\nfrom ._b import *`,
    "_b.py": "from ._a import *\nfrom ._c import helper\nfrom os import sep\ndef b(): helper(sep)",
    "_c.py": defs("helper"),
  });
  expect(ids).toEqual(["a", "b"]);
});

test("the shortest path is the id, and the defined name wins a tie", async () => {
  const { ids, symbol } = await read({
    "__init__.py": "from .cart import Cart\nBasket = Cart",
    "cart.py": "class Cart:\n    class Line: ...",
  });
  expect(ids).toEqual(["Cart", "Cart.Line"]);
  expect(symbol("Cart").aliases).toEqual(["shop.Basket", "shop.cart.Cart"]);
  expect(symbol("Cart.Line")).toMatchObject({ name: "Cart.Line", namespace: "shop" });
});

test("a function hides the module of its name", async () => {
  const { symbol, namespaces } = await read({ "__init__.py": "from .find import find", "find.py": defs("find") });
  expect(symbol("find").kind).toBe("function");
  expect(symbol("find").aliases).toBeUndefined();
  expect([...namespaces.keys()]).toEqual(["shop"]);
});

test("submodules stay public whatever __all__ says", async () => {
  const { ids } = await read({ "__init__.py": "__all__ = []", "tax.py": defs("rate"), "_own.py": defs("secret") });
  expect(ids).toEqual(["tax.rate"]);
});

test("a plain module re-exports on purpose, or by importing what it does not use", async () => {
  const { ids, namespaces } = await read({
    "tax.py": "import os\nfrom typing import Any\nfrom ._impl import a as a, b, c\ndef d(): c()",
    "_impl.py": defs("a", "b", "c"),
  });
  expect(ids).toEqual(["tax.a", "tax.b", "tax.d"]);
  expect(namespaces.get("shop.tax").unlisted).toEqual({ c: "" });
});

test("a private module can be offered under a public name", async () => {
  const { ids } = await read({ "__init__.py": "from . import _tax as tax", "_tax.py": defs("rate") });
  expect(ids).toEqual(["tax.rate"]);
});

test("branches count unless they never run", async () => {
  const { ids, calls } = await read({
    "__init__.py": `
      import logging, sys, typing
      T = typing.TypeVar("T")
      log = logging.getLogger(__name__)
      if sys.version_info < (3, 9):
          def a(old): ...
      else:
          def a(new): ...
      try:
          from ._fast import b
      except ImportError:
          b = None
      if typing.TYPE_CHECKING:
          from ._fast import only_for_checkers
      if False:
          def c(): ...
      if __name__ == "__main__":
          d = 1
      e = 1
      del e`,
    "_fast.py": defs("b", "only_for_checkers"),
  });
  expect(ids).toEqual(["a", "b"]);
  expect([calls("a"), calls("b")]).toEqual([["(new)"], ["()"]]);
});

test("a module's __getattr__ serves names", async () => {
  const { symbol, gaps } = await read({
    "__init__.py": `
      import importlib, warnings
      class Cart: ...
      class _Till: ...
      _LAZY = {"rate": "._tax"}
      def __getattr__(name):
          if name == "Basket":
              warnings.warn(f"{name} is now Cart", DeprecationWarning)
              return Cart
          if name in {"Till"}:
              warnings.warn("Going away", FutureWarning)
              return globals()[f"_{name}"]
          if name in _LAZY:
              return getattr(importlib.import_module(_LAZY[name], __name__), name)
          raise AttributeError(name)`,
    "_tax.py": defs("rate"),
  });
  expect(symbol("Basket")).toMatchObject({ kind: "class", deprecated: "Basket is now Cart" });
  expect(symbol("Till")).toMatchObject({ kind: "class", deprecated: "Going away" });
  expect([symbol("Cart").deprecated, symbol("rate").deprecated, symbol("rate").kind]).toEqual([
    undefined,
    undefined,
    "function",
  ]);
  expect(gaps).toEqual([]);
});

test("a stub gives the types, and the source the docs and defaults", async () => {
  const { ids, calls, symbol, namespaces } = await read({
    "__init__.py": 'def find(text, limit=10):\n    "Finds things."\ndef extra(): ...',
    "__init__.pyi": "def find(text: str, limit: int = ...) -> bool: ...",
  });
  expect(ids).toEqual(["find"]);
  expect(calls("find")).toEqual(["(text: str, limit: int = 10) -> bool"]);
  expect(symbol("find").docs).toBe("Finds things.");
  expect(namespaces.get("shop").unlisted).toEqual({ extra: "" });
});

test("a name from another distribution is an alias, and a listed name that nothing binds is gone", async () => {
  const { ids, symbol } = await read('from pathlib import Path\n__all__ = ["Path", "gone"]');
  expect(ids).toEqual(["Path"]);
  expect(symbol("Path")).toMatchObject({ kind: "alias", type: { kind: "reference", id: "pathlib.Path" } });
});

test("a private type that a signature reaches has an id without its file", async () => {
  const from = (file) => ({
    "__init__.py": `from .${file} import find`,
    [`${file}.py`]: "from typing import TypedDict\nclass Query(TypedDict):\n    text: str\ndef find(q: Query): ...",
  });
  const [before, after] = [await read(from("_a")), await read(from("_b"))];
  expect([before.ids, after.ids]).toEqual([
    ["_Query", "find"],
    ["_Query", "find"],
  ]);
  expect(before.symbol("_Query")).toMatchObject({ kind: "object", direction: "input" });
});

test("a bound method that a module offers is a function", async () => {
  const { ids, calls } = await read(`
    class _Till:
        def pay(self, amount: int): ...
        @classmethod
        def open(cls, code): ...
    _default = _Till()
    pay = _default.pay
    open = _Till.open`);
  expect(ids).toEqual(["open", "pay"]);
  expect([...calls("pay"), ...calls("open")]).toEqual(["(amount: int)", "(code)"]);
});

test("one table of __getattr__ may deprecate a name that another places", async () => {
  const { symbol, gaps } = await read({
    "__init__.py": `
      from warnings import warn
      _OLD = {"rate"}
      _HOMES = {"rate": (__package__, "._tax"), "Ledger": ("books", ".core")}
      def __getattr__(name):
          if name in _OLD:
              warn("No more rates", DeprecationWarning)
          home = _HOMES.get(name)
          return load(home, name)`,
    "_tax.py": defs("rate"),
  });
  expect(symbol("rate")).toMatchObject({ kind: "function", deprecated: "No more rates" });
  expect([symbol("Ledger").type.id, symbol("Ledger").deprecated, gaps]).toEqual(["books.core.Ledger", undefined, []]);
});

test("a deleted name still serves what came before, and a class for type checkers cannot be imported", async () => {
  const { ids, symbol } = await read({
    "__init__.py": `
      from typing import TYPE_CHECKING
      from ._tax import rate
      tax_rate = rate
      del rate
      if TYPE_CHECKING:
          class Row: ...`,
    "_tax.py": defs("rate"),
  });
  expect([ids, symbol("tax_rate").kind]).toEqual([["tax_rate"], "function"]);
});
