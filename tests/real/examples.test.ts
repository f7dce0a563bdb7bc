// Runs each command that the docs and help texts show, in a copy of a project that has the files they name.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createTwoFilesPatch } from "diff";
import { beforeAll, expect, test } from "vitest";
import { KILN, storePackage } from "../site/content.ts";
import { CHANGEBOOK, changebook } from "../support/cli.ts";
import { repository } from "../support/git.ts";
import { scratch, under, writeTree } from "../support/scratch.ts";
import { commandsInPage, shownCommands } from "../support/shown.ts";

const example = (path) => readFileSync(join("examples", path));
const code = (parameters) => `class Client:\n    def __init__(self${parameters}): ...\n`;
const project = (version, parameters) => ({
  "pyproject.toml": `[project]\nname = "shop"\nversion = "${version}"\n`,
  "shop/__init__.py": code(parameters),
});
const PATCH = createTwoFilesPatch("a/shop/__init__.py", "b/shop/__init__.py", code(""), code(", retries=0"));

const git = repository();
const [newcomer, library] = [scratch(), scratch()];
const README = commandsInPage("README.md").slice(1, 5);

/** A stand-in for the remotes of the examples, and no way for git to reach any other. */
const ENVIRONMENT = {
  ...process.env,
  GIT_ALLOW_PROTOCOL: "file",
  GIT_CONFIG_COUNT: "2",
  GIT_CONFIG_KEY_0: `url.file://${git.folder}.insteadOf`,
  GIT_CONFIG_VALUE_0: "https://example.com/org/repo.git",
  GIT_CONFIG_KEY_1: `url.file://${git.folder}.insteadOf`,
  GIT_CONFIG_VALUE_1: "git@example.com:org/repo.git",
};

/** A server passes once its first page is there. A gate may fail: that is a result. */
async function run(args, cwd) {
  const serves = ["dev", "preview"].includes(args[0]);
  const child = spawn(process.execPath, [CHANGEBOOK, ...args, ...(serves ? ["--port", "0"] : [])], {
    cwd,
    env: ENVIRONMENT,
  });
  child.stdin.on("error", () => {}).end(PATCH);
  let output = "";
  let page: Promise<string> | undefined;
  const hear = (chunk) => {
    output += chunk;
    const url = serves && /at (http:\/\/127\.0\.0\.1\S+)\n/.exec(output)?.[1];
    if (!url) return;
    page ??= fetch(url)
      .then(
        (response) => (response.ok ? response.text() : ""),
        () => "",
      )
      .finally(() => child.kill());
  };
  child.stdout.on("data", hear);
  child.stderr.on("data", hear);
  const [status] = await once(child, "close");
  const isGate = args[0] === "check" || args.includes("--fail-on");
  return { passed: serves ? Boolean(await page) : status === 0 || (isGate && status === 1), output, page: await page };
}

beforeAll(async () => {
  const release = (version, parameters, crd) => ({
    ...project(version, parameters),
    "requirements.txt": "httpx==0.27.2\n",
    ...under("sdk", project(version, parameters)),
    ...under("sdk/python", project(version, parameters)),
    "config/crd/parcels.yaml": example(`acme-parcels-operator/${crd}.yaml`),
  });
  git.commit(release("1.1.0", "", "0.1.0"), "v1.1.0");
  git.commit(release("1.2.0", ", retries=0", "0.2.0"), "v1.2.0");
  git.run(["tag", "sdk/v4.0.0"]);
  git.run(["update-ref", "refs/remotes/origin/main", "HEAD"]);
  writeTree(git.folder, {
    ...project("2.0.0", ", token"),
    "changebook.config.yaml": "packages:\n  - source: git:.@v*\n",
    "old/openapi.yaml": example("acme-parcels-api/1.0.0.yaml"),
    "new/openapi.yaml": example("acme-parcels-api/2.0.0.yaml"),
    "src/app.py": "import httpx\n\nhttpx.Client(proxies={})\n",
    "tests/test_app.py": "import app\n",
    "change.patch": PATCH,
    "fix.patch": PATCH,
    "page.html": `<!doctype html><pre>${PATCH}</pre>`,
    "saved-pages/2.1.0-to-2.2.0.patch": example("acme-parcels/2.1.0-to-2.2.0.patch"),
  });
  cpSync("examples/acme-parcels-api", join(git.folder, "examples/acme-parcels-api"), { recursive: true });
  await storePackage(join(git.folder, "content"), "kiln", { "1.0.0": KILN["1.0.0"] });
  cpSync("content/acme-parcels", join(library, "acme-parcels"), { recursive: true });
  const real = ["pypi:click@8.1.8", "pypi:click@8.2.0", "pypi:httpx@0.28.0"];
  expect(await changebook(["ingest", ...real, "--content", library], scratch())).toMatchObject({ status: 0 });
});

test("the README's commands, in an empty folder, give a site for a real package", async () => {
  expect(README.map(({ args }) => args[0])).toEqual(["init", "ingest", "build", "preview"]);
  let last: Awaited<ReturnType<typeof run>>;
  for (const { args } of README) {
    last = await run(args, newcomer);
    expect(last.passed, last.output).toBe(true);
  }
  expect(last.page).toMatch(/\d+ releases/);
});

const others = shownCommands().filter(({ line }) => !README.some((ran) => ran.line === line));

test.concurrent.for(others)("$where: $line", async ({ args }, { expect, skip }) => {
  skip(
    args.some((word) => word.includes("$")),
    "It takes a variable of the user's.",
  );
  const folder = scratch();
  cpSync(git.folder, folder, { recursive: true });
  if (args[0] === "history" || args[0] === "remove") cpSync(library, join(folder, "content"), { recursive: true });
  for (const part of args[0] === "merge" ? args.slice(1, 3) : [])
    cpSync(join(git.folder, "content"), join(folder, part), { recursive: true });
  if (args[0] === "preview") cpSync(join(newcomer, "dist"), join(folder, "public"), { recursive: true });
  const { passed, output } = await run(args, folder);
  const missing = /^error: (.+): there is no such file/m.exec(output)?.[1];
  skip(args.includes(missing) && !existsSync(join(folder, missing)), `This test has no stand-in for ${missing}.`);
  expect(passed, output).toBe(true);
});
