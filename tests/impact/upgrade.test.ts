import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { listDependencies } from "../../src/commands/upgrade/dependencies.ts";
import { changebook } from "../support/cli.ts";
import { repository } from "../support/git.ts";
import { serveRegistry } from "../support/npm.ts";
import { scratch } from "../support/scratch.ts";
import { problemOf } from "../support/sources.ts";

const found = async (tree) =>
  (await listDependencies(scratch(tree), () => {})).map(({ folder, name, version }) => `${folder}${name} ${version}`);
const json = JSON.stringify;
const PYPROJECT = '[project]\nname = "app"\ndependencies = ["Shop_Kit[fast]>=1", "near"]\n';
const PACKAGE = json({ dependencies: { shop: "^1.0.0", near: "file:../near" } });

describe("the direct dependencies", () => {
  const cases = {
    requirements: [
      {
        "requirements.txt":
          "# ours\n-r base.in\n-e .\nShop_Kit[fast] == 1.2 ; python_version > '3' \\\n  --hash=sha256:0\n    # via -r requirements.in\nfar==2\n    # via shop-kit\nlink @ https://example.com/a.zip\n",
        "base.in": "loose>=1\nwild==1.*\n",
      },
      ["loose undefined", "wild undefined", "shop-kit 1.2"],
    ],
    uv: [
      {
        "pyproject.toml": `${PYPROJECT}[tool.uv.workspace]\nmembers = ["parts/*"]\n`,
        "parts/a/pyproject.toml": '[dependency-groups]\ndev = ["far", { include-group = "x" }]\n',
        "fixture/pyproject.toml": '[project]\ndependencies = ["far"]\n',
        "uv.lock":
          '[[package]]\nname = "shop-kit"\nversion = "1.2"\nsource = { registry = "r" }\n[[package]]\nname = "far"\nversion = "2"\nsource = { registry = "r" }\n[[package]]\nname = "near"\nversion = "1"\nsource = { editable = "near" }\n',
      },
      ["parts/a/far 2", "shop-kit 1.2"],
    ],
    Poetry: [
      {
        "pyproject.toml":
          '[tool.poetry.dependencies]\npython = "^3.9"\nShop_Kit = { version = "^1" }\nnear = { path = "near" }\n',
        "poetry.lock": '[[package]]\nname = "shop-kit"\nversion = "1.2"\n',
      },
      ["shop-kit 1.2"],
    ],
    pylock: [
      {
        "pyproject.toml": PYPROJECT,
        "pylock.toml":
          '[[packages]]\nname = "shop-kit"\nversion = "1.2"\n[[packages]]\nname = "near"\ndirectory = { path = "near" }\n',
      },
      ["shop-kit 1.2"],
    ],
    npm: [
      {
        "package.json": json({ workspaces: ["parts/*"] }),
        "parts/a/package.json": PACKAGE,
        "parts/b/package.json": PACKAGE,
        "fixture/package.json": PACKAGE,
        "package-lock.json": json({
          packages: { "node_modules/shop": { version: "1.2.0" }, "parts/b/node_modules/shop": { version: "1.1.0" } },
        }),
      },
      ["parts/a/shop 1.2.0", "parts/b/shop 1.1.0"],
    ],
    pnpm: [
      {
        "package.json": PACKAGE,
        "pnpm-lock.yaml": "importers:\n  .:\n    dependencies:\n      shop:\n        version: 1.2.0(peer@3.0.0)\n",
      },
      ["shop 1.2.0"],
    ],
    "Yarn 1": [
      {
        "package.json": PACKAGE,
        "yarn.lock": '# v1\n\nshop@^0.1.0:\n  version "0.1.0"\n\n"shop@>=1 <2", shop@^1.0.0:\n  version "1.2.0"\n',
      },
      ["shop 1.2.0"],
    ],
    "a later Yarn": [
      { "package.json": PACKAGE, "yarn.lock": '"shop@npm:^1.0.0, shop@npm:^1.1.0":\n  version: 1.2.0\n' },
      ["shop 1.2.0"],
    ],
    "what is installed": [
      { "package.json": PACKAGE, "node_modules/shop/package.json": json({ version: "1.2.0" }) },
      ["shop 1.2.0"],
    ],
  };

  it.each(Object.entries(cases))("come from %s, however it is saved", async (_, [tree, expected]) => {
    expect(await found(tree)).toEqual(expected);
    const saved = Object.entries(tree).map(([path, text]) => [path, `\ufeff${text.replaceAll("\n", "\r\n")}`]);
    expect(await found(Object.fromEntries(saved))).toEqual(expected);
  });

  it("are not guessed from a lock file with a conflict", async () => {
    const tree = { "package.json": PACKAGE, "yarn.lock": "<<<<<<< ours\n" };
    expect(await problemOf(found(tree))).toContain("yarn.lock: this does not parse: it has a merge conflict.");
  });
});

describe("the command", () => {
  const release = (text) => ({ files: { "dist/index.d.ts": text } });
  const PAY = "export declare function pay(sum: number): void;\n";
  const SETTLE = `${PAY}/** @deprecated Use \`pay\` instead. */\nexport declare function settle(sum: number): void;\n`;
  const serve = () =>
    serveRegistry("shop", { "1.0.0": release(SETTLE), "1.1.0": release(SETTLE), "2.0.0": release(PAY) });
  const project = (dependencies) => ({
    "package.json": json({ dependencies }),
    "app.ts": 'import { settle } from "shop";\r\nsettle(1);\r\n',
  });

  it("starts with a table, goes on past a package that fails, and gives a patch that git takes", async () => {
    await serve();
    const folder = scratch(project({ gone: "1.0.0", shop: "1.0.0" }));
    const { status, stdout, stderr } = await changebook(["upgrade"], folder);
    expect([status, stderr]).toEqual([0, expect.stringContaining("[2/2] shop 1.0.0 → 2.0.0")]);
    expect(stdout).toMatch(
      /^2 upgrades\n {2}shop .* needs edits .*up to 1\.1\.0, no line is touched\n {2}gone .* could not tell/,
    );
    expect(stdout).toContain("npm install -E shop@2.0.0");

    const patch = await changebook(["upgrade", "--to", "shop@2.0.0", "--fix", "--dry-run"], folder);
    execFileSync("git", ["apply"], { cwd: folder, input: patch.stdout, stdio: "pipe" });
    expect(readFileSync(join(folder, "app.ts"), "utf8")).toBe('import { pay } from "shop";\r\npay(1);\r\n');

    const gated = await changebook(["upgrade", "--fail-on", "breaking", "--format", "json"], folder);
    expect(gated.status).toBe(2);
    expect(JSON.parse(gated.stdout).packages).toMatchObject([
      { package: "gone", error: expect.any(String) },
      { to: "2.0.0", hits: [] },
    ]);
  });

  it("takes both sides from the lock file's change, and passes its gate once the lines are mended", async () => {
    await serve();
    const { folder, commit } = repository();
    commit(project({ shop: "1.0.0" }), "before");
    commit(project({ shop: "2.0.0" }));
    const args = ["upgrade", "--since", "before", "--fail-on", "breaking", "--format", "markdown"];
    const { status, stdout } = await changebook(args, folder);
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(/\| `shop` +\| 1\.0\.0 → 2\.0\.0 \| needs edits.*`app\.ts:2`/s),
    ]);
    expect((await changebook([...args, "--fix"], folder)).status).toBe(0);
    expect((await changebook(["upgrade", "--since", "nowhere"], folder)).stderr).toContain("git knows no such commit");
  });
});
