import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { parse } from "yaml";
import { init } from "../../src/commands/init/index.ts";
import { tagPatterns } from "../../src/commands/init/tags.ts";
import { loadConfig } from "../../src/config/load.ts";
import { changebook } from "../support/cli.ts";
import { isolateEnvironment } from "../support/environment.ts";
import { readTree } from "../support/folders.ts";
import { repository } from "../support/git.ts";
import { serveIndex } from "../support/index-server.ts";
import { scratch, under, writeTree } from "../support/scratch.ts";

// tests/real/workflow.test.ts installs the real one.
vi.mock("../../src/commands/init/tarball.ts", () => ({ ownTarball: async () => Buffer.from("tarball") }));
isolateEnvironment();

const run = (folder, source?, name?) => init({ folder, source, name, log() {} });
const sourcesIn = (folder) => loadConfig(folder).packages.flatMap(({ sources }) => sources);
const workflowIn = (root) => parse(readFileSync(join(root, ".github/workflows/changebook.yml"), "utf8"));
const stepOf = (root, name) => workflowIn(root).jobs.build.steps.find((step) => step.name === name);
const project = (version) => ({
  "pyproject.toml": `[project]\nname = "Shop"\nversion = "${version}"\n`,
  "shop/__init__.py": "def buy(): ...\n",
});
const wheels = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, minor) => [`shop-1.${minor}.0-py3-none-any.whl`, { bytes: Buffer.from("") }]),
  );

describe("a package on an index", () => {
  test.each([
    [30, "pypi:shop", "pypi:shop", /^$/],
    [200, "pypi:shop", "pypi:shop@>=1.170.0", /200 releases.*last 30/],
    [200, "pypi:shop@>=1.5,<2", "pypi:shop@>=1.5,<2", /195 releases.*may take long/],
    [3, "pypi:shop@1.1.0", "pypi:shop@1.1.0", /will gain no others/],
  ])("with %i releases, %s is configured as %s, and none is downloaded", async (count, source, written, remark) => {
    const [index, folder] = [await serveIndex(wheels(count)), scratch()];
    expect((await run(folder, source)).remarks.join()).toMatch(remark);
    expect([sourcesIn(folder), loadConfig(folder).site, index.downloads()]).toEqual([[written], { title: "shop" }, []]);
  });

  test("a second run changes nothing, and says what a kept config lacks", async () => {
    await serveIndex(wheels(40));
    const folder = scratch({ ".github/workflows/changebook.yml": "mine", ...under("other", project("1.0")) });
    const first = await run(folder, "pypi:shop");
    expect(first.files.map(({ outcome }) => outcome)).toEqual(["wrote", "kept", "wrote", "wrote"]);
    expect(first.remarks.at(-1)).toMatch(/set its TARBALL/);
    const before = readTree(folder);
    expect((await run(folder, "pypi:shop")).remarks.join()).not.toMatch(/does not list/);
    expect((await run(folder, "other")).remarks[0]).toMatch(/does not list.*\n.*\n {2}- source: other$/);
    expect(readTree(folder)).toEqual(before);
    expect(String(before[".github/workflows/changebook.yml"])).toBe("mine");
  });
});

test.each([
  ["pypi:shpo", /shpo/],
  ["shop", /no such file/],
  ["git:https://me:secret@127.0.0.1/shop.git@v*", /^The source holds credentials/],
  ["-", /standard input/],
  [undefined, /No source is given/],
])("%s is refused, and nothing is written", async (source, message) => {
  await serveIndex(wheels(1));
  const folder = scratch();
  await expect(run(folder, source)).rejects.toMatchObject({ name: "Problem", message: expect.stringMatching(message) });
  expect(readdirSync(folder)).toEqual([]);
});

describe("the project in the folder", () => {
  test("is followed by its own tags, with the workflow at the root of its repository", async () => {
    const git = repository();
    const place = "sdks: #1/it's $(shop)";
    git.commit(under(place, project("1.0.0")), "shop-v1.0.0");
    git.commit({}, "v7.0.0");
    git.run(["branch", "-m", "trunk+"]);
    const folder = join(git.folder, place);
    expect(await run(folder)).toMatchObject({ remarks: [], isRepository: true });
    expect(sourcesIn(folder)).toEqual(["git:.@shop-v*"]);
    expect(workflowIn(git.folder).on.push.branches[0]).toBe("trunk\\+");
    expect(workflowIn(git.folder).jobs.build.defaults.run["working-directory"]).toBe(place);
    expect(stepOf(git.folder, "Ingest new releases").run).toBe("changebook ingest");
  });

  test("without tags is followed as a working tree, and another tool's content and site are respected", async () => {
    const rival = { ".github/workflows/docs.yml": "- uses: actions/deploy-pages@v5" };
    const folder = scratch({ ...project("0.1"), ...rival, "content/post.md": "" });
    const { remarks } = await run(folder);
    expect(remarks).toEqual([expect.stringMatching(/no version tags.*pypi:shop/), expect.stringMatching(/docs\.yml/)]);
    expect(loadConfig(folder)).toMatchObject({ content: join(folder, "changebook-content") });
    expect(stepOf(folder, "Commit them").env.CONTENT).toBe("changebook-content");
    expect(stepOf(folder, "Ingest new releases").run).toBe("changebook ingest --replace");
  });

  test("gives way to a config that lists packages, under either name", async () => {
    const folder = scratch({
      ...project("0.1"),
      "changebook.config.yml": "content: 'no'\npackages:\n  - source: ../far",
    });
    expect((await run(folder)).remarks).toEqual([expect.stringMatching(/\.\.\/far lies outside/)]);
    expect(existsSync(join(folder, "changebook.config.yaml"))).toBe(false);
    expect(readFileSync(join(folder, ".github/workflows/changebook.yml"), "utf8")).toContain('CONTENT: "no"');
  });
});

test("a repository named without a ref gets the pattern of its tags, and any name survives YAML", async () => {
  const git = repository();
  git.commit(project("1.0.0"), "v1.0.0");
  const folder = scratch();
  const source = `git:file://${git.folder}`;
  await run(folder, source, "@acme/no");
  expect(loadConfig(folder).packages).toEqual([{ sources: [`${source}@v*`], name: "@acme/no", pre: false }]);
});

test.each([
  [["v1.0.0", "latest"], ["v*"]],
  [
    ["0.9", "v1.0.0"],
    ["[0-9]*", "v*"],
  ],
  [["v1.0.0", "vscode-2.0.0"], ["v[0-9]*"]],
  [["v3.0.0", "@acme/shop@1.0.0", "@acme/cart@1.0.0"], ["@acme/shop@*"]],
  [["sdk/v1.0.0"], ["sdk/v*"]],
  [["a-1.0.0", "b-1.0.0"], []],
])("of the tags %j, the releases are %j", (tags, patterns) => {
  expect(tagPatterns(tags, ["shop"])).toEqual(patterns);
});

test("the command says what it wrote and what to do next, around a dist that is taken", async () => {
  const folder = scratch(project("1.0"));
  writeTree(folder, { "dist/notes.txt": "" });
  const { status, stdout } = await changebook(["init"], folder);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^Wrote changebook\.config\.yaml\n.* ingest\n.* build --out changebook-site\n.*GitHub Actions/s,
  );
});
