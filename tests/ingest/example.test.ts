import { join, resolve } from "node:path";
import { expect, it } from "vitest";
import { changebook } from "../support/cli.ts";
import { readTree, scratchFolder } from "../support/folders.ts";

it("has the example's content as today's readers make it", async () => {
  const [root, content] = [resolve(import.meta.dirname, "../.."), scratchFolder()];
  const { status, stderr } = await changebook(["ingest", "--content", content], root);
  expect(status, stderr).toBe(0);
  const [made, committed] = [readTree(content), readTree(join(root, "content"))];
  const paths = [...new Set([...Object.keys(made), ...Object.keys(committed)])].filter(
    (path) => !/^(guides|[^/]+\/notes)\//.test(path),
  );
  const stale = paths.filter((path) => !made[path] || !committed[path]?.equals(made[path]));
  expect(stale, "Run `node scripts/changebook.js ingest --replace`.").toEqual([]);
});
