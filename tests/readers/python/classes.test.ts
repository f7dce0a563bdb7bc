import { expect, test } from "vitest";
import { read } from "./read.ts";

test("inheritance follows Python's order, and fills in type variables", async () => {
  const { member, calls, symbol } = await read(`
    from typing import Generic, Self, TypeVar
    T = TypeVar("T")
    class _Root(Generic[T]):
        def __init__(self, item: T): ...
        def pick(self, root):
            "Picks one."
        def copy(self) -> Self: ...
    class Left(_Root[int]): ...
    class Right(_Root[int]):
        def pick(self, right): ...
    class Both(Left, Right): ...`);
  expect(calls("Both")).toEqual(["(item: int)"]);
  expect(calls("Both", "pick")).toEqual(["(right)"]);
  expect(calls("Both", "copy")).toEqual(["() -> Both"]);
  expect(member("Both", "pick")).toMatchObject({ inheritedFrom: "shop.Right", docs: "Picks one." });
  expect(member("Both", "copy").inheritedFrom).toBeUndefined();
  expect(symbol("Left").bases).toBeUndefined();
});

test("a constructor is empty, or unknown where it comes from outside", async () => {
  const { calls, symbol } = await read(`
    import abc
    from pathlib import Path
    class Plain(abc.ABC): ...
    class Path(Path): ...
    class Loop(Loop2): ...
    class Loop2(Loop): ...`);
  expect(calls("Plain")).toEqual(["()"]);
  expect(symbol("Path")).toMatchObject({ unknown: ["signatures"], bases: [{ id: "pathlib.Path" }] });
  expect(symbol("Loop").unknown).toContain("members");
});

test("fields and methods carry their modifiers", async () => {
  const { member, names, type, calls } = await read(`
    import abc, functools
    class Cart:
        #: The most that fits.
        LIMIT = 5
        def __init__(self, owner: str, note: str = None):
            self.owner, self.note = owner, note
            self._setup()
        def _setup(self):
            self.lines: list[int] = []
        @property
        def total(self) -> int: ...
        @property
        def deprecated(self) -> bool: ...
        @deprecated.setter
        def deprecated(self, value): ...
        @functools.cached_property
        def weight(self) -> float: ...
        @classmethod
        def empty(cls, size): ...
        @staticmethod
        def parse(text): ...
        @abc.abstractmethod
        def list(self) -> list[str]: ...
        load = parse
        def _size(self) -> int: ...
        size = property(_size)
        def __getitem__(self, index): ...
        def __repr__(self): ...`);
  expect(names("Cart").join(" ")).toBe(
    "LIMIT total deprecated weight empty parse list load size __getitem__ owner note lines",
  );
  expect(member("Cart", "LIMIT")).toMatchObject({ static: true, value: { text: "5" }, docs: "The most that fits." });
  expect(["total", "deprecated", "weight", "size"].map((name) => member("Cart", name).readonly)).toEqual([
    true,
    undefined,
    undefined,
    true,
  ]);
  expect(member("Cart", "deprecated").deprecated).toBeUndefined();
  expect(["owner", "note", "lines", "size"].map((name) => type("Cart", name))).toEqual([
    "str",
    "str | None",
    "list[int]",
    "int",
  ]);
  expect(["empty", "parse", "load", "list", "__getitem__"].flatMap((name) => calls("Cart", name))).toEqual([
    "(size)",
    "(text)",
    "(text)",
    "() -> list[str]",
    "(index, /)",
  ]);
  expect([member("Cart", "empty").static, member("Cart", "list").abstract]).toEqual([true, true]);
});

test("a data class has the constructor that Python makes", async () => {
  const { calls, names, member } = await read(`
    import dataclasses as dc
    from typing import ClassVar
    @dc.dataclass(frozen=True)
    class Base:
        code: str
        size: int = 1
        _: dc.KW_ONLY
        note: str = ""
    @dc.dataclass(frozen=True)
    class Coupon(Base):
        count: ClassVar[int] = 0
        tags: list[str] = dc.field(default_factory=list)
        size: int = 2
        seed: dc.InitVar[int] = 0
        used: bool = dc.field(init=False, default=False)
        shop: str = dc.field(kw_only=True)`);
  expect(calls("Coupon")).toEqual([
    '(code: str, size: int = 2, tags: list[str] = [], seed: int = 0, *, note: str = "", shop: str)',
  ]);
  expect(names("Coupon")).toEqual(["count", "tags", "size", "used", "shop", "code", "note"]);
  expect(member("Coupon", "tags").readonly).toBe(true);
});

test("so have attrs classes, models and named tuples", async () => {
  const { calls } = await read(`
    import attr, attrs, collections, pydantic, typing
    @attrs.define
    class A:
        _key: str
        tags: list = attrs.Factory(list)
    @attr.s
    class B:
        size = attr.ib(default=1, type=int)
        other: int = 3
    class C(pydantic.BaseModel):
        code: str = pydantic.Field(..., alias="Code")
        size: int = 1
    class D(typing.NamedTuple):
        x: int
        y: int = 0
    E = collections.namedtuple("E", "x, y", defaults=[0])
    class F(collections.namedtuple("F", ["x"])): ...
    @typing.dataclass_transform(kw_only_default=True)
    class _Model: ...
    class G(_Model):
        x: int`);
  expect([..."ABCDEFG"].flatMap((name) => calls(name))).toEqual([
    "(key: str, tags: list[Any] = [])",
    "(size: int = 1)",
    "(*, Code: str, size: int = 1)",
    "(x: int, y: int = 0)",
    "(x, y=0)",
    "(x)",
    "(*, x: int)",
  ]);
});

test("typed dictionaries know which keys are required, also as keyword arguments", async () => {
  const { symbol, member, calls } = await read(`
    from typing_extensions import NotRequired, ReadOnly, Required, TypedDict, Unpack
    Base = TypedDict("Base", {"a": int, "b": NotRequired[int]})
    class Options(Base, total=False):
        c: "Required[ReadOnly[str]]"
        d: str
    def find(**options: Unpack[Options]): ...`);
  expect(
    symbol("Options")
      .members.filter((key) => key.required)
      .map((key) => key.name),
  ).toEqual(["a", "c"]);
  expect(member("Options", "c").readonly).toBe(true);
  expect(calls("find")).toEqual(["(*, a: int, b: int, c: str, d: str)"]);
});

test("enums have values, and protocols are interfaces", async () => {
  const { symbol, calls } = await read(`
    import enum, typing
    class Size(enum.Enum):
        S = enum.auto()
        M = 5
        L = enum.auto()
        BIG = M
    class Mode(enum.Flag):
        R = enum.auto()
        W = enum.auto()
        X = enum.auto()
    Side = enum.StrEnum("Side", "LEFT RIGHT")
    class Sink(typing.Protocol):
        def write(self, __text: str): ...
    def pack(size=Size.M): ...`);
  const values = (name) =>
    symbol(name)
      .members.map((member) => member.value.text)
      .join(" ");
  expect(["Size", "Mode", "Side"].map(values)).toEqual(["1 5 6 5", "1 2 4", '"left" "right"']);
  expect([symbol("Sink").kind, symbol("Sink").signatures]).toEqual(["interface", undefined]);
  expect([...calls("Sink", "write"), ...calls("pack")]).toEqual(["(__text: str, /)", "(size=Size.M)"]);
});

test("a class that is wrapped under its own name is still that class", async () => {
  const { calls } = await read("class A:\n    def __init__(self, x): ...\nA = register(slots(A), name='a')");
  expect(calls("A")).toEqual(["(x)"]);
});

test("a special method that is set to None is not inherited", async () => {
  const { names } = await read("class A:\n    def __iter__(self): ...\nclass B(A):\n    __iter__ = None");
  expect([names("A"), names("B")]).toEqual([["__iter__"], undefined]);
});
