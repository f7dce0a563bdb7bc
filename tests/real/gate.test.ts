import { expect, test } from "vitest";
import { changebook } from "../support/cli.ts";
import { scratch } from "../support/scratch.ts";
import { tarball } from "../support/tarballs.ts";
import { wheel } from "../support/wheels.ts";

async function checked(before, after, cwd) {
  const { status, stdout } = await changebook(["check", before, after, "--format", "json"], cwd);
  const report = JSON.parse(stdout);
  return { status, ...report, breaks: report.entries.filter(({ severity }) => severity === "breaking") };
}

test("pulumi-kubernetes 4.17.0 needs a major bump for nine required inputs, each with its own fingerprint", async () => {
  const cwd = scratch({
    "content/pulumi-kubernetes/notes/4.17.0.md": "New schemas, and `HostAlias.ip` must be given.",
  });
  const { status, check, breaks } = await checked(
    ...["4.16.0", "4.17.0"].map((one) => wheel("pulumi-kubernetes", one)),
    cwd,
  );
  const count = (changes) => new Set(changes.map(({ fingerprint }) => fingerprint)).size;
  const changes = breaks.flatMap((entry) => entry.changes);
  expect([status, check.neededVersion, count(changes)]).toEqual([1, "5.0.0", 9]);
  expect(count(changes.filter(({ unannounced }) => unannounced))).toBe(8);
});

test("the changelog in commander's tarball names the breaks of 5.0.0", async () => {
  const { status, stdout } = await changebook(
    ["check", tarball("commander", "4.1.1"), tarball("commander", "5.0.0")],
    scratch(),
  );
  expect([status, stdout]).toEqual([0, expect.stringContaining("Each break is named in `CHANGELOG.md`")]);
});
