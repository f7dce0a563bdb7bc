// The workflow that `init` writes: checked by actionlint, and its own scripts run in a fresh clone.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { parse } from "yaml";
import { changebook } from "../support/cli.ts";
import { repository } from "../support/git.ts";
import { condaProgram, ltsEnvironment, shell } from "../support/programs.ts";
import { scratch, under } from "../support/scratch.ts";

const PLACE = "sdks: #1/it's $(shop)";
const FILE = ".github/workflows/changebook.yml";
const release = (version, code) =>
  under(PLACE, { "pyproject.toml": `[project]\nname = "shop"\nversion = "${version}"\n`, "shop/__init__.py": code });

const mine = repository();
const github = join(scratch(), "shop.git");

beforeAll(async () => {
  mine.commit({ ...release("1.0.0", "def buy(): ...\n"), ".gitignore": "*.tgz\n*.gz\n" }, "v1.0.0");
  expect(await changebook(["init"], join(mine.folder, PLACE))).toMatchObject({ status: 0 });
  mine.commit(release("2.0.0", "def buy(item): ...\n"), "v2.0.0");
  mine.run(["clone", "-q", "--bare", ".", github]);
});

/** Stands in for GitHub: a checkout, the outputs of configure-pages, and each `run` step of the build job. */
async function runJob(temp, basePath, skipped = []) {
  const workspace = join(scratch(), "shop");
  execFileSync("git", ["clone", "-q", github, workspace]);
  const { steps, defaults } = parse(readFileSync(join(workspace, FILE), "utf8")).jobs.build;
  const outputs = { origin: "https://acme.example", base_path: basePath };
  const filled = (text) => text.replace(/\$\{\{ steps\.pages\.outputs\.(\w+) }}/, (_, name) => outputs[name]);
  const runner = { RUNNER_TEMP: temp, GITHUB_WORKSPACE: workspace, GITHUB_PATH: join(temp, "path") };
  const base = { ...(await ltsEnvironment()), ...runner, CHANGEBOOK_CACHE: scratch() };
  const results = {};
  for (const step of steps.filter(({ run, name }) => run && !skipped.includes(name))) {
    const added = existsSync(runner.GITHUB_PATH) ? readFileSync(runner.GITHUB_PATH, "utf8").trim().split("\n") : [];
    const own = Object.fromEntries(Object.entries(step.env ?? {}).map(([name, text]) => [name, filled(text)]));
    const env = { ...base, ...own, PATH: [...added, base.PATH].join(delimiter) };
    results[step.name] = await shell(step.run, join(workspace, defaults.run["working-directory"]), env);
    if (!step["continue-on-error"]) expect(results[step.name].status, results[step.name].output).toBe(0);
  }
  return results;
}

const pushed = () =>
  execFileSync("git", ["-C", github, "log", "--format=%s", "--name-only", "-1"], { encoding: "utf8" });

test("passes actionlint, with shellcheck on its scripts", async () => {
  const actionlint = await condaProgram("actionlint", "bin/actionlint", ["actionlint", "shellcheck"]);
  const env = { ...process.env, PATH: `${dirname(actionlint)}${delimiter}${process.env.PATH}` };
  expect(await shell(`actionlint ${FILE}`, mine.folder, env)).toEqual({ status: 0, output: "" });

  const docs = readFileSync(join(import.meta.dirname, "../../docs/hosting.md"), "utf8");
  const [, matrix] = /```yaml\n(on: workflow_dispatch.*?)```/s.exec(docs);
  expect(await shell("actionlint matrix.yml", scratch({ "matrix.yml": matrix }), env)).toEqual({
    status: 0,
    output: "",
  });
});

test("installs changebook, ingests, commits and builds; then keeps going past a bad release and a refused push", async () => {
  const temp = scratch();
  const first = await runJob(temp, "/shop");
  expect(first["Ingest new releases"]).toMatchObject({
    status: 0,
    output: expect.stringMatching(/added 1.0.0, 2.0.0/),
  });
  expect(pushed()).toMatch(/^Ingest new releases\n.*content\/shop\/files\/.*\.gz\n/s);
  const page = (version) => readFileSync(join(temp, "site/shop/releases", version, "index.html"), "utf8");
  expect(page("2.0.0")).toContain('href="https://acme.example/shop/shop/releases/2.0.0/"');

  const idle = await runJob(temp, "/shop", ["Install changebook", "Build"]);
  expect(idle["Ingest new releases"].output).toMatch(/nothing new; 2 releases already stored/);
  expect(idle["Commit them"].output).toBe("");

  mine.commit(release("3.0.0", "def sell(): ...\n"), "v3.0.0");
  mine.run(["rm", "-rq", "--", `:(literal)${PLACE}`]);
  mine.commit({}, "v4.0.0");
  mine.run(["push", "-q", "--tags", github]);
  writeFileSync(join(github, "hooks/update"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  const last = await runJob(temp, "", ["Install changebook"]);
  expect(last["Ingest new releases"]).toMatchObject({ status: 2, output: expect.stringMatching(/added 3.0.0/) });
  expect(last["Commit them"].output).toContain("::warning::");
  expect(page("3.0.0")).toContain('href="https://acme.example/shop/releases/3.0.0/"');
});
