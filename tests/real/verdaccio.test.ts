import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { openPackage } from "../../src/content/store/read.ts";
import { changebook } from "../support/cli.ts";
import { isolateEnvironment } from "../support/environment.ts";
import { readTree } from "../support/folders.ts";
import { freePort } from "../support/index-server.ts";
import { allTextIn, scratch } from "../support/scratch.ts";
import { tarball } from "../support/tarballs.ts";

const SERVER = resolve(".cache/verdaccio");
const SCOPED = "@types/ms";
const RELEASES = [
  ["commander", "11.1.0"],
  ["commander", "12.0.0-1"],
  ["commander", "12.0.0"],
  [SCOPED, "0.7.34"],
];

let tarballs: string[];
let server: ChildProcess | undefined;
let [host, token] = ["", ""];

isolateEnvironment();

beforeAll(async () => {
  const program = join(SERVER, "node_modules/verdaccio/bin/verdaccio");
  if (!existsSync(program)) {
    const options = ["--prefix", SERVER, "--ignore-scripts", "--no-audit", "--no-fund"];
    execFileSync("npm", ["install", ...options, "verdaccio@6.5.2"], { stdio: "inherit" });
  }
  tarballs = RELEASES.map(([name, version]) => tarball(name, version));

  host = `127.0.0.1:${await freePort()}`;
  // With no uplink, it asks no other registry for what it lacks.
  const config = {
    storage: "storage",
    auth: { htpasswd: { file: "htpasswd" } },
    uplinks: {},
    packages: { "**": { access: "$authenticated", publish: "$authenticated", unpublish: "$authenticated" } },
    web: { enable: false },
  };
  const htpasswd = `me:{SHA}${createHash("sha1").update("s3cret").digest("base64")}\n`;
  const home = scratch({ "config.yaml": JSON.stringify(config), htpasswd });
  server = spawn(process.execPath, [program, "--config", join(home, "config.yaml"), "--listen", host], {
    stdio: "ignore",
  });
  await vi.waitFor(() => fetch(`http://${host}/-/ping`), { timeout: 60_000, interval: 200 });
  const login = await fetch(`http://${host}/-/user/org.couchdb.user:me`, {
    method: "PUT",
    headers: { "content-type": "application/json", authorization: `Basic ${btoa("me:s3cret")}` },
    body: JSON.stringify({ name: "me", password: "s3cret" }),
  });
  ({ token } = await login.json());
  for (const file of tarballs) await npm("publish", file, "--ignore-scripts", "--provenance=false", "--tag", "stored");
  await npm("deprecate", "commander@11.1.0", "Move to 12.");
});

afterAll(() => server?.kill());

function npmrc(secret = token) {
  return join(scratch({ npmrc: `registry=http://${host}/\n//${host}/:_authToken=${secret}\n` }), "npmrc");
}

/** npm itself, with none of the user's settings, so that it can reach only this server. */
function npm(...args) {
  const folder = scratch({ "package.json": "{}" });
  const settings = ["--userconfig", npmrc(), "--globalconfig", join(folder, "none"), "--cache", join(folder, "cache")];
  const command = [...args, ...settings, "--registry", `http://${host}/`, "--no-update-notifier"];
  return promisify(execFile)("npm", command, { cwd: folder, env: { PATH: process.env.PATH, HOME: folder } });
}

function signIn(secret = token) {
  vi.stubEnv("npm_config_offline", undefined);
  vi.stubEnv("npm_config_userconfig", npmrc(secret));
}

test("releases from Verdaccio are stored as the same tarballs on disk are, with dates and deprecations", async () => {
  signIn();
  const folder = scratch();
  const sources = ["npm:commander", `npm:${SCOPED}@^0.7`, "--pre"];
  const first = await changebook(["ingest", ...sources], folder);
  expect(first.status, first.stderr).toBe(0);
  expect(first.stdout).toBe(`${SCOPED}: added 0.7.34\ncommander: added 11.1.0, 12.0.0-1, 12.0.0\n`);
  const second = await changebook(["ingest", "npm:commander@^12"], folder);
  expect(second).toEqual({ status: 0, stdout: "commander: nothing new; 12.0.0 already stored\n", stderr: "" });

  const [oldest] = openPackage(join(folder, "content"), "commander").releases;
  expect(oldest).toMatchObject({ deprecated: "Move to 12.", date: expect.stringMatching(/^\d{4}-\d\d-\d\d$/) });
  await changebook(["ingest", ...tarballs, "--content", "local"], folder);
  expect(readTree(join(folder, "content/commander/api"))).toEqual(readTree(join(folder, "local/commander/api")));
  expect(first.stderr + allTextIn(folder) + allTextIn(process.env.CHANGEBOOK_CACHE)).not.toContain(token);
});

test("diff reads two releases from Verdaccio", async () => {
  signIn();
  const { stdout } = await changebook(["diff", "npm:commander@11.1.0", "npm:commander@12.0.0"], scratch());
  expect(stdout).toContain("The package now needs Node `>=18`, which drops 16 and 17");
});

test.each([
  [undefined, "npm:not-here", "it is not on"],
  ["wrong", "npm:commander", "Log in with npm login"],
])("with the token %s, %s is a clear problem", async (secret, source, message) => {
  signIn(secret);
  const { status, stderr } = await changebook(["ingest", source], scratch());
  expect(status).toBe(2);
  expect(stderr).toContain(message);
});
