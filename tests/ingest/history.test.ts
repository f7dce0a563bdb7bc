// What must not pass for a step in a package's history, and what must.
import { describe, expect, it, vi } from "vitest";
import { diff } from "../../src/index.ts";
import { fetchGitHubReleases } from "../../src/sources/github-releases.ts";
import { project } from "../support/archives.ts";
import { changebook } from "../support/cli.ts";
import { readTree } from "../support/folders.ts";
import { repository } from "../support/git.ts";
import { serve } from "../support/index-server.ts";
import { patchAdding, workspace } from "../support/ingest.ts";
import { npmProject, serveRegistry } from "../support/npm.ts";
import { scratch, under } from "../support/scratch.ts";
import { problemOf } from "../support/sources.ts";

const subjectsOf = ({ entries }) =>
  entries.flatMap(({ kind, changes }) =>
    kind === "packaging" ? [] : changes.map(({ rule, subject }) => `${rule} ${subject}`),
  );
const between = (old, next) => diff("old", "new", { cwd: scratch({ ...under("old", old), ...under("new", next) }) });

describe("git", () => {
  it("takes no floating tag for a release, however often it moves", async () => {
    const { folder, run, releases } = workspace();
    const git = repository(`${folder}/..`);
    const release = (version) => {
      git.commit(
        under("lib", project(version, { "shop/__init__.py": `def v${version.replaceAll(".", "")}(): ...` })),
        `v${version}`,
      );
      git.run(["tag", "-f", "v1"]);
      return run(["git:..@v*:lib"]);
    };
    await release("1.0.0");
    expect((await release("1.1.0")).errors).toEqual([]);
    expect(releases().map(({ version }) => version)).toEqual(["1.0.0", "1.1.0"]);
  });

  it.each(["shop==1.2.0", "rel_1_2_0"])("reads the version in the tag %s", async (tag) => {
    const git = repository();
    git.commit({ "shop/__init__.py": "" }, tag);
    const { outcomes } = await workspace().run([`git:${git.folder}@${tag}`]);
    expect(outcomes).toEqual(["added 1.2.0"]);
  });
});

it("`remove` leaves the content folder as if the release had never come", async () => {
  const tree = {
    ...under("1.0", project("1.0")),
    ...under("2.0", project("2.0", { "shop/__init__.py": "def sell(): ..." })),
  };
  const [both, one] = [workspace(tree), workspace(tree)];
  await both.run(["1.0", "2.0"]);
  await one.run(["1.0"]);
  expect((await changebook(["remove", "shop", "2.0"], both.folder)).status).toBe(0);
  expect(readTree(both.content)).toEqual(readTree(one.content));
});

it("applies a patch to its release, and names the file where it does not fit", async () => {
  const cwd = scratch({
    ...under("old", project("1.0")),
    "a.patch": patchAdding("sell", "buy"),
    "b.patch": patchAdding("sell", "rent"),
  });
  const report = await diff("old", "a.patch", { cwd });
  expect([report.coverage.complete, subjectsOf(report)]).toEqual([true, ["symbol-added shop.sell"]]);
  expect(await problemOf(diff("old", "b.patch", { cwd }))).toContain("shop/__init__.py");
});

it("refuses a schema that is no Unicode, by file and line", async () => {
  const schema = (encoding) =>
    Buffer.from('{"$schema": "http://json-schema.org/draft-07/schema#",\n"enum": ["Köln"]}', encoding);
  const cwd = scratch({ "a.json": schema("utf8"), "b.json": schema("latin1") });
  expect(await problemOf(diff("a.json", "b.json", { cwd }))).toMatch(/b\.json:2: this line is not UTF-8/);
});

describe("an npm package", () => {
  const passingOn = (version) => ({
    ...npmProject("shop", version, { dependencies: { core: `^${version}` } }),
    "dist/index.d.ts": 'export * from "core";\n',
  });

  it("has the API of a dependency that it passes on, at the lowest release that it admits", async () => {
    const core = (fields) => ({
      files: {
        "dist/index.d.ts": `export declare function open(options: { ${fields} }): void;\nexport declare class Till { ${fields} }\n`,
      },
    });
    await serveRegistry("core", {
      "1.0.0": core("keep?: 1; drop?: 1"),
      "1.5.0": core("keep?: 1"),
      "2.0.0": core("keep?: 1"),
    });
    vi.stubEnv("CHANGEBOOK_DEPENDENCIES", "");
    const report = await between(passingOn("1.0.0"), passingOn("2.0.0"));
    vi.unstubAllEnvs();
    expect(subjectsOf(report)).toContain("member-removed shop.Till.drop");
  });

  it("is not called unchanged where that dependency cannot be had", async () => {
    expect((await between(passingOn("1.0.0"), passingOn("2.0.0"))).coverage.complete).toBe(false);
  });

  it("is read from plain JavaScript", async () => {
    const plain = (text) => ({
      "package.json": '{"name": "shop"}',
      "index.js": `function Till() {}\nTill.prototype.open = function () {};\nexports.Till = Till;\n${text}`,
    });
    const report = await between(
      plain("Till.prototype.ring = function () {};\nexports.pay = function (sum) {};"),
      plain(""),
    );
    expect(subjectsOf(report).sort()).toEqual(["member-removed shop.Till.ring", "symbol-removed shop.pay"]);
  });

  it("loses a subpath in one entry", async () => {
    const withPaths = (exports) => ({
      ...npmProject("shop", "1.0.0", { exports: { ".": "./dist/index.js", ...exports } }),
      "dist/till.d.ts": "export declare const a: 1;\nexport declare class B {}\n",
    });
    const { entries } = await between(withPaths({ "./till": "./dist/till.js" }), withPaths({}));
    expect(entries.map(({ title }) => title)).toEqual([expect.stringContaining("`shop/till`")]);
  });
});

it("reads GitHub Releases as a changelog, without drafts", async () => {
  const releases = [
    { tag_name: "v2.0.0", body: "secret", draft: true },
    { tag_name: "v1.0.0", body: "## v1.0.0\r\n# Fixes\r\n- One.", draft: false },
  ];
  const { url, requests } = await serve((_, response) => response.end(JSON.stringify(releases)));
  vi.stubEnv("GITHUB_API_URL", url);
  vi.stubEnv("GITHUB_TOKEN", "");
  const text = await fetchGitHubReleases("example/shop");
  vi.unstubAllEnvs();
  expect([text, requests[0].url]).toEqual([
    "# v1.0.0\n\n## Fixes\n- One.\n",
    "/repos/example/shop/releases?per_page=100&page=1",
  ]);
});
