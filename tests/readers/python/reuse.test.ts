import { expect, test } from "vitest";
import { read } from "./read.ts";

// `read` holds each reading with a memory of the last release equal to a reading without.
const USER = `
  import warnings
  from typing import Unpack
  from ._parts import *
  from ._parts import _Size
  class User(Base):
      def go(self, size: "_Size" = LIMIT, color=Color.RED, *, part: Part = None, **options: Unpack[Options]):
          warnings.warn("Use run.", Notice)
`;
const PARTS = {
  Base: "class Base:\n    def stay(self): ...",
  Size: "_Size = int",
  LIMIT: "_MOST = 3\nLIMIT = _MOST",
  Color: "import enum\nclass Color(enum.Enum):\n    RED = 1",
  Options: "import typing\nclass Options(typing.TypedDict):\n    fast: bool",
  Notice: "class Notice(UserWarning): ...",
  Part: "class Part: ...",
};
const release = (parts = {}, exported = "Base, Color, Options, Notice, Part") => ({
  "__init__.py": `from .user import User\nfrom ._parts import ${exported}`,
  "user.py": USER,
  "_parts.py": Object.values({ ...PARTS, ...parts }).join("\n"),
});

test.each([
  ["a base gains a method", release({ Base: "class Base:\n    def stay(self): ...\n    def leave(self): ..." })],
  ["a private alias changes", release({ Size: "_Size = str" })],
  ["a constant behind a constant changes", release({ LIMIT: "_MOST = 4\nLIMIT = _MOST" })],
  ["an enum becomes a plain class", release({ Color: "class Color:\n    RED = 1" })],
  ["unpacked keys change", release({ Options: "import typing\nclass Options(typing.TypedDict):\n    slow: bool" })],
  ["a warning becomes a deprecation", release({ Notice: "class Notice(DeprecationWarning): ..." })],
  ["a type comes from elsewhere", release({ Part: "from pathlib import Path as Part" })],
  ["a type becomes private", release({}, "Base, Color, Options, Notice")],
])("a class whose own text stays is read anew when %s", async (_, next) => {
  const before = (await read(release())).symbol("User");
  expect((await read(next)).symbol("User")).not.toEqual(before);
});

test("docstrings are found however their lines end", async () => {
  const { symbol } = await read(`
    def a():
        """First."""  # noqa
        return 1
    def b():
        "Sec" "ond."
        return 1
    def c(): "Third."
    def d():
    \tr'''Fourth, with \\''' inside.'''
    \treturn f"{x['#']}"
  `);
  expect([..."abcd"].map((name) => symbol(name).docs)).toEqual([
    "First.",
    "Second.",
    "Third.",
    expect.stringContaining("inside."),
  ]);
});

test("a form feed is a blank line", async () => {
  const { member } = await read('class A:\n    def a(self):\n\f\n        "First."  # noqa\n\f\n    def b(self): ...');
  expect([member("A", "a").docs, member("A", "b").name]).toEqual(["First.", "b"]);
});

test("what a constructor assigns is found among its calls", async () => {
  const { names, member } = await read(`
    class A:
        def __init__(self, x):
            if x:
                check(x)
            else:
                self.a = 1
            if x:
                check(x)
            check(x); self.b = 2
            #: The third.
            self.c = 3
            self._more()
        def _more(self):
            self.d = 4
  `);
  expect([names("A"), member("A", "c").docs]).toEqual([["a", "b", "c", "d"], "The third."]);
});
