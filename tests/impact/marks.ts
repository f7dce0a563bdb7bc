// A program says in comments what should be found: `hit RULE` on a line that surely meets a change, `maybe RULE` on one that may.
import { relative } from "node:path";
import { expect } from "vitest";
import { openCodebase } from "../../src/impact/index.ts";
import { compareReleases } from "../../src/notes/entries/comparison.ts";
import { scratch } from "../support/scratch.ts";

export async function search([before, after], tree, paths = ["."]) {
  const folder = scratch(tree);
  const warnings = [];
  const edition = (snapshot, version) => ({ version, snapshot, manifest: new Map() });
  const comparison = compareReleases("shop", edition(before, "1.0.0"), edition(after, "2.0.0"));
  const options = { log: (line) => warnings.push(line), show: (file) => relative(folder, file) };
  const codebase = await openCodebase(
    before,
    paths.map((path) => `${folder}/${path}`),
    options,
  );
  const impact = codebase.analyze(comparison, before, after);
  return { ...impact, warnings, folder };
}

export function marksIn(tree) {
  return Object.entries(tree).flatMap(([file, text]) =>
    text
      .split("\n")
      .flatMap((line, index) =>
        [...(/(?:#|\/\/) ((?:hit|maybe) .*)/.exec(line)?.[1].split(", ") ?? [])].map(
          (mark) => `${file}:${index + 1} ${mark}`,
        ),
      ),
  );
}

export function marksOf({ hits }) {
  return hits.map(({ file, line, certain, change }) => `${file}:${line} ${certain ? "hit" : "maybe"} ${change.rule}`);
}

/** The marked lines are found, and no other. */
export async function expectMarks(releases, tree, paths) {
  const impact = await search(releases, tree, paths);
  expect(impact.warnings).toEqual([]);
  expect([...new Set(marksOf(impact))].sort()).toEqual(marksIn(tree).sort());
  return impact;
}
