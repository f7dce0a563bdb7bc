// A kill leaves the disk as it is between two system calls, so looking before each call stands for every kill.
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { passedLimits } from "../../src/site/host/limits.ts";
import { publish } from "../../src/site/host/output.ts";
import { readTree } from "../support/folders.ts";
import { scratch, writeTree } from "../support/scratch.ts";

const hook = vi.hoisted(() => ({ before: undefined, refusesRenames: false }));
vi.mock("node:fs", async (original) => {
  const real = await original();
  const writers = ["cpSync", "linkSync", "mkdirSync", "renameSync", "rmSync", "rmdirSync", "writeFileSync"];
  const watched =
    (name) =>
    (...args) => {
      hook.before?.(name);
      return real[name](...args);
    };
  return { ...real, ...Object.fromEntries(writers.map((name) => [name, watched(name)])) };
});
vi.mock("node:child_process", async (original) => {
  const real = await original();
  return { ...real, spawnSync: (...args) => (hook.refusesRenames ? {} : real.spawnSync(...args)) };
});
afterEach(() => {
  Object.assign(hook, { before: undefined, refusesRenames: false });
  vi.restoreAllMocks();
});

const OLD = { "index.html": "1", "gone/index.html": "1", "both/index.html": "1" };
const NEW = { "index.html": "2", "came/index.html": "2", "both/index.html": "2" };
const MINE = { CNAME: "docs.example", ".git/HEAD": "main", "gone/mine.png": "png" };

function state(out) {
  const { ".changebook-site.json": _, ...files } = readTree(out);
  return Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, String(bytes)]));
}

async function oldSite() {
  const out = join(scratch(), "dist");
  await publish(scratch(OLD), out, "/");
  writeTree(out, MINE);
  return out;
}

test("at every step the folder holds the old site or the new, with the user's files", async () => {
  const [out, built, seen] = [await oldSite(), scratch(NEW), new Set()];
  hook.before = () => seen.add(JSON.stringify(state(out)));
  await publish(built, out, "/");
  expect([...seen].map((text) => JSON.parse(text))).toEqual([
    { ...OLD, ...MINE },
    { ...NEW, ...MINE },
  ]);
  expect(fs.readdirSync(dirname(out))).toEqual(["dist"]);
});

test("a disk that fills at any step leaves the old site, says so, and keeps no leftovers", async () => {
  const out = await oldSite();
  let room = 0;
  for (let isFull = true; isFull; room++) {
    const built = scratch(NEW);
    let used = 0;
    hook.before = (call) => {
      if (!call.startsWith("rm") && used++ >= room) throw Object.assign(new Error("no space left"), { code: "ENOSPC" });
    };
    const error = await publish(built, out, "/").then(
      () => undefined,
      (error) => error,
    );
    hook.before = undefined;
    isFull = error !== undefined;
    if (isFull) expect(error).toMatchObject({ name: "Problem", message: expect.stringContaining("no space left") });
    expect(state(out)).toEqual({ ...(isFull ? OLD : NEW), ...MINE });
    expect(fs.readdirSync(dirname(out))).toEqual(["dist"]);
  }
  expect(room).toBeGreaterThan(8);
});

test("a machine that stopped between the two renames loses none of the user's files", async () => {
  const out = await oldSite();
  const work = join(dirname(out), ".dist.changebook-stage");
  writeTree(join(work, "new"), NEW);
  fs.renameSync(out, join(work, "old"));
  await publish(scratch(NEW), out, "/");
  expect([state(out), fs.readdirSync(dirname(out))]).toEqual([{ ...NEW, ...MINE }, ["dist"]]);
});

test("links, empty folders and the folder's mode last, and a link to the folder stays one", async () => {
  const out = await oldSite();
  const link = join(scratch(), "public");
  fs.symlinkSync(out, link);
  fs.symlinkSync("CNAME", join(out, "alias"));
  fs.mkdirSync(join(out, ".git", "refs"));
  fs.chmodSync(out, 0o750);
  await publish(scratch(NEW), link, "/");
  expect([fs.readlinkSync(link), fs.readlinkSync(join(out, "alias"))]).toEqual([out, "CNAME"]);
  expect([fs.readdirSync(join(out, ".git")), fs.statSync(out).mode & 0o777]).toEqual([["HEAD", "refs"], 0o750]);
  expect(state(out)).toMatchObject(NEW);

  fs.symlinkSync(scratch(), join(out, "elsewhere"));
  await expect(publish(scratch({ "elsewhere/index.html": "3" }), out, "/")).rejects.toThrow(/in the way/);
});

test.each(["the working folder", "refused a rename"])("a folder that is %s is filled in place", async (how) => {
  const out = await oldSite();
  const { ino } = fs.statSync(out);
  if (how === "the working folder") vi.spyOn(process, "cwd").mockReturnValue(out);
  else hook.refusesRenames = true;
  await publish(scratch(NEW), out, "/");
  expect([state(out), fs.statSync(out).ino]).toEqual([{ ...NEW, ...MINE }, ino]);
  expect(fs.readdirSync(dirname(out))).toEqual(["dist"]);
});

test("each host's limit is named once it is passed, and not at it", () => {
  const files = (count, bytes) => Array.from({ length: count }, (_, index) => ({ path: `a/${index}`, bytes }));
  expect(passedLimits(files(20_000, 50_000))).toEqual([]);
  expect(passedLimits(files(1, 25 * 2 ** 20))).toEqual([]);
  expect(passedLimits(files(20_001, 50_000)).join("\n")).toMatch(
    /^.*1,001 MB.*GitHub.*\n.*20,001 files.*Cloudflare.*$/,
  );
  expect(passedLimits(files(2, 25 * 2 ** 20 + 1))).toEqual([expect.stringMatching(/^a\/0 takes 26 MiB.*Cloudflare/)]);
  expect(passedLimits(files(54_000, 1)).join()).not.toMatch(/Netlify/);
  expect(passedLimits(files(54_001, 1)).join()).toMatch(/a\/ holds 54,001 files, and Netlify/);
});
