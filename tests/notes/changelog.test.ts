import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { changelog } from "../../src/commands/changelog/index.ts";
import { project } from "../support/archives.ts";
import { changebook } from "../support/cli.ts";
import { repository } from "../support/git.ts";
import { writeTree } from "../support/scratch.ts";
import { problemOf } from "../support/sources.ts";

const code = (text) => ({ "shop/__init__.py": text });

function history(tree = {}) {
  const git = repository();
  git.run(["remote", "add", "origin", "git@github.com:example/shop.git"]);
  git.commit({ ...project("1.0.0", code("def buy(item, note=None): ...\n")), ...tree }, "v1.0.0");
  const commit = (message, files = {}) => {
    writeTree(git.folder, files);
    git.run(["add", "-A"]);
    git.run(["commit", "-q", "--allow-empty", "-m", message]);
    return git.run(["rev-parse", "HEAD"]);
  };
  commit("Tidy the checkout (#7)", code("def buy(item): ...\n"));
  commit("feat: let people return things (#8)", code("def buy(item): ...\n\n\ndef refund(item): ...\n"));
  commit("Fix rounding of <b>totals</b> (#9)", { "shop/_sums.py": "" });
  const mistake = commit("Add coupons", { "shop/_coupons.py": "" });
  git.run(["revert", "--no-edit", mistake]);
  return git;
}

it("joins each change of the API to its pull request, and marks a break that no message admits", async () => {
  const { folder } = history();
  const { stdout, status } = await changebook(["changelog", "--format", "markdown"], folder);
  expect(status).toBe(0);
  const bullet = (word) => stdout.split(/^(?=- )/m).filter((one) => one.includes(word));
  expect(stdout).toMatch(/2\.0\.0.*Breaking.*`note`.*Added.*Fixed/s);
  expect(bullet("pull/7")).toEqual([expect.stringContaining("`note`")]);
  expect(bullet("pull/8")).toEqual([expect.stringContaining("`refund`")]);
  expect(stdout).toContain("https://github.com/example/shop/pull/9");
  expect(stdout).not.toMatch(/(?<!\\)<b>|coupons/);

  const report = JSON.parse((await changebook(["changelog", "--format", "json"], folder)).stdout);
  expect([report.from, report.to]).toEqual(["1.0.0", "2.0.0"]);
  expect(report.commits.map(({ pull }) => pull).sort()).toEqual([7, 8, 9, null, null]);
});

describe("--write", () => {
  it.each([
    [
      "CHANGELOG.md",
      "\ufeff# Changes\r\n\r\nOurs.\r\n\r\n## [1.0.0] - 2024-01-01\r\n\r\n* First.\r\n",
      /## \[2\.0\.0\] - \d{4}-.*\r\n\* /s,
    ],
    [
      "CHANGES.rst",
      "Version 1.0.0\n-------------\n\nReleased 2024-01-01\n\n-   First.\n",
      /Version 2\.0\.0\n-{13}\n.*``note``/s,
    ],
    [
      "CHANGELOG.md",
      "## Unreleased\n\n- Our own words.\n\n## 1.0.0\n\n- First.\n",
      /Our own words.*`note`.*## 1\.0\.0/s,
    ],
  ])("only inserts into %s, in its style, and once", async (file, before, expected) => {
    const { folder } = history({ [file]: before });
    const write = async () => {
      await changelog({ folder, log() {}, write: true, setVersion: true });
      return readFileSync(join(folder, file), "utf8");
    };
    const after = await write();
    expect(after).toMatch(expected);
    const kept = after.split("\n").values();
    const isKept = (line) => {
      for (let next = kept.next(); !next.done; next = kept.next()) if (next.value === line) return true;
      return false;
    };
    expect(before.split("\n").filter((line) => !isKept(line))).toEqual([]);
    expect(await write()).toBe(after);
    expect(readFileSync(join(folder, "pyproject.toml"), "utf8")).toContain('"2.0.0"');
  });
});

it("says what to do without a tag", async () => {
  const git = repository();
  git.commit(project("1.0.0"));
  expect(await problemOf(changelog({ folder: git.folder, log() {} }))).toContain("--from REF");
});

it("lets a pull request through unless it has a break that is not announced", async () => {
  const { folder, commit } = repository();
  const check = async () =>
    (await changebook(["check", "git:.@v1.0.0", ".", "--fail-on", "unannounced"], folder)).status;
  commit(project("1.0.0", code("def buy(item, note=None): ...\n")), "v1.0.0");
  commit(code("def buy(item, note=None): ...\nclass Cart: ...\n"));
  expect(await check()).toBe(0);
  commit(code("def buy(item): ...\n"));
  expect(await check()).toBe(1);
  commit({ "CHANGELOG.md": "## Unreleased\n\n- `buy` no longer takes `note`.\n" });
  expect(await check()).toBe(0);
});

it("keeps a written note in any script", async () => {
  const { folder } = history({ "CHANGELOG.md": "# Changes\n\n## 1.0.0\n\n- First.\n" });
  writeTree(folder, {
    "CHANGELOG.md": "# Changes\n\n## Unreleased\n\n- Корзина стала быстрее.\n\n## 1.0.0\n\n- First.\n",
  });
  expect((await changebook(["changelog", "--format", "markdown"], folder)).stdout).toContain("Корзина стала быстрее");
});
