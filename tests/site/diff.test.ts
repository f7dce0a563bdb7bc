import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { outline } from "../../src/languages/python/source/outline.ts";
import { sentenceText } from "../../src/model/sentence.ts";
import { buildComparisons } from "../../src/site/catalog/comparisons.ts";
import { buildRows, findEditedWords } from "../../src/site/client/diff-rows.ts";
import { hunksBetween, hunksOfPatch } from "../../src/site/diff/hunks.ts";
import { isVersionBump } from "../../src/site/diff/noise.ts";
import { buildDiffs } from "../../src/site/diff/release-diff.ts";
import { listPlaces, sideOf } from "../../src/site/diff/shown.ts";
import { isolateEnvironment } from "../support/environment.ts";
import { scratch } from "../support/scratch.ts";
import { storeReleases } from "../support/stored.ts";

isolateEnvironment();

const textOf = (lines) => lines.map((line) => `${line}\n`).join("");

function applied(before, hunks) {
  const lines = [...before];
  for (const hunk of hunks.toReversed()) {
    const old = sideOf(hunk, "-");
    expect(lines.splice(hunk.old - 1, old.length, ...sideOf(hunk, "+"))).toEqual(old);
  }
  return lines;
}

describe("hunks", () => {
  test("turn the old text into the new, and their rows number every line rightly", () => {
    const lines = fc.array(fc.constantFrom("", "a", "b", "@x", "def f():", '    """', "  c"), {
      maxLength: 40,
      size: "max",
    });
    const edits = fc.array(
      fc.tuple(
        fc.nat(40),
        fc.nat(3),
        lines.map((all) => all.slice(0, 4)),
      ),
      { maxLength: 4 },
    );
    const holds = (before, splices) => {
      const after = splices.reduce((all, [at, count, put]) => all.toSpliced(at, count, ...put), before);
      const hunks = hunksBetween(textOf(before), textOf(after), "python");
      expect(applied(before, hunks)).toEqual(after);
      const rows = hunks.flatMap((hunk) => buildRows(hunk));
      expect(rows.flatMap(({ left }) => left?.text ?? [])).toEqual(hunks.flatMap((hunk) => sideOf(hunk, "-")));
      expect(rows.filter(({ right }) => right && after[right.new - 1] !== right.text)).toEqual([]);
    };
    fc.assert(fc.property(lines, edits, holds), { seed: 3, numRuns: 400 });
  });

  test("have the scopes and open strings that the whole text gives their lines", () => {
    const block = fc.constantFrom(
      ["class Cart:", "    size = 1", "", "    def add(self):", "        pass"],
      ["@tag(", "    1,", ")", "@other", "def pack():", "    return 1"],
      ["NOTE = '''", "class Fake:", '    """', "@fake", "'''"],
      ["def ship():", '    """', "def fake():", '    """', "    pass"],
      ['# """', "LIMIT = 3", "", "", "", ""],
    );
    const program = fc.array(block, { minLength: 1, maxLength: 12, size: "max" });
    const holds = (blocks, at, put) => {
      const [before, after] = [blocks.flat(), blocks.toSpliced(at, 1, put).flat()];
      const states = { L: outline(before), R: outline(after) };
      for (const hunk of hunksBetween(textOf(before), textOf(after), "python")) {
        const whole = listPlaces(hunk).map((place) => states[place[0]][place.slice(1) - 1]);
        expect(hunk.scopes).toEqual(whole.map(({ scope }) => scope));
        expect(hunk.open?.[0] ?? "").toBe(whole[0].open);
      }
    };
    fc.assert(fc.property(program, fc.nat(12), block, holds), { seed: 3, numRuns: 300 });
  });

  test("stay exact and small where the edits are too many for one search", () => {
    const block = (index, swapped) => [`id ${index}`, ...(swapped ? ["b", "a"] : ["a", "b"]), "c", "d", "e"];
    const [before, after] = [false, true].map((swapped) =>
      Array.from({ length: 1500 }, (_, at) => block(at, swapped)).flat(),
    );
    const hunks = hunksBetween(textOf(before), textOf(after), undefined);
    expect(applied(before, hunks)).toEqual(after);
    expect(
      hunks
        .map(({ marks }) => marks)
        .join("")
        .replaceAll(" ", ""),
    ).toHaveLength(3000);
  });

  test("show a new member from its first line, under the names that enclose it", () => {
    const member = (name) => `    @property\n    def ${name}(self):\n        return self._${name}\n\n`;
    const [hunk] = hunksBetween(
      `class A:\n${member("a")}${member("c")}`,
      `class A:\n${["a", "b", "c"].map(member).join("")}`,
      "python",
    );
    expect(textOf(hunk.lines.filter((_, at) => hunk.marks[at] === "+"))).toBe(member("b"));
    expect(hunk.heading).toBe("A › b");
  });

  test("know when they start inside a docstring, or guess it in a patch", () => {
    const doc = (word) => `def f():\n    """\n${"    words\n".repeat(5)}    ${word}\n    """\n`;
    const opens = (hunk) => buildRows(hunk).flatMap(({ left, right }) => [left?.open ?? [], right?.open ?? []].flat());
    expect(new Set(opens(hunksBetween(doc("old"), doc("new"), "python")[0]))).toEqual(new Set(['"""']));
    const guessed = (texts) => {
      const lines = texts.map((text) => ({ kind: "added", text }));
      return opens(hunksOfPatch([{ oldStart: 9, newStart: 9, heading: "", lines }], "python")[0]);
    };
    expect(guessed(["    more words", '    """', "    return 1"])).toEqual(['"""', '"""', ""]);
    expect(guessed(["def f():", '    """', "    Words."])).toEqual(["", "", '"""']);
  });

  test("lie under their keys in JSON and YAML, and their declarations in TypeScript", () => {
    const scopes = (text, syntax) =>
      hunksBetween("", text, syntax)[0].scopes.map((scope) => scope.replaceAll("\n", "."));
    expect(scopes("Pet:\n  required:\n  - name\n  type: object", "yaml")).toEqual([
      "Pet",
      "Pet.required",
      "Pet.required",
      "Pet.type",
    ]);
    expect(scopes('"a:b": {\n  "c": 1\n},\n"d": 2', "json")).toEqual(["a:b", "a:b.c", "a:b", "d"]);
    expect(scopes("export declare class A {\n  readonly b?: 1;\n}", "typescript")).toEqual(["A", "A.b", "A"]);
  });

  test("mark edited words, and none where the lines are unrelated", () => {
    expect(findEditedWords('version = "1.2.1"', 'version = "2.0.0"')).toEqual([
      [11, 16],
      [11, 16],
    ]);
    expect(findEditedWords("import os", "raise Stop()")).toEqual([[], []]);
  });
});

describe("restyling", () => {
  const isFolded = (before, after, syntax = "python") => hunksBetween(before, after, syntax).every(({ fold }) => fold);

  test.each([
    ["x: str", "import builtins\nx: builtins.str"],
    [
      "import builtins\nimport copy\n@property\ndef f() -> builtins.int: ...",
      "import builtins as _b\n@_b.property\ndef f() -> _b.int: ...",
    ],
    ['def f():\n    """:param str a: A."""', 'def f():\n    """:param builtins.str a: A."""'],
    ["from typing import Any\nx: Any", "import typing as t\nx: t.Any"],
    ["f(a,b , 'c')", 'f(\n    a,\n    b,\n    "c",\n)\n\n'],
    ["x = (1, 2)", "x = (\n  1,\n  2,\n)"],
  ])("%j to %j is folded", (before, after) => expect(isFolded(before, after)).toBe(true));

  test.each([
    ["if a:\n    b()\nc()", "if a:\n    b()\n    c()"],
    ["x = 'a b'", "x = 'a  b'"],
    ["x = (1)", "x = (1,)"],
    ["x = (f(1, 2))", "x = (f(1, 2),)"],
    ["x = 1", "import telemetry\nx = 1"],
    ["import re\nx = re.compile", "x = re.compile"],
    ["import copy as m\nm.go()", "import sys as m\nm.go()"],
    ["x: str", "x: other.str"],
    ["x = 'builtins.str'", "x = 'str'"],
    ["x = 1  # one", "x = 1  # two"],
    ["# a\nb()", "# a b()"],
    ["a()\nb()", "a() b()"],
  ])("%j to %j is not", (before, after) => expect(isFolded(before, after)).toBe(false));

  test("in other files it is spacing, and indentation only where that means nothing", () => {
    expect(isFolded('{\n  "a": 1\n}', '{\n    "a": 1 \n}\n\n', "json")).toBe(true);
    expect(isFolded("a:\nb: 1", "a:\n  b: 1", "yaml")).toBe(false);
  });
});

test.each([
  ["__version_info__ = (1, 0, 0)", "__version_info__ = (1, 1, 0)", true],
  ['agent = "shop/1.0.0"', 'agent = "shop/1.1.0"', true],
  ["colour = (1, 0, 0)", "colour = (1, 1, 0)", false],
  ["version_limit = 100", "version_limit = 110", false],
  ['host = "10.1.0.0"', 'host = "10.1.1.0"', false],
  ['version = "1.0.0"', 'version = "1.1.0"; run()', false],
])("from 1.0.0 to 1.1.0, %j to %j is only the version: %s", (before, after, expected) => {
  expect(isVersionBump(hunksBetween(before, after, "python")[0], "1.0.0", "1.1.0")).toBe(expected);
});

describe("a release's diff", () => {
  const PROSE = textOf(Array.from({ length: 12 }, (_, at) => `Line number ${at}.`));
  const shape = (name, fields) => `class ${name}:\n${fields.map((field) => `    ${field}\n`).join("")}\n\n`;
  const info = (version, more = "") => ({
    [`shop-${version}.dist-info/METADATA`]: `Metadata-Version: 2.1\nName: shop\nVersion: ${version}\n${more}`,
    [`shop-${version}.dist-info/WHEEL`]: `Generator: ${version}0\n`,
    [`shop-${version}.dist-info/top_level.txt`]: "shop\n",
  });
  const RELEASES = {
    "1.0.0a7": {
      ...info("1.0.0a7"),
      "shop/__init__.py": shape("Cart", ["size: int", "note: str"]) + shape("Crate", ["size: int", "note: str"]),
      "shop/plugin.json": '{"version": "1.0.0-alpha.7"}\n',
      "shop/crlf.txt": "a\r\n",
      "shop/logo.dat": "\0a",
      "shop/same.txt": "Moves as it is.\n",
      "shop/guide.txt": PROSE,
      "shop/gone.txt": "Goes.\n",
    },
    "1.1.0": {
      ...info("1.1.0", "Requires-Dist: left_pad\n"),
      "shop/__init__.py": shape("Cart", ["size: int", "note: bytes"]) + shape("Crate", ["note: str", "lid: bool"]),
      "shop/plugin.json": '{"version": "1.1.0"}\n',
      "shop/crlf.txt": "a\n",
      "shop/logo.dat": "\0b",
      "shop/docs/moved.txt": "Moves as it is.\n",
      "shop/docs/manual.txt": `${PROSE}More.\n`,
      "shop/new.txt": "Comes.\n",
    },
  };
  const diffsIn = (stored) => buildDiffs(stored, buildComparisons(stored));
  const opened = async (keepTexts = true) => diffsIn(await storeReleases(scratch(), "shop", RELEASES, keepTexts));
  const told = ({ files }) =>
    files.map(({ path, oldPath, status, added, removed, blank, fold }) =>
      [oldPath, path, status, `+${added}-${removed}`, blank, fold].filter(Boolean).join(" "),
    );

  test("tells each kind of file, and folds the noise", async () => {
    expect(told((await opened()).of("1.1.0"))).toEqual([
      "shop/__init__.py modified +2-2",
      "shop/crlf.txt modified +0-0 restyled",
      "shop/gone.txt removed +0-1",
      "shop/logo.dat modified +0-0 binary",
      "shop/new.txt added +1-0",
      "shop/plugin.json modified +1-1 packaging",
      "shop/guide.txt shop/docs/manual.txt renamed +1-0",
      "shop/same.txt shop/docs/moved.txt renamed +0-0",
      "shop-1.0.0a7.dist-info/METADATA shop-1.1.0.dist-info/METADATA modified +2-1",
      "shop-1.0.0a7.dist-info/WHEEL shop-1.1.0.dist-info/WHEEL modified +1-1 packaging",
      "shop-1.0.0a7.dist-info/top_level.txt shop-1.1.0.dist-info/top_level.txt renamed +0-0 packaging",
    ]);
  });

  test("proves each item by its member's line, in its own class", async () => {
    const { citations } = (await opened()).of("1.1.0");
    const proved = [...citations].map(([{ title }, [{ path, place }]]) => `${sentenceText(title)} @ ${path} ${place}`);
    expect(proved.sort()).toEqual([
      expect.stringMatching(/left-pad.* @ .*METADATA R4$/),
      expect.stringMatching(/Cart.note.* @ shop\/__init__.py R3$/),
      expect.stringMatching(/Crate.size.*removed @ shop\/__init__.py L7$/),
      expect.stringMatching(/Crate.*lid.* @ shop\/__init__.py R8$/),
    ]);
  });

  test("without texts, names the files, calls none binary, and still leads from entries to files", async () => {
    const diff = (await opened(false)).of("1.1.0");
    expect(told(diff)).toContain("shop/__init__.py modified +0-0 unkept");
    expect(told(diff)).toContain("shop/same.txt shop/docs/moved.txt renamed +0-0");
    expect(told(diff).join()).not.toMatch(/binary|restyled/);
    expect(diff.files[0].entries.size).toBe(3);
  });

  test("is the same from a cold, a warm and a damaged cache", async () => {
    const stored = await storeReleases(scratch(), "shop", RELEASES);
    const cold = diffsIn(stored).of("1.1.0");
    const cache = join(process.env.CHANGEBOOK_CACHE, "diffs");
    expect(diffsIn(stored).of("1.1.0")).toEqual(cold);
    const entries = readdirSync(cache, { recursive: true }).filter((path) => statSync(join(cache, path)).isFile());
    expect(entries).toHaveLength(1);
    for (const path of entries) writeFileSync(join(cache, path), "[]");
    expect(diffsIn(stored).of("1.1.0")).toEqual(cold);
  });
});
