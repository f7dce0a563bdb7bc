import { readdirSync } from "node:fs";
import { hostname } from "node:os";
import { expect, test } from "vitest";
import { lock } from "../../src/system/lock.ts";
import { scratch } from "../support/scratch.ts";
import { problemOf } from "../support/sources.ts";

const HOST = encodeURIComponent(hostname());

test.runIf(process.platform === "linux")("a lock is broken whose holder's number went to another process", async () => {
  const folder = scratch({ [`.lock/${process.ppid}@id@${HOST}@1`]: "" });
  (await lock(folder))();
  expect(readdirSync(folder)).toEqual([]);
});

test("a stray file holds no lock, and the draft of a killed process is removed", async () => {
  const dead = `${2 ** 30}@id@${HOST}@1`;
  const folder = scratch({ ".lock/.DS_Store": "", [`.lock-${dead}/${dead}`]: "" });
  (await lock(folder))();
  expect(readdirSync(folder)).toEqual([]);
});

test("another machine's lock is left, and named", async () => {
  expect(await problemOf(lock(scratch({ ".lock/1@id@elsewhere": "" })))).toMatch(/\.lock: .*another machine/);
});
