import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { changebook } from "../support/cli.ts";
import { isolateEnvironment } from "../support/environment.ts";
import { readTree } from "../support/folders.ts";
import { freePort } from "../support/index-server.ts";
import { allTextIn, scratch } from "../support/scratch.ts";

const VERSIONS = ["7.1.2", "8.0.0", "8.1.7"];
const SERVER = resolve(".cache/pypiserver");
const PACKAGES = resolve(".cache/packages");

let wheels = "";
let server: ChildProcess | undefined;
let host = "";

isolateEnvironment();

beforeAll(async () => {
  const pip = (...args) => execFileSync("python3", ["-m", "pip", "--quiet", ...args], { stdio: "inherit" });
  if (!existsSync(join(SERVER, "pypiserver"))) pip("install", "--target", SERVER, "pypiserver[passlib]==2.4.3");
  wheels = scratch();
  for (const version of VERSIONS) {
    const find = () => existsSync(PACKAGES) && readdirSync(PACKAGES).find((f) => f.startsWith(`click-${version}-`));
    if (!find()) pip("download", "--no-deps", "--only-binary", ":all:", "--dest", PACKAGES, `click==${version}`);
    copyFileSync(join(PACKAGES, find()), join(wheels, find()));
  }

  const passwords = scratch({ htpasswd: `me:{SHA}${createHash("sha1").update("s3cret").digest("base64")}\n` });
  const port = await freePort();
  host = `127.0.0.1:${port}`;
  // Without --disable-fallback it would redirect to the public index for what it lacks.
  const options = ["--disable-fallback", "-a", "download,list", "-P", join(passwords, "htpasswd")];
  server = spawn("python3", ["-m", "pypiserver", "run", "-i", "127.0.0.1", "-p", port, ...options, wheels], {
    env: { ...process.env, PYTHONPATH: SERVER },
    stdio: "ignore",
  });
  await vi.waitFor(() => fetch(`http://${host}/health`), { timeout: 30_000, interval: 200 });
});

afterAll(() => server?.kill());

function signIn(password) {
  const config = `[global]\nindex-url = http://me:${password}@${host}/simple\n`;
  vi.stubEnv("PIP_INDEX_URL", undefined);
  vi.stubEnv("PIP_CONFIG_FILE", join(scratch({ "pip.conf": config }), "pip.conf"));
  // The machine's own pip.conf is still read, and may name further indexes.
  vi.stubEnv("PIP_EXTRA_INDEX_URL", pathToFileURL(scratch()).href);
}

test("releases from pypiserver are stored as the same wheels on disk are", async () => {
  signIn("s3cret");
  const folder = scratch();
  const first = await changebook(["ingest", "pypi:Click"], folder);
  expect(first).toMatchObject({ status: 0, stdout: `click: added ${VERSIONS.join(", ")}\n` });
  const second = await changebook(["ingest", "pypi:click@>=8"], folder);
  expect(second).toEqual({ status: 0, stdout: "click: nothing new; 2 releases already stored\n", stderr: "" });

  await changebook(["ingest", wheels, "--content", "local"], folder);
  expect(readTree(join(folder, "content"))).toEqual(readTree(join(folder, "local")));
  expect(first.stderr + allTextIn(folder) + allTextIn(process.env.CHANGEBOOK_CACHE)).not.toContain("s3cret");
});

test("diff reads two releases from pypiserver", async () => {
  signIn("s3cret");
  const { stdout } = await changebook(["diff", "pypi:click@8.0.0", "pypi:click@8.1.7", "--format", "json"]);
  expect(JSON.parse(stdout)).toMatchObject({ package: "click", from: "8.0.0", to: "8.1.7", breaking: true });
  expect(stdout).toContain("click.get_terminal_size");
});

test.each([
  ["s3cret", "pypi:not-here", "there is no such package"],
  ["wrong", "pypi:click", "Check the user and password"],
])("with the password %s, %s is a clear problem", async (password, source, message) => {
  signIn(password);
  const { status, stderr } = await changebook(["ingest", source], scratch());
  expect(status).toBe(2);
  expect(stderr).toContain(message);
});
