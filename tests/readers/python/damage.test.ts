import { expect, test } from "vitest";
import { read } from "./read.ts";

const BROKEN = "class Base:\n    pass\n\ndef pay(:\n";

test("a syntax error leaves a gap over all that came from the file", async () => {
  const { warnings, gaps, symbol, calls } = await read({
    "__init__.py": "from ._core import Base, pay\nfrom .cart import Cart",
    "cart.py": "from ._core import Base\nclass Cart(Base):\n    def add(self, other: Base): ...",
    "everything.py": "from ._relay import *",
    "listed.py": "from ._relay import *\n__all__ = ['unseen']",
    "_relay.py": "from ._core import *",
    "_core.py": BROKEN,
  });
  expect(warnings).toEqual(["shop/_core.py:4: syntax error, so what the file defines is unknown."]);
  expect(gaps).toHaveLength(1);
  expect(gaps[0].paths).toEqual(
    expect.arrayContaining(["shop.Base", "shop.pay", "shop.everything.*", "shop.listed.unseen"]),
  );
  expect(symbol("Cart").unknown).toEqual(["members", "signatures"]);
  expect(calls("Cart", "add")).toEqual(["(other: Base)"]);
});

test("a compiled module without a stub is a gap, unless Python stands in for it", async () => {
  const { gaps, ids } = await read({
    "__init__.py": "from ._native import a\ntry:\n    from ._native import b\nexcept ImportError:\n    def b(): ...",
    "_native.cpython-312-x86_64-linux-gnu.so": "",
  });
  expect(gaps.flatMap((gap) => gap.paths)).toEqual(["shop.a"]);
  expect(ids).toEqual(["b"]);
});

test("an error inside a function costs nothing but a warning", async () => {
  const { ids, gaps, warnings } = await read("def a(x):\n    y = = 1\n    return y\n\ndef b(): ...");
  expect([ids, gaps]).toEqual([["a", "b"], []]);
  expect(warnings).toEqual([expect.stringContaining("shop/__init__.py:2")]);
});

test.each([
  "def a(): ...\ndef b(x):\n    return (x\n\ndef c(): ...",
  "def a(): ...\n<<<<<<< ours\ndef c(): ...\n=======\n>>>>>>> theirs",
  "def a():\n    '''never closed\n\ndef c(): ...",
])("an error never makes a later definition vanish: %j", async (source) => {
  const { ids, gaps } = await read(source);
  expect([...ids, ...gaps.flatMap((gap) => gap.paths)].some((path) => path === "c" || path === "shop.*")).toBe(true);
});

test.each([
  "class A[T = int, U: (str, bytes) = str]: ...",
  "def A(*rest: *tuple[int, ...]): ...",
  "class A:\n    def f(self):\n        return (self.\n  x)",
])("valid Python that the grammar rejects is read: %j", async (source) => {
  const { ids, warnings } = await read(source);
  expect([ids, warnings]).toEqual([["A"], []]);
});

test("deep expressions and constants that double do not exhaust the reader", async () => {
  const doubling = Array.from({ length: 60 }, (_, n) => `_V${n + 1} = [_V${n}, _V${n}]`).join("\n");
  const { ids } = await read(`A = ${Array(5000).fill("1").join(" + ")}\n_V0 = 1\n${doubling}\nB = _V60`);
  expect(ids).toEqual(["A", "B"]);
});

test("what a broken file passes on keeps its id", async () => {
  const { ids, gaps, parameter } = await read({
    "__init__.py": `from ._cart import Cart, helper\n__all__ = ["Cart", "pay"]\n${BROKEN}`,
    "_cart.py": "class Cart: ...\ndef helper(): ...",
    "tax.py": "from ._cart import Cart\ndef rate(cart: Cart): ...",
  });
  expect(ids).toEqual(["Cart", "tax.rate"]);
  expect(parameter("tax.rate", "cart").type.id).toBe("shop.Cart");
  expect(gaps[0].paths).toContain("shop.*");
});

test("a byte order mark and CRLF change nothing", async () => {
  const source = 'def pay(a=1):\n    """Pays.\n\n    In full.\n    """\n#: A limit.\nLIMIT = 2';
  expect((await read(`\ufeff${source.replaceAll("\n", "\r\n")}`)).symbols).toStrictEqual((await read(source)).symbols);
});
