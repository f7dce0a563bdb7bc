import { join } from "node:path";
import { expect, it } from "vitest";
import { openPackage } from "../../src/content/store/read.ts";
import { loadComparison } from "../../src/notes/entries/stored.ts";
import { changebook } from "../support/cli.ts";
import { readTree } from "../support/folders.ts";
import { changesOf } from "../support/python.ts";
import { scratch, under, writeTree } from "../support/scratch.ts";
import { gitDiff } from "./damage.ts";

const release = (version, code) =>
  under(version, { "pyproject.toml": `[project]\nname = "shop"\nversion = "${version}"\n`, "shop/__init__.py": code });

function project() {
  const folder = scratch({
    ...release("1.0", "def pay(amount, tip=0): ...\n"),
    ...release("1.1", "def pay(amount): ...\n"),
  });
  writeTree(folder, {
    "change.patch": Buffer.from(`\ufeff${gitDiff(folder, "1.0", "1.1").replaceAll("\n", "\r\n")}`, "utf16le"),
  });
  return folder;
}

it("stores the same bytes whichever comes first, and lets the release itself take over", async () => {
  const folder = project();
  const ingest = async (content, ...sources) => {
    for (const source of sources)
      expect((await changebook(["ingest", source, "--content", content], folder)).status).toBe(0);
    const stored = openPackage(join(folder, content), "shop");
    const notes = loadComparison(stored, "1.1");
    expect(changesOf(notes).map(({ subject, severity }) => `${severity} ${subject}`)).toEqual([
      "breaking shop.pay.tip",
    ]);
    return [stored.extent("1.1"), notes.coverage.complete];
  };
  expect(await ingest("one", "change.patch")).toEqual(["none", false]);
  expect(await ingest("one", "1.0")).toEqual(["whole", false]);
  await ingest("two", "1.0", "change.patch", "change.patch");
  expect(readTree(join(folder, "two"))).toEqual(readTree(join(folder, "one")));
  expect(await ingest("one", "1.1")).toEqual(["whole", true]);
}, 120_000);

it("refuses what is no diff, and names the options that a bare patch needs", async () => {
  const folder = scratch({
    "note.txt": "Dear all,\n- hello\n",
    "bare.diff": "--- a/x.c\n+++ b/x.c\n@@ -1 +1 @@\n-a\n+b\n",
  });
  expect(await changebook(["diff", "note.txt"], folder)).toMatchObject({ status: 2, stdout: "" });
  const report = JSON.parse((await changebook(["diff", "bare.diff", "--format", "json"], folder)).stdout);
  expect(report).toMatchObject({ from: null, to: null, entries: [], coverage: { complete: false, filesSeen: 1 } });
  expect((await changebook(["ingest", "bare.diff"], folder)).stderr).toContain(
    "--package NAME and --from VERSION and --release VERSION",
  );
}, 60_000);
