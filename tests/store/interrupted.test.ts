// A kill leaves the disk as it is between two system calls, so a copy made before each call stands for every kill.
import * as fs from "node:fs";
import { join } from "node:path";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { listPackages, openPackage } from "../../src/content/store/read.ts";
import { updatePackage } from "../../src/content/store/write.ts";
import { sdist, wheel } from "../support/archives.ts";
import { isolateEnvironment } from "../support/environment.ts";
import { readTree } from "../support/folders.ts";
import { patchAdding, workspace } from "../support/ingest.ts";
import { scratch, writeTree } from "../support/scratch.ts";

const hook = vi.hoisted(() => ({ write: undefined, read: undefined, isInside: false }));
vi.mock("node:fs", async (original) => {
  const real = await original();
  const watched = (kind, names) =>
    names.map((name) => [
      name,
      (...args) => {
        if (!hook.isInside) {
          hook.isInside = true;
          try {
            hook[kind]?.(name, String(args[0]));
          } finally {
            hook.isInside = false;
          }
        }
        return real[name](...args);
      },
    ]);
  const writers = watched("write", ["mkdirSync", "renameSync", "rmSync", "rmdirSync", "writeFileSync"]);
  const readers = watched("read", ["existsSync", "readdirSync", "readFileSync", "statSync"]);
  return { ...real, ...Object.fromEntries([...writers, ...readers]) };
});
isolateEnvironment();
afterEach(() => {
  Object.assign(hook, { write: undefined, read: undefined });
});

// The wheel replaces the sdist, so texts and fragments are dropped as well as added.
const SOURCES = {
  "shop-1.0.tar.gz": sdist("1.0"),
  "shop-1.0-to-1.1.patch": patchAdding("lend", "buy"),
  "a.whl": wheel("1.0", { "shop/__init__.py": "def buy(item):\n    pass\n", "shop/till.py": "def ring(): ...\n" }),
  "b.whl": wheel("0.9", { "shop/__init__.py": "def beg(): ...\n" }),
};
const [FIRST, LATER] = [Object.keys(SOURCES).slice(0, 2), Object.keys(SOURCES).slice(2)];

const apiOf = (stored) => stored.releases.map((release) => [release, stored.snapshot(release.version)]);
const wholeOf = (stored) => [
  apiOf(stored),
  stored.releases.map(({ version }) => [...stored.manifest(version).values()].map(stored.text)),
  stored.releases.map(({ version }) => stored.patches(version).map((edge) => edge.fragments())),
];
const listing = (content) => fs.readdirSync(content, { recursive: true }).sort();

let [old, next] = [];
beforeAll(async () => {
  [old, next] = [workspace(SOURCES), workspace(SOURCES)];
  expect((await old.run(FIRST)).errors).toEqual([]);
  expect((await next.run([...FIRST, ...LATER])).errors).toEqual([]);
});

function copyOfOld() {
  const copy = workspace(SOURCES);
  writeTree(copy.content, readTree(old.content));
  return copy;
}

test("an ingest that is killed at any step leaves the old content or the new, and the next tidies up", async () => {
  const { run, content } = copyOfOld();
  const states = new Map();
  hook.write = (_, path) => {
    const key = listing(content).join();
    if (!path.startsWith(content) || states.has(key)) return;
    states.set(key, join(scratch(), "content"));
    fs.cpSync(content, states.get(key), { recursive: true });
  };
  await run(LATER);
  hook.write = undefined;
  expect(states.size).toBeGreaterThan(25);
  const ends = [old, next].map(({ content }) => ({ content, whole: wholeOf(openPackage(content, "shop")) }));
  for (const state of states.values()) {
    const [stored] = listPackages(state);
    const end = ends[stored.releases.length - old.releases().length];
    expect(wholeOf(stored)).toEqual(end.whole);
    await updatePackage(state, { name: "shop" }, async () => {});
    expect([listing(state), readTree(state)]).toEqual([listing(end.content), readTree(end.content)]);
  }
});

test("a disk that fills at any step leaves the old content or the new, and says so", async () => {
  const ends = [old, next].map(({ content }) => wholeOf(openPackage(content, "shop")));
  let room = 0;
  for (let isFull = true; isFull; room++) {
    const { run, content } = copyOfOld();
    let used = 0;
    hook.write = (call, path) => {
      if (!path.startsWith(content) || !/^(write|rename)/.test(call) || used++ < room) return;
      throw Object.assign(new Error("no space left"), { code: "ENOSPC", syscall: "write" });
    };
    const { errors } = await run(LATER);
    hook.write = undefined;
    isFull = used > room;
    expect(errors).toEqual(isFull ? [expect.stringContaining("no space left")] : []);
    const stored = openPackage(content, "shop");
    const isNew = stored.releases.length > old.releases().length;
    expect(wholeOf(stored)).toEqual(ends[Number(isNew)]);
    if (!isNew) expect(readTree(content)).toEqual(readTree(old.content));
  }
  expect(room).toBeGreaterThan(10);
});

test("a reader gets the old API or the new, at whichever of its steps a commit gets how far", () => {
  const ends = [old, next].map(({ content }) => apiOf(openPackage(content, "shop")));
  const moves = [
    (folder) => {
      for (const name of ["api", "package.json"]) {
        fs.cpSync(join(next.content, "shop", name), join(folder, ".journal", name), { recursive: true });
      }
    },
    (folder) => fs.rmSync(join(folder, "api"), { recursive: true }),
    (folder) => fs.renameSync(join(folder, ".journal/api"), join(folder, "api")),
    (folder) => fs.renameSync(join(folder, ".journal/package.json"), join(folder, "package.json")),
  ];
  const committed = Object.entries(readTree(old.content)).filter(([path]) => /api|package/.test(path));
  for (const [done, meanwhile] of [
    [0, 2],
    [0, 4],
    [1, 2],
    [3, 1],
  ]) {
    for (let [step, reads] = [0, 1]; step < reads; step++) {
      const content = scratch(Object.fromEntries(committed));
      for (const move of moves.slice(0, done)) move(join(content, "shop"));
      reads = 0;
      hook.read = () => {
        if (reads++ === step) for (const move of moves.slice(done, done + meanwhile)) move(join(content, "shop"));
      };
      const stored = openPackage(content, "shop");
      hook.read = undefined;
      expect(apiOf(stored)).toEqual(ends[stored.releases.length - old.releases().length]);
    }
  }
});

test("an open package stays as it was, or says that a replaced release's files are gone", async () => {
  const { run, content } = copyOfOld();
  const stored = openPackage(content, "shop");
  await run(["b.whl"]);
  expect(wholeOf(stored)).toEqual(wholeOf(openPackage(old.content, "shop")));
  expect(stored.text("0".repeat(64))).toBeUndefined();
  await run(["a.whl"]);
  expect(() => wholeOf(stored)).toThrow(/an ingest changed it while it was being read/);
  expect(() => stored.patches("1.1")[0].fragments()).toThrow(/an ingest changed it/);
});
