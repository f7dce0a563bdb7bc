import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { check, diff, impact, Problem } from "../../src/index.ts";
import { changebook } from "../support/cli.ts";
import { isolateEnvironment } from "../support/environment.ts";
import { repository } from "../support/git.ts";
import { scratch, under } from "../support/scratch.ts";

isolateEnvironment();

const release = (version, code) => ({
  "pyproject.toml": `[project]\nname = "shop"\nversion = "${version}"\n`,
  "shop/__init__.py": code,
});
const [OLD, NEW] = [release("1.0.0", "def buy(): ...\ndef sell(): ...\n"), release("1.1.0", "def buy(): ...\n")];
const project = () =>
  scratch({
    ...under("old", OLD),
    ...under("new", NEW),
    "app/main.py": "import shop\nshop.sell()\n",
    "empty/notes.txt": "",
    "change.patch":
      "--- a/shop/__init__.py\n+++ b/shop/__init__.py\n@@ -1,2 +1 @@\n def buy(): ...\n-def sell(): ...\n",
  });

test.each([
  ["diff old new --package store", (cwd) => diff("old", "new", { cwd, package: "store" })],
  ["diff change.patch", (cwd) => diff("change.patch", { cwd })],
  ["check old new --release patch", (cwd) => check("old", "new", { cwd, release: "patch" })],
  ["impact old new app", (cwd) => impact("old", "new", ["app"], { cwd })],
])("the library gives what `%s` prints, and prints nothing itself", async (line, call) => {
  const cwd = project();
  const writes = [vi.spyOn(process.stdout, "write"), vi.spyOn(process.stderr, "write")];
  const report = await call(cwd);
  expect(writes.flatMap(({ mock }) => mock.calls)).toEqual([]);
  vi.restoreAllMocks();
  expect(process.exitCode).toBeUndefined();
  expect(report.entries.flatMap(({ changes }) => changes)).toMatchObject([{ subject: "shop.sell" }]);
  expect(report).toStrictEqual(JSON.parse((await changebook([...line.split(" "), "--format", "json"], cwd)).stdout));
});

test("check with no sources finds the last release of the working tree", async () => {
  const { folder, commit } = repository();
  commit(OLD, "v1.0.0");
  commit(NEW);
  expect((await check({ cwd: folder })).check).toMatchObject({
    passed: false,
    neededVersion: "2.0.0",
    baseline: "the git tag v1.0.0",
  });
});

test("calls at the same time keep their own folders, names and warnings", async () => {
  const [cwd, lines] = [project(), []];
  const [used, unused] = await Promise.all([
    impact(join(cwd, "old"), join(cwd, "new"), "main.py", { cwd: join(cwd, "app"), package: "store" }),
    impact("old", "new", "empty", { cwd, log: (line) => lines.push(line) }),
  ]);
  expect(used).toMatchObject({ package: "store", hits: [{ file: "main.py", line: 2, certain: true }] });
  expect(unused).toMatchObject({ package: "shop", hits: [] });
  expect(lines.filter((line) => line.startsWith("warning: "))).toEqual([
    expect.stringContaining("nothing was checked"),
  ]);
});

test.each([
  [/^gone: /, (cwd) => diff("old", "gone", { cwd })],
  [/gone: there is no such file/, (cwd) => impact("old", "new", ["gone"], { cwd })],
  [/gone: there is no such file/, (cwd) => diff("old", "new", { cwd: join(cwd, "gone") })],
  [/change.patch is not a folder/, (cwd) => check({ cwd: join(cwd, "change.patch") })],
  [/"soon" is no version/, (cwd) => check("old", "new", { cwd, release: "soon" })],
  [/too few arguments/, (cwd) => impact("old", "new", [], { cwd })],
  [/too many arguments/, () => diff("a", "b", "c")],
  [/must be a string/, (cwd) => check("old", undefined, { cwd })],
  [/must be a string/, () => diff(new URL("file:///old"), "new")],
  [/option content must be a string/, () => check({ content: "" })],
  [/option log must be a function/, () => diff("a", "b", { log: true })],
])("bad input rejects with a Problem that matches %s", async (message, call) => {
  const error = await call(project()).catch((caught) => caught);
  expect(error).toBeInstanceOf(Problem);
  expect(error).toMatchObject({ message: expect.stringMatching(message), hint: expect.stringMatching(/\w/) });
});

test("an error holds no password", async () => {
  const error = await diff("https://me:hunter2@127.0.0.1/a.patch").catch((caught) => caught);
  expect(error).toBeInstanceOf(Problem);
  expect(`${error.stack} ${error.hint}`).not.toContain("hunter2");
});
