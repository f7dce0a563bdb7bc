import { describe, expect, it } from "vitest";
import { editionOf } from "../support/python.ts";
import { expectMarks, marksOf, search } from "./marks.ts";

const releases = async (...trees) => Promise.all(trees.map(async (tree) => (await editionOf(tree)).snapshot));
const COMMON = `
import abc, enum, warnings
from typing import Callable, Literal, Optional, Protocol, TypedDict, overload
from typing_extensions import NotRequired, Self, deprecated
`;

const shop = await releases(
  {
    "shop/__init__.py": `${COMMON}
from .tools import weigh
class Line(TypedDict):
    sku: str
    note: NotRequired[str]
    count: NotRequired[int]
class Order(TypedDict):
    lines: list[Line]
    by_name: NotRequired[dict[str, Line]]
class Receipt:
    total: int
    legacy_id: str
    def print(self, colour: bool = False) -> None: ...
class Cart:
    receipts: list[Receipt]
    def __init__(self, owner: str, currency: str = "EUR", *, proxies: Optional[str] = None): ...
    def __enter__(self) -> Self: ...
    @property
    def last(self) -> Receipt: ...
    def pay(self) -> Receipt: ...
    def place(self, order: Order) -> None: ...
    def empty(self) -> None: ...
    def label(self, text: str) -> str: ...
    def each(self, visit: Callable[[Receipt], None]) -> None: ...
    def command(self) -> Callable[[Callable[..., None]], "Cart"]: ...
def gone() -> None: ...
def open_cart() -> Cart: ...
`,
    "shop/tools.py": "def weigh(item: str) -> int: ...\ndef wrap() -> None: ...",
    "shop/legacy.py": "def old() -> None: ...",
  },
  {
    "shop/__init__.py": `${COMMON}
class Line(TypedDict):
    sku: str
    count: int
class Order(TypedDict):
    lines: list[Line]
    by_name: NotRequired[dict[str, Line]]
class Receipt:
    total: int
    def print(self) -> None: ...
class Cart:
    receipts: list[Receipt]
    def __init__(self, owner: str, currency: str = "EUR"): ...
    def __enter__(self) -> Self: ...
    @property
    def last(self) -> Receipt: ...
    def pay(self) -> Receipt: ...
    def place(self, order: Order) -> None: ...
    def label(self, text: str, width: int) -> str: ...
    def each(self, visit: Callable[[Receipt], None]) -> None: ...
    def command(self) -> Callable[[Callable[..., None]], "Cart"]: ...
def open_cart() -> Cart: ...
`,
    "shop/tools.py": "def weigh(item: str) -> int: ...\ndef wrap() -> None: ...",
  },
);
const app = (text) => expectMarks(shop, { "app.py": text });

describe("names", () => {
  it("follows imports and aliases", () =>
    app(`
import shop
import shop as s, os
import shop.legacy  # hit symbol-removed
from shop import (
    Cart,
    gone as went,  # hit symbol-removed
    weigh,  # hit path-removed
)
from shop.tools import weigh as still_there
from shop import tools
shop.gone()  # hit symbol-removed
went()  # hit symbol-removed
weigh("a")
s.weigh("a")  # hit path-removed
tools.weigh("a")
getattr(shop, "gone")  # hit symbol-removed
getattr(shop, "gone", None)
print(f"{s.gone()}")  # hit symbol-removed
`));

  it("follows a star import, unless the name is the user's own", () =>
    app(`
from shop import *
gone()  # hit symbol-removed
weigh("a")  # hit path-removed
def open_cart(): ...
open_cart().empty()
`));

  it("takes no string, comment or look-alike for a use", () =>
    app(`
import shop, other
from other import gone, Cart
# shop.gone()
"""shop.gone()"""
gone(), other.gone(), other.shop.gone(), "shop.gone"
Cart("a", proxies="b").empty()
def f(cart, gone=None):
    cart.empty()
    return dict(gone=1, empty=2)
`));

  it("respects scopes and the order of assignments", () =>
    app(`
import shop
cart = shop.Cart("a")
def parameter(shop, cart):
    shop.gone(), cart.empty()
def local():
    cart = make()
    cart.empty()
def outer():
    cart.empty()  # hit member-removed
class Holder:
    cart = None
    def method(self):
        cart.empty()  # hit member-removed
[cart.empty() for cart in others]
(lambda cart: cart.empty())
def reassigned(flag):
    one = shop.Cart("a")
    one.empty()  # hit member-removed
    one = make()
    one.empty()
    if flag:
        one = shop.Cart("a")
        one.empty()  # hit member-removed
    one.empty()  # maybe member-removed
def either_way(flag):
    one = None
    if flag:
        one = shop.open_cart()
    one.empty()  # hit member-removed
def looped(items):
    one = make()
    for item in items:
        one.empty()  # maybe member-removed
        one = shop.Cart(item)
lazy = None
def connect():
    global lazy
    lazy = shop.Cart("a")
def use():
    lazy.empty()  # hit member-removed
`));

  it("doubts what the author guards", () =>
    app(`
import shop
try:
    from shop import gone  # maybe symbol-removed
except ImportError:
    pass
if hasattr(shop.Cart, "empty"):
    shop.Cart("a").empty()  # maybe member-removed
try:
    shop.Cart("a").empty()  # hit member-removed
except OSError:
    pass
`));

  it("follows the user's own modules, even those outside the path", async () => {
    const tree = {
      "src/app/__init__.py": "from . import compat\nfrom .compat import *",
      "src/app/compat.py":
        "import shop as sdk\nfrom shop import Cart\nfrom app import *\nDEFAULT = Cart('a')\ndef make(): return sdk.Cart('b')",
      "src/app/shop.py": "def gone(): ...",
      "src/app/jobs/run.py": `
from ..compat import sdk, make
from .. import shop, DEFAULT
sdk.gone()  # hit symbol-removed
shop.gone()
DEFAULT.empty()  # hit member-removed
make().empty()  # hit member-removed
`,
      "tests/test_app.py": `
import app.compat
from app import Cart, nothing
Cart("a", proxies=None)  # hit parameter-removed
app.compat.DEFAULT.empty()  # hit member-removed
nothing.empty()
`,
    };
    await expectMarks(shop, tree);
    await expectMarks(shop, tree, ["tests", "src/app/jobs/run.py"]);
  });
});

describe("values", () => {
  it("follows chains, annotations, loops, callbacks and decorators", () =>
    app(`
from typing import TYPE_CHECKING, Optional, cast
import shop
if TYPE_CHECKING:
    from shop import Receipt
shop.open_cart().last.legacy_id  # hit member-removed
(shop.Cart("a")
    .pay()
    .print(  # it is the argument that breaks
        colour=True,  # hit parameter-removed
    ))
def annotated(a: "Receipt", b: Optional[shop.Cart], c: list[shop.Receipt], d: dict[str, "shop.Cart | None"], e):
    a.legacy_id  # hit member-removed
    b.receipts[0].legacy_id  # hit member-removed
    for one in c:
        one.legacy_id  # hit member-removed
    d["x"].empty()  # hit member-removed
    [one.legacy_id for one in b.receipts]  # hit member-removed
    b.each(lambda one: one.legacy_id)  # hit member-removed
    cast(shop.Cart, e).empty()  # hit member-removed
    if isinstance(e, shop.Cart):
        e.empty()  # hit member-removed
    e.empty()
with shop.Cart("a") as cart, open("f") as file:
    cart.empty()  # hit member-removed
    file.empty()
@cart.command()
def main(): ...
main.empty()  # hit member-removed
class Service:
    typed: shop.Receipt
    def __init__(self):
        self.cart = shop.Cart("a")
    @property
    def receipt(self):
        return self.cart.pay()
    def run(self):
        self.cart.empty()  # hit member-removed
        self.typed.legacy_id  # hit member-removed
        self.receipt.legacy_id  # hit member-removed
        self.empty()
Service().cart.empty()  # hit member-removed
`));

  it("looks into literals in a typed position", async () => {
    const { hits } = await app(`
import shop
cart = shop.Cart("a")
cart.place({
    "lines": [
        {"sku": "a", "count": 1},
        {"sku": "b"},  # hit made-required
        dict(sku="c", count=1,
             note="x"),  # hit member-removed
        {"sku": "d", **extra},  # maybe made-required
        shop.Line(sku="e"),  # hit made-required
        *[{"sku": sku} for sku in skus],  # hit made-required
        unknown,
    ],
    "by_name": {"note": {"sku": "f"}},  # hit made-required
})
unused = {"sku": "g", "note": "never passed"}
short = {"sku": "h"}
cart.place({"lines": [short]})  # hit made-required
grown = {"sku": "i"}
grown["count"] = 2
cart.place({"lines": [grown]})  # maybe made-required
counted = {"count": 1}
cart.place({"lines": [{"sku": "j", **counted}]})
line: shop.Line = {"sku": "k"}  # hit made-required
line["note"]  # hit member-removed
def make() -> shop.Line:
    return {"sku": "l"}  # hit made-required
def take(one: shop.Line): ...
take({"sku": "m"})  # hit made-required
`);
    expect(hits.find(({ text }) => text.includes("[short]")).origin).toEqual({ file: "app.py", line: 18 });
  });

  it("follows subclasses", () =>
    app(`
import shop
class Mine(shop.Cart):
    def __init__(self, owner):
        super().__init__(owner, proxies="p")  # hit parameter-removed
        shop.Cart.__init__(self, owner, "USD")
    def empty(self):  # hit member-removed
        super().empty()  # hit member-removed
    def label(self, text):  # hit required-parameter-added
        return self.last.legacy_id  # hit member-removed
    def other(self):
        self.empty()
class Ready(shop.Cart):
    def label(self, text, width=1):
        self.empty()  # hit member-removed
class Passing(Ready):
    def label(self, *args, **kwargs): ...
Mine("a").empty()
Passing("a", proxies="p")  # hit parameter-removed
Passing("a").empty()  # hit member-removed
shop.Cart.label(Ready("a"), "text")  # hit required-parameter-added
shop.Cart.label(Ready("a"), "text", 2)
`));
});

describe("rules", () => {
  const check = async (before, after, text) =>
    expectMarks(await releases(COMMON + before, COMMON + after), {
      "app.py": `from shop import *\nimport shop\n${text}`,
    });

  it("hits the calls that omit a required input, and only those", () =>
    check(
      "def f(a, b=1, *, c=2): ...",
      "def f(a, b, *, c=2): ...",
      `
f(1)  # hit made-required
f(1, c=3)  # hit made-required
f(1, 2), f(1, b=2), f(**{"a": 1, "b": 2})
f(1, **options)  # maybe made-required
f(*items)  # maybe made-required
alias = f
`,
    ));

  it("hits a moved parameter only where it is passed by position", () =>
    check(
      "def f(a, b=1, c=2): ...",
      "def f(a, new=0, b=1, c=2): ...",
      `
f(1), f(1, b=2, c=3)
f(1, 2)  # hit parameter-moved
`,
    ));

  it("does not take an argument that slides for the new one", () =>
    check(
      "def f(a, b): ...",
      "def f(a, new, *, b): ...",
      "f(1, b=2)  # hit required-parameter-added\nf(1, new=2, b=3)",
    ));

  it("hits a renamed parameter only where it is passed by name", () =>
    check(
      "def f(a: int, colour: str): ...",
      "def f(a: int, color: str): ...",
      `
f(1, "red")
f(1, colour="red")  # hit parameter-removed
`,
    ));

  it("hits a restricted parameter only where it is passed the lost way", () =>
    check(
      "def f(a, b=1): ...",
      "def f(a, /, *, b=1): ...",
      `
f(1, b=2)
f(a=1)  # hit parameter-passing-restricted
f(1, 2)  # hit parameter-passing-restricted
`,
    ));

  it("hits what the lost **kwargs took", () =>
    check("def f(a, **more): ...", "def f(a, known=1): ...", "f(1, known=2)\nf(1, other=2)  # hit parameter-removed"));

  it("spares a value that still fits a narrowed type", () =>
    check(
      `class A: ...\nclass B: ...\ndef f(mode: Literal["r", "w", "x"] = "r", size: int | str = 0, tags: list[int | str] = [], who: A | B | None = None): ...`,
      `class A: ...\nclass B: ...\ndef f(mode: Literal["r", "w"] = "r", size: int = 0, tags: list[str] = [], who: A | None = None): ...`,
      `
f("r", 1, ["a"], A()), f(who=None)
f("x")  # hit type-narrowed
f(size=f"{n}k")  # hit type-narrowed
f(size=anything)  # maybe type-narrowed
f(tags=[
    "a",
    1,  # hit type-narrowed
])
f(who=B())  # hit type-narrowed
MODE = "w"
def g(n: int, s: str):
    f(MODE, n)
    f(size=s)  # hit type-narrowed
class Mine(A): ...
f(who=Mine())
`,
    ));

  it("doubts the readers of a widened result, but not those that drop or check it", () =>
    check(
      "def f() -> str: ...",
      "def f() -> Optional[str]: ...",
      `
f()
if f(): pass
name = f() or "none"
f().upper()  # maybe type-widened
`,
    ));

  it("judges a changed result by the member that is taken from it", () =>
    check(
      "class A:\n    kept: int\n    lost: int\nclass B:\n    kept: int\ndef f() -> A: ...",
      "class A:\n    kept: int\n    lost: int\nclass B:\n    kept: int\ndef f() -> B: ...",
      "f().kept\nf().lost  # hit type-changed\nprint(f())  # maybe type-changed",
    ));

  it("judges a literal by its keys where an option of a union is gone", () =>
    check(
      "class A(TypedDict):\n    a: int\nclass B(TypedDict):\n    b: int\ndef f(x: A | B): ...",
      "class A(TypedDict):\n    a: int\nclass B(TypedDict):\n    b: int\ndef f(x: A): ...",
      'f({"a": 1})\nf({"b": 1})  # hit type-narrowed',
    ));

  it("sees calls that are implied or put off", () =>
    check(
      "class A:\n    def __iter__(self): ...\n    def __getitem__(self, key): ...\ndef f(a=1): ...",
      "class A:\n    def __getitem__(self, key): ...\ndef f(): ...",
      "A()[0]\nfor one in A(): pass  # hit member-removed\npartial(f, a=1)  # hit parameter-removed",
    ));

  it("follows keywords through a wrapper, and a constant to its class", () =>
    check(
      "class A:\n    def __init__(self, a=1, b=2): ...\n    def m(self): ...\nshared = A()",
      "class A:\n    def __init__(self, a=1): ...\nshared = A()",
      `
class Mine(A):
    def __init__(self, **kwargs):
        super().__init__(**kwargs)
def keeps(b=0, **kwargs): return A(**kwargs)
def pops(**kwargs):
    kwargs.pop("b", None)
    return A(**kwargs)
Mine(a=1), keeps(b=2)
Mine(b=2)  # hit parameter-removed
pops(b=2)  # maybe parameter-removed
shared.m()  # hit member-removed
`,
    ));

  it("hits a changed default where it is relied on", () =>
    check(
      "def f(a=1): ...\nLIMIT = 1",
      "def f(a=2): ...\nLIMIT = 2",
      "f(a=1), f(1)\nf()  # hit default-changed\nprint(LIMIT)  # hit value-changed",
    ));

  it("hits deprecations", () =>
    check(
      "def f(): ...\nclass A:\n    def m(self): ...\n    def n(self): ...",
      '@deprecated("Use g.")\ndef f(): ...\nclass A:\n    @deprecated("Use n.")\n    def m(self): ...\n    def n(self): ...',
      "f()  # hit deprecated\nA().m()  # hit deprecated\nA().n()",
    ));

  it("hits the kinds of use that a modifier forbids", () =>
    check(
      "class A:\n    size: int\n    @staticmethod\n    def make(): ...\n    def load(self): ...\n    def name(self): ...",
      "class A:\n    @property\n    def size(self) -> int: ...\n    def make(self): ...\n    async def load(self): ...\n    @property\n    def name(self): ...",
      `
a = A()
a.size, a.make()
a.size = 1  # hit readonly-changed
A.make()  # hit static-changed
a.load()  # hit async-changed
a.name()  # hit kind-changed
`,
    ));

  it("hits subclasses that lack what is now abstract", () =>
    check(
      "class A(abc.ABC):\n    def run(self): ...",
      "class A(abc.ABC):\n    @abc.abstractmethod\n    def run(self): ...",
      `
import abc, other
class Lacks(A): ...  # hit abstract-changed
class Has(A):
    def run(self): ...
class Inherits(Has): ...
class Abstract(A, abc.ABC): ...
class Mixed(other.Mixin, A): ...  # maybe abstract-changed
`,
    ));

  it("doubts tests for a lost base and matches on a grown enum", () =>
    check(
      "class Base(Exception): ...\nclass Late(Base): ...\nclass State(enum.Enum):\n    ON = 1\ndef state() -> State: ...",
      "class Base(Exception): ...\nclass Late(Exception): ...\nclass State(enum.Enum):\n    ON = 1\n    OFF = 2\ndef state() -> State: ...",
      `
try: pass
except Late: pass
except (KeyError, Base) as error: pass  # maybe base-removed
print(State.ON)
match state():
    case State.ON: pass  # maybe enum-value-added
`,
    ));
});

it("warns of a file that does not parse, and reads what it can", async () => {
  const impact = await search(shop, {
    "bad.py": "import shop\nshop.gone()\ndef (:\n",
    "deep.py": `x = ${"[".repeat(9000)}${"]".repeat(9000)}`,
  });
  expect(impact.warnings).toEqual([
    expect.stringMatching(/^warning: bad.py:3: this does not parse/),
    expect.stringMatching(/deep.py.*too deeply/),
  ]);
  expect(marksOf(impact)).toEqual(["bad.py:2 hit symbol-removed"]);
});
