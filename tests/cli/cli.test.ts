import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { changebookVersion } from "../../src/system/version.ts";
import { CODE, project, sdist, wheel, wheelName } from "../support/archives.ts";
import { CHANGEBOOK, changebook } from "../support/cli.ts";
import { isolateEnvironment } from "../support/environment.ts";
import { serveIndex } from "../support/index-server.ts";
import { allTextIn, scratch, under } from "../support/scratch.ts";

isolateEnvironment();

const code = (text) => ({ "shop/__init__.py": text });

describe("usage", () => {
  test.each(["", "diff", "ingest", "build", "dev", "preview", "history"])(
    "%s --help has an example",
    async (command) => {
      const { status, stdout } = await changebook([command, "--help"].filter(Boolean));
      expect(status).toBe(0);
      expect(stdout).toMatch(new RegExp(`Examples?:\n  changebook ${command}`));
    },
  );

  test("--version prints the version", async () => {
    expect(await changebook(["--version"])).toEqual({ status: 0, stdout: `${changebookVersion()}\n`, stderr: "" });
  });

  test.each([
    [[], "Usage:"],
    [["dif"], "Did you mean diff?"],
    [["diff"], "missing required argument"],
    [["diff", "a", "b", "--format", "xml"], "text, markdown, json"],
    [["ingest", "a", "--version", "1.0"], "unknown option '--version'"],
    [["ingest", "a", "--content", ""], "It is empty"],
    [["ingest"], "There is nothing to ingest"],
    [["build"], "content"],
    [["build", "--site", "example.com"], "Give a URL"],
    [["preview", "--port", "http"], "A port is a number"],
    [["diff", "\x1b[2Jgone", "b"], "gone: there is no such file or folder"],
  ])("%j exits 2", async (args, message) => {
    const { status, stdout, stderr } = await changebook(args, scratch());
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toContain(message);
    expect(stderr).not.toContain("\x1b");
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

describe("diff", () => {
  test("reports on standard output, with progress on standard error", async () => {
    await serveIndex({ [wheelName("1.0")]: { bytes: wheel("1.0") } });
    const next = code("def sell():\n    pass\n");
    const folder = scratch(under("dist", { [wheelName("2.0")]: wheel("2.0", next), "shop-2.0.tar.gz": sdist("2.0") }));
    const { status, stdout, stderr } = await changebook(["diff", "pypi:SHOP@1.0", "dist", "--format=json"], folder);
    expect({ status, stderr }).toEqual({ status: 0, stderr: `Downloading ${wheelName("1.0")}\n` });
    expect(JSON.parse(stdout)).toMatchObject({ package: "shop", from: "1.0", to: "2.0", breaking: true });
    expect(readdirSync(folder)).toEqual(["dist"]);
  });

  test("needs no name or version", async () => {
    const folder = scratch({ ...under("old", CODE), ...under("new", CODE) });
    const report = async (...args) => JSON.parse((await changebook(["diff", ...args, "--format=json"], folder)).stdout);
    expect(await report("old", "new")).toMatchObject({ package: "shop", from: null, to: null, entries: [] });
    expect(await report("old", "new", "--package", "My_Shop")).toMatchObject({ package: "my-shop" });
  });

  test("--fail-on gates by severity, and a pipe gets no colour", async () => {
    const folder = scratch({
      ...under("old", code("def buy(count=1): ...\n")),
      ...under("caution", code("def buy(count=2): ...\n")),
      ...under("breaking", code("def buy(count): ...\n")),
    });
    const run = (next, gate) => changebook(["diff", "old", next, "--fail-on", gate], folder);
    const runs = await Promise.all([
      run("caution", "breaking"),
      run("caution", "caution"),
      run("breaking", "breaking"),
    ]);
    expect(runs.map(({ status }) => status)).toEqual([0, 1, 1]);
    expect(runs[2].stdout).toContain("count");
    expect(runs[2].stdout).not.toContain("\x1b");
  });

  test("takes one release on each side", async () => {
    const folder = scratch({ ...under("all/1.0", CODE), ...under("all/2.0", CODE) });
    const { status, stderr } = await changebook(["diff", "all", "all/1.0"], folder);
    expect(status).toBe(2);
    expect(stderr).toMatch(/all names 2 releases.*\n.*all\/2\.0/);
  });

  test("writes a large report whole, and is quiet when its reader leaves", async () => {
    const many = Array.from({ length: 3000 }, (_, index) => `def function_number_${index}(): ...\n`).join("");
    const folder = scratch({ ...under("old", code(many)), ...under("new", CODE) });
    const args = ["diff", "old", "new", "--format", "json"];
    const { stdout } = await changebook(args, folder);
    expect(JSON.parse(stdout).entries.flatMap(({ changes }) => changes)).toHaveLength(3001);

    const child = spawn(process.execPath, [CHANGEBOOK, ...args], { cwd: folder });
    child.stdout.once("data", () => child.stdout.destroy());
    const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, "exit")]);
    expect({ status, errors }).toEqual({ status: 0, errors: [] });
  });
});

describe("ingest", () => {
  test("says what was new, and exits 2 when a release is bad", async () => {
    const folder = scratch({ "a.whl": wheel("1.0"), "b.whl": wheel("1.1"), "c.whl": "" });
    const run = (...sources) => changebook(["ingest", ...sources], folder);
    expect(await run("a.whl")).toMatchObject({ status: 0, stdout: "shop: added 1.0\n" });
    expect(await run("c.whl", "b.whl", "a.whl")).toMatchObject({
      status: 2,
      stdout: "shop: added 1.1; 1.0 already stored\n",
      stderr: expect.stringContaining("error: c.whl is empty."),
    });
    const stdout = "shop: nothing new; 2 releases already stored\n";
    expect(await run("a.whl", "b.whl")).toEqual({ status: 0, stdout, stderr: "" });
  });

  test("a fault of the file system is a message", async () => {
    const folder = scratch({ "a.whl": wheel("1.0"), taken: "" });
    const { status, stderr } = await changebook(["ingest", "a.whl", "--content", "taken"], folder);
    expect(status).toBe(2);
    expect(stderr).toMatch(/^error: taken.*: part of the path is a file, not a folder\.\n {2}Check the path\.\n$/);
  });

  test("follows the config, whose paths are its own, and flags win", async () => {
    await serveIndex({ [wheelName("2.0rc1")]: { bytes: wheel("2.0rc1") } });
    const config = "packages:\n  - sources: [tree, 'pypi:shop']\n    name: till\n    pre: true\nkeepTexts: false\n";
    const folder = scratch(under("book", { "changebook.config.yaml": config, ...under("tree", project("1.0")) }));
    const args = ["ingest", "--config", "book/changebook.config.yaml"];
    expect((await changebook(args, folder)).stdout).toBe("till: added 1.0, 2.0rc1\n");
    expect(readdirSync(join(folder, "book/content/till"))).toEqual(["api", "package.json"]);
    await changebook([...args, "--content", "other", "--package", "till-two"], folder);
    expect(readdirSync(join(folder, "other"))).toEqual(["till-two"]);
  });

  test("a config that lies about is not applied to another content folder", async () => {
    const config = "packages:\n  - source: missing\nkeepTexts: false\n";
    const folder = scratch({ "changebook.config.yaml": config, "a.whl": wheel("1.0") });
    const { status, stderr } = await changebook(["ingest", "a.whl", "--content", "other"], folder);
    expect(status).toBe(0);
    expect(stderr).toContain("is about another content folder");
    expect(existsSync(join(folder, "other/shop/files"))).toBe(true);
    expect(allTextIn(join(folder, "other"))).not.toContain(folder);
  });
});

test("build says how to look at the site, and preview serves it until it is stopped", async () => {
  const config = "site:\n  title: Shop changes\n  base: /ignored/\n";
  const folder = scratch({ "a.whl": wheel("1.0"), "changebook.config.yaml": config });
  await changebook(["ingest", "a.whl"], folder);
  const { status, stdout } = await changebook(["build", "--out", "my site", "--base", "/docs/"], folder);
  expect(status).toBe(0);
  expect(stdout).toMatch(/preview --out "my site"\n$/);
  expect(readFileSync(join(folder, "my site/index.html"), "utf8")).toContain("Shop changes");

  const server = spawn(process.execPath, [CHANGEBOOK, "preview", "--out", "my site", "--port", "0"], { cwd: folder });
  onTestFinished(() => server.kill());
  const [url] = /http:\S+\/docs\//.exec(String(await once(server.stdout, "data")));
  expect((await fetch(`${url}shop/releases/1.0/`)).status).toBe(200);
  server.kill();
  expect(await once(server, "exit")).toEqual([0, null]);
});
