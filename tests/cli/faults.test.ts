import { expect, test } from "vitest";
import { project, wheel } from "../support/archives.ts";
import { changebook } from "../support/cli.ts";
import { isolateEnvironment } from "../support/environment.ts";
import { readTree } from "../support/folders.ts";
import { workspace } from "../support/ingest.ts";
import { scratch } from "../support/scratch.ts";

isolateEnvironment();

test("ingests in several processes at once give the bytes of one", async () => {
  const wheels = Object.fromEntries(
    [1, 2, 3].map((major) => [`${major}.whl`, wheel(`${major}.0`, { "shop/__init__.py": `def f${major}(): ...\n` })]),
  );
  const [single, shared] = [workspace(wheels), workspace(wheels)];
  await single.run(Object.keys(wheels));
  const runs = await Promise.all(Object.keys(wheels).map((name) => changebook(["ingest", name], shared.folder)));
  expect(runs.map(({ status }) => status)).toEqual([0, 0, 0]);
  expect(readTree(shared.content)).toEqual(readTree(single.content));
});

test.each(["ingest other.whl", "merge elsewhere", "build", "dev", "history shop.buy", "init ."])(
  "%s refuses content in a newer format, and changes nothing",
  async (command) => {
    const folder = scratch({
      ...project("2.0"),
      "other.whl": wheel("1.0", undefined, "other"),
      "content/shop/package.json": '{"format":99}',
      "content/shop/.draft/unknown": "",
    });
    const before = readTree(folder);
    const { status, stderr } = await changebook(command.split(" "), folder);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/content format 99.*\n.*Upgrade changebook/)]);
    expect(readTree(folder)).toEqual(before);
  },
);

test("a password in a mistyped source or option is not printed", async () => {
  const url = "https://me:s3cret@127.0.0.1:9/shop";
  const sources = [`git+${url}@v1`, `pypi:shop @ ${url}`, `git:${url.replace("me:", "me:a ")}@v1`];
  const { stderr } = await changebook(["ingest", ...sources], scratch());
  expect(stderr.match(/^error/gm)).toHaveLength(3);
  expect(stderr + (await changebook(["ingest", `--index-url=${url}`])).stderr).not.toContain("s3cret");
});
