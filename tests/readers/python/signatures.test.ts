import { expect, test } from "vitest";
import { typeKey } from "../../../src/model/type.ts";
import { read } from "./read.ts";

const HEAD =
  "import builtins, _typeshed.wsgi, wsgiref.types, collections.abc as abc, typing as t, typing_extensions as te\nfrom typing import *\n";

test.each([
  ["Optional[int]", "None | builtins.int"],
  ["Union[str, Union[int, None]]", "'int | t.Optional[\"str\"]'"],
  ["List[Dict[str, Any]]", "list[dict[str, te.Any]]"],
  ["list", "List[Any]"],
  ["Sequence[Text]", "abc.Sequence[str]"],
  ["Tuple[int, ...]", "tuple[int, ...]"],
  ["Literal['a', 1, None]", 'Optional[Literal[0x1] | te.Literal["a"]]'],
  ["Annotated[int, 'metres']", "int"],
  ["Callable[..., Any]", "abc.Callable"],
  ["Type[int]", "type[int]"],
  ["Type[Union[int, str]]", "type[int] | type[str]"],
  ["Generator[int, None, None]", "abc.Generator[int]"],
  ["_typeshed.wsgi.WSGIEnvironment", "wsgiref.types.WSGIEnvironment"],
  ["_Pair[int]", "tuple[int, int]"],
])("%s means %s", async (left, right) => {
  const { symbol } = await read(`${HEAD}T = TypeVar("T")\n_Pair = Tuple[T, T]\na: ${left}\nb: ${right}\nc: bytes`);
  const [a, b, c] = [..."abc"].map((name) => typeKey(symbol(name).type));
  expect(a).toBe(b);
  expect(a).not.toBe(c);
  expect(a).not.toContain("?");
});

test("aliases are told from constants, and may be recursive", async () => {
  const { symbol, type, calls } = await read(`${HEAD}
Json = Union[int, List["Json"]]
Name: TypeAlias = "str"
type Box[T] = list[T]
Id = NewType("Id", int)
_Tree = Dict[str, "_Tree"]
FLAGS = 1 | 2
def walk(tree: _Tree): ...`);
  expect(["Json", "Name", "Box", "Id"].map((name) => `${symbol(name).kind} ${type(name)}`)).toEqual([
    "alias int | list[Json]",
    "alias str",
    "alias list[T]",
    "alias int",
  ]);
  expect(symbol("FLAGS")).toMatchObject({ kind: "constant", value: { text: "3" } });
  expect(symbol("FLAGS").type).toBeUndefined();
  expect(calls("walk")).toEqual(["(tree: dict[str, _Tree])"]);
});

test("signatures are what callers meet", async () => {
  const { calls, symbol } = await read(`${HEAD}import contextlib
def a(p, /, q: int = None, *rest: str, k, **more): ...
@overload
def b(x: int) -> int: ...
@overload
def b(x: str) -> str: ...
def b(x): "Doubles."
async def c() -> int:
    def inner(): yield
async def d() -> AsyncIterator[int]: yield 1
@contextlib.contextmanager
def e() -> Iterator[int]: yield 1
def f[T: int](x: T) -> T: ...`);
  expect([..."abcde"].flatMap((name) => calls(name))).toEqual([
    "(p, /, q: int | None = None, *rest: str, k, **more)",
    "(x: int) -> int",
    "(x: str) -> str",
    "async () -> int",
    "async () -> AsyncIterator[int]",
    "() -> AbstractContextManager[int]",
  ]);
  expect(symbol("b").docs).toBe("Doubles.");
  expect(symbol("f").signatures[0]).toMatchObject({
    typeParameters: ["T"],
    returns: { kind: "variable", bound: { name: "integer" } },
  });
});

test.each([
  ["1_000", "1000"],
  ["0x10", "16"],
  ["2 * 1024 ** 2", "2097152"],
  ["-7 // 2", "-4"],
  ["1e3", "1000.0"],
  ["'a' \"b\" + '\\x63'", '"abc"'],
  ["f'{_N}s'", '"5s"'],
  ["{'b', 'a'}", '{"a", "b"}'],
  ["dict(a=_N)['a']", "5"],
  ["( 1 , )", "(1,)"],
  ["b'\\xff'", 'b"\\xff"'],
])("the value %s is %s", async (written, text) => {
  expect((await read(`_N = 5\nX = ${written}`)).symbol("X").value).toEqual({ text });
});

test("other values are computed, short, and free of the version", async () => {
  const { symbol } = await read(`
    from os import environ as env
    __all__ = ["__version__", "A", "B", "C", "D", "E"]
    __version__ = "1.2.3"
    A = env.get( 'HOME' )
    B = f"shop/{__version__}"
    C = "${"x".repeat(5000)}1"
    D = "${"x".repeat(5000)}2"
    E = 9 ** 9 ** 9`);
  expect(symbol("__version__").value).toBeUndefined();
  expect(symbol("A").value).toEqual({ text: 'os.environ.get("HOME")', computed: true });
  expect(symbol("B").value).toEqual({ text: 'f"shop/{__version__}"', computed: true });
  expect(symbol("C").value.text.length).toBeLessThan(200);
  expect(symbol("C").value.text).not.toBe(symbol("D").value.text);
  expect(symbol("E").value.computed).toBe(true);
});

test("deprecations come from decorators and warnings", async () => {
  const { symbol, parameter } = await read(`
    import warnings
    from typing_extensions import deprecated as old
    class Sunset(DeprecationWarning): ...
    @old("Use b")
    def a(): ...
    def b():
        warnings.warn("Use c", category=Sunset)
    def c(size=None, mode=None):
        if size is not None:
            warnings.warn("No size", DeprecationWarning)
        if isinstance(mode, str):
            warnings.warn("No text as a mode", DeprecationWarning)
    def d(x):
        if x: return
        warnings.warn("Only sometimes", DeprecationWarning)
    class E:
        def __init__(self):
            warnings.warn("Use a", FutureWarning)
    def f():
        warnings.warn("Slow", RuntimeWarning)`);
  expect([..."abcdEf"].map((name) => symbol(name).deprecated)).toEqual([
    "Use b",
    "Use c",
    undefined,
    undefined,
    "Use a",
    undefined,
  ]);
  expect([parameter("c", "size").deprecated, parameter("c", "mode").deprecated]).toEqual(["No size", undefined]);
});

test("docs reach parameters and attributes, and a path gives stability", async () => {
  const { parameter, symbol } = await read({
    "__init__.py": `
      class Cart:
          """A cart.

          :param size: How much fits.
          """
          def __init__(self, size): ...
      LIMIT = 3
      """The most carts."""`,
    "v1beta1.py": "def pay(): ...",
  });
  expect([symbol("Cart").docs, parameter("Cart", "size").docs, symbol("LIMIT").docs]).toEqual([
    "A cart.",
    "How much fits.",
    "The most carts.",
  ]);
  expect(symbol("v1beta1.pay").stability).toBe("beta");
});
