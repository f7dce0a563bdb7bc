import { describe, expect, test } from "vitest";
import { decodePython } from "../../../src/languages/python/reader/project/decode.ts";
import { readProject } from "../../../src/languages/python/reader/project/index.ts";
import { Problem } from "../../../src/model/problem.ts";

const read = (files, encode = (text) => Buffer.from(text)) =>
  readProject(new Map(Object.entries(files).map(([path, text]) => [path, encode(text)])), "the release");
const empty = (paths) => Object.fromEntries(paths.split(" ").map((path) => [path, ""]));
const namesIn = (files) =>
  read(files)
    .modules.map(({ name }) => name)
    .join(" ");
const metadata = (headers = "") => ({
  "box_kit-1.0.dist-info/METADATA": `Metadata-Version: 2.1\nName: box-kit\nVersion: 1.0\n${headers}`,
});
const wheel = (headers) => read({ ...metadata(headers), "box_kit.py": "" }).packaging;
const pyproject = (rest = "") => ({ "pyproject.toml": `[project]\nname = "box-kit"\n${rest}` });
const CLUTTER = empty(
  "tests/__init__.py tests/test_a.py docs/conf.py examples/a.py scripts/a.py noxfile.py conftest.py",
);

describe("modules", () => {
  test("of a wheel", () => {
    const paths =
      "a/__init__.py a/__init__.pyi a/_c.cpython-311-x86_64-linux-gnu.so a.py a.libs/z.so b-stubs/__init__.pyi box_kit-1.0.data/purelib/n/c.py box_kit-1.0.data/scripts/run.py";
    expect(read({ ...metadata(), ...empty(paths), ...CLUTTER }).modules).toEqual([
      { name: "a", isPackage: true, source: "a/__init__.py", stub: "a/__init__.pyi" },
      { name: "a._c", isPackage: false, binary: "a/_c.cpython-311-x86_64-linux-gnu.so" },
      { name: "b", isPackage: true, stub: "b-stubs/__init__.pyi" },
      { name: "n", isPackage: true },
      { name: "n.c", isPackage: false, source: "box_kit-1.0.data/purelib/n/c.py" },
    ]);
  });

  test("leave out tests, but not tools for testing", () => {
    const paths =
      "a/__init__.py a/tests/__init__.py a/conftest.py a/testing.py a/test/client.py a/test/test_it.py a/b/tests.py";
    expect(namesIn(empty(paths))).toBe("a a.b a.b.tests a.test a.test.client a.testing");
  });

  test.each([
    ["a flat layout", pyproject(), "box_kit/__init__.py release.py other/__init__.py", "box_kit"],
    ["a package of another name", pyproject(), "boxes/__init__.py release.py", "boxes"],
    ["a src layout", pyproject(), "src/a/__init__.py src/b.py release.py", "a b"],
    ["a lib layout", pyproject(), "lib/a/__init__.py", "a"],
    ["C sources beside the package", pyproject(), "src/generate.py box_kit/__init__.py", "box_kit"],
    ["a namespace package", pyproject(), "box/kit/__init__.py release.py", "box box.kit"],
    ["a lone module", pyproject(), "box_kit.py release.py", "box_kit"],
    ["no project file", {}, "a/__init__.py b.py .venv/lib/c.py venv/lib/d.py", "a b"],
    [
      "setuptools' find",
      pyproject('[tool.setuptools.packages.find]\nwhere = ["code"]\nexclude = ["a.x*"]'),
      "code/a/__init__.py code/a/x/y.py",
      "a",
    ],
    [
      "setuptools' package-dir",
      pyproject('[tool.setuptools]\npackages = ["a"]\npackage-dir = { a = "code" }'),
      "code/__init__.py code/b.py",
      "a a.b",
    ],
    [
      "setup.cfg",
      { "setup.cfg": "[options]\npackage_dir =\n  =code\npy_modules = a, b" },
      "code/a.py code/b.py code/c.py",
      "a b",
    ],
    [
      "setup.py",
      { "setup.py": 'setup(name="a", packages=find_packages(exclude=("c",)))' },
      "a/__init__.py b/__init__.py c/__init__.py",
      "a b",
    ],
    [
      "hatch",
      pyproject('[tool.hatch.build.targets.wheel]\npackages = ["code/a"]'),
      "code/a/__init__.py code/b.py",
      "a",
    ],
    [
      "poetry",
      { "pyproject.toml": '[tool.poetry]\npackages = [{ include = "a", from = "code" }]' },
      "code/a/__init__.py code/b.py",
      "a",
    ],
    ["a helper in setup.py", { "setup.py": 'setup(packages=list_all("a"))' }, "a/__init__.py a/b.py", "a a.b"],
    ["flit", pyproject('[tool.flit.module]\nname = "a"'), "a.py b/__init__.py", "a"],
    ["pdm", pyproject('[tool.pdm.build]\npackage-dir = "code"'), "code/a/__init__.py", "a"],
    [
      "maturin",
      pyproject('[tool.maturin]\npython-source = "py"\nmodule-name = "a._c"'),
      "py/a/__init__.py py/b.py",
      "a",
    ],
    [
      "top_level.txt",
      { "PKG-INFO": "Name: x", "x.egg-info/PKG-INFO": "Name: x", "x.egg-info/top_level.txt": "a\nb\ntests\n" },
      "a.py b/__init__.py c/__init__.py",
      "a b",
    ],
  ])("of a project with %s", (_, files, paths, names) =>
    expect(namesIn({ ...files, ...empty(paths), ...CLUTTER })).toBe(names),
  );

  test("must exist", () => {
    expect(() => read({ "README.md": "" })).toThrow(Problem);
    expect(() => read(empty("setup.py tests/test_a.py"))).toThrow("the release holds no Python module");
  });
});

describe("one release", () => {
  const code = { "box_kit/__init__.py": '__version__ = "1.0"\n', "README.md": "# Boxes\n" };
  const forms = {
    wheel: {
      ...metadata(`Summary: Boxes.
License-Expression: MIT
Requires-Python: <4,>=3.9
Project-URL: homepage, https://example.com
Requires-Dist: Tape.Roll[wide] (<2.0.0,>=1.2)
Requires-Dist: glue; (python_version<'3.11') and extra == 'Fast_Dry'
Description-Content-Type: text/markdown

# Boxes
`),
      "box_kit-1.0.dist-info/entry_points.txt": "[console_scripts]\nbox = box_kit:main\n[other]\nx = y",
    },
    "old sdist": {
      "PKG-INFO":
        "Metadata-Version: 1.2\nName: box-kit\nVersion: 1.0\nSummary: Boxes.\nHome-page: https://example.com\nLicense: UNKNOWN\nDescription: # Boxes\n        \nClassifier: License :: OSI Approved :: MIT License\nRequires-Python: >=3.9, <4\n",
      "box_kit.egg-info/PKG-INFO": "Name: box-kit",
      "box_kit.egg-info/requires.txt": 'tape_roll[wide]<2,>=1.2\n\n[fast-dry:python_version < "3.11"]\nglue\n',
      "box_kit.egg-info/entry_points.txt": "[console_scripts]\nbox = box_kit:main",
    },
    "PEP 621": {
      ...pyproject(`dynamic = ["version", "dependencies"]
description = "Boxes."
readme = "README.md"
license = { text = "The MIT License" }
requires-python = ">= 3.9, < 4"
optional-dependencies.fast_dry = ["glue ; python_full_version < '3.11'"]
scripts.box = "box_kit:main"
urls.Homepage = "https://example.com"
[tool.setuptools.dynamic]
version.attr = "box_kit.__version__"
dependencies.file = ["requirements.txt"]`),
      "requirements.txt": "# needed\ntape-roll[wide]>=1.2,<2  # sticky\n",
    },
    poetry: {
      "pyproject.toml": `[tool.poetry]
name = "box-kit"
version = "1.0"
description = "Boxes."
license = "MIT"
homepage = "https://example.com"
scripts.box = "box_kit:main"
extras.fast-dry = ["glue"]
[tool.poetry.dependencies]
python = "^3.9"
tape-roll = { version = "^1.2", extras = ["wide"] }
glue = { version = "*", optional = true, python = "<3.11" }`,
    },
    "setup.cfg": {
      "setup.py": "from setuptools import setup\nsetup()",
      "setup.cfg": `[metadata]
name = box-kit
version = attr: box_kit.__version__
description = Boxes.
long_description = file: README.md
license = MIT
url = https://example.com
[options]
python_requires = >=3.9,<4
install_requires =
    # sticky
    tape-roll[wide] >=1.2, <2
[options.extras_require]
fast-dry = glue; python_version < "3.11"
[options.entry_points]
console_scripts =
    box = box_kit:main`,
    },
    "setup.py": {
      "setup.py": `"""Call setup(name="wrong")."""
NEEDS = ["tape-roll[wide]" ">=1.2,<2"]  # sticky
if __name__ == "__main__":
    setuptools.setup(
        name='box-kit', version=find_version(), description=("Boxes."), license="MIT",
        long_description=open("README.md").read(), url="https://example.com",
        python_requires=">=3.9,<4", install_requires=NEEDS,
        extras_require={'fast-dry:python_version<"3.11"': ["glue"]},
        entry_points=dict(console_scripts=["box=box_kit:main"]),
    )`,
    },
  };
  const expected = {
    name: "box-kit",
    version: "1.0",
    warnings: [],
    modules: [{ name: "box_kit", isPackage: true, source: "box_kit/__init__.py" }],
    packaging: {
      summary: "Boxes.",
      license: "MIT",
      runtime: ">=3.9,<4.0",
      dependencies: [
        { name: "tape-roll[wide]", range: ">=1.2,<2.0" },
        { name: "glue", range: "", extra: "fast-dry", condition: 'python_version < "3.11"' },
      ],
      commands: ["box"],
      links: { Homepage: "https://example.com" },
      readme: "# Boxes",
    },
  };

  test.each(Object.entries(forms))("reads the same as %s, however it was saved", (_, form) => {
    const files = { ...code, ...form };
    expect(read(files)).toStrictEqual(expected);
    expect(read(files, (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`))).toEqual(expected);
    expect(read(files, (text) => Buffer.from(`\uFEFF${text}`, "utf16le"))).toEqual(expected);
    expect(read(files, (text) => Buffer.from(text, "utf16le").swap16())).toEqual(expected);
  });
});

describe("what cannot be known stays missing", () => {
  test.each([
    'setup(name="a", install_requires=read("requirements.txt"))',
    'setup(name="a", **more)',
    'needs = ["x"]\nif old:\n    needs.append("y")\nsetup(name="a", install_requires=needs)',
    'needs = ["x"]\nneeds += more\nsetup(name="a", install_requires=needs)',
    'setup(name="a", install_requires=["x"] + more)',
    'setup(name="a", install_requires=["x" if old else "y"])',
  ])("in %j", (script) => {
    const project = read({ "setup.py": script, "a.py": "" });
    expect(project.name).toBe("a");
    expect(project.packaging).not.toHaveProperty("dependencies");
  });

  test("in a bare package", () => {
    expect(read({ "a/__init__.py": "", "a/_version.py": '__version__ = version = "2.1"' })).toMatchObject({
      version: "2.1",
    });
    expect(read({ "a.py": "" }).packaging).toEqual({});
  });

  test("in a broken pyproject.toml, which is named", () => {
    const { warnings, packaging } = read({ "pyproject.toml": "[project]\nname = ", "a.py": "" });
    expect(warnings).toEqual([expect.stringMatching(/^pyproject.toml is not valid TOML \(line 2/)]);
    expect(packaging).toEqual({});
  });

  test("while a wheel's silence means none", () =>
    expect(wheel("")).toEqual({ runtime: "", dependencies: [], commands: [] }));
});

test("an egg-info left in a working folder does not outvote the project", () => {
  const stale = { "box_kit.egg-info/PKG-INFO": "Name: box-kit\nVersion: 0.1" };
  expect(read({ ...pyproject(), ...stale, "box_kit.py": '__version__ = "2.0"' }).version).toBe("2.0");
});

test.each([
  ["a ~= 1.4.0, != 1.4.2", [{ name: "a", range: "~=1.4.0,!=1.4.2" }]],
  [
    "a @ https://example.com/a;b.zip ; os.name=='nt'",
    [{ name: "a", range: "@ https://example.com/a;b.zip", condition: 'os_name == "nt"' }],
  ],
  [
    "a; extra == 'y' or extra == 'x'",
    [
      { name: "a", range: "", extra: "x" },
      { name: "a", range: "", extra: "y" },
    ],
  ],
  [
    "a; (('3' > python_version) and (z == '1' or y == '2'))",
    [{ name: "a", range: "", condition: '(y == "2" or z == "1") and python_version < "3"' }],
  ],
  [
    "a; extra == 'x'\nRequires-Dist: Box_Kit[x]; extra == 'all'",
    [
      { name: "a", range: "", extra: "all" },
      { name: "a", range: "", extra: "x" },
    ],
  ],
])("the requirement %j", (line, dependencies) =>
  expect(wheel(`Requires-Dist: ${line}`).dependencies).toEqual(dependencies),
);

test.each([
  ["License: Apache License, Version 2.0", "Apache-2.0"],
  ["License: Apache 2", "Apache-2.0"],
  ["License: Copyright Example\n        \n        Apache License\n        Version 2.0, January 2004", "Apache-2.0"],
  ["License: Example Terms\n        Do as you like.", "Example Terms"],
  ["License: LICENSE.txt\nClassifier: License :: OSI Approved :: ISC License (ISCL)", "ISC"],
  ["License-Expression: MIT OR Apache-2.0", "MIT OR Apache-2.0"],
])("the licence in %j", (headers, license) => expect(wheel(headers).license).toBe(license));

test("a licence file settles which BSD licence a classifier means", () => {
  const text = { "box_kit-1.0.dist-info/licenses/LICENSE.txt": "Use in source and binary forms… endorse or promote…" };
  expect(
    read({ ...metadata("Classifier: License :: OSI Approved :: BSD License"), ...text, "a.py": "" }).packaging.license,
  ).toBe("BSD-3-Clause");
});

test.each([
  [
    "",
    "|ci|\n\nBoxes\n=====\n\n.. |ci| image:: https://example.com/ci.svg\n   :target: https://example.com",
    "[![](https://example.com/ci.svg)](https://example.com)\n\n# Boxes",
  ],
  ["Description-Content-Type: text/plain\n", "a  *b*\n# c", "```text\na  *b*\n# c\n```"],
  ["Description-Content-Type: text/markdown; charset=UTF-8\n", "Use::\n\n<b>x</b>", "Use::\n\n<b>x</b>"],
])("the README with %j", (header, body, readme) => expect(wheel(`${header}\n${body}`).readme).toBe(readme));

test("a coding line is honoured on the first two lines only", () => {
  const decode = (text) => decodePython(Buffer.from(text, "latin1"));
  expect(decode("#!/bin/python\r\n# -*- coding: latin-1 -*-\r\n'é'")).toEqual({
    text: expect.stringMatching(/-\n'é'$/),
  });
  expect(decode("x = 1\n# coding: latin-1\n'é'").fault).toBe("it is not UTF-8");
  expect(decode("# coding: nonesuch\n'é'").fault).toBe("its encoding, nonesuch, is not known");
});
