import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { judgeChanges } from "../../src/compare/findings.ts";
import { edgeBetween } from "../../src/compare/match.ts";
import { RULES } from "../../src/compare/rules/index.ts";
import { computeDigest } from "../../src/content/store/manifest.ts";
import { openPackage } from "../../src/content/store/read.ts";
import { updatePackage } from "../../src/content/store/write.ts";
import { worstOf } from "../../src/model/change.ts";
import { compareReleases } from "../../src/notes/entries/comparison.ts";
import { renderReport } from "../../src/report/index.ts";
import { readTree, scratchFolder } from "../support/folders.ts";
import { changesOf, compared, editionOf } from "../support/python.ts";
import { RULE_FIXTURES } from "../support/rule-fixtures.ts";
import { randomPackage } from "./packages.ts";

const fixtures = RULE_FIXTURES.map((fixture) => [fixture.old, fixture.new]);

/** Checks a property of the rule fixtures and of seeded random pairs. */
function forPairs(check) {
  return () =>
    fc.assert(fc.asyncProperty(randomPackage, randomPackage, check), {
      seed: 1,
      numRuns: fixtures.length + 40,
      examples: fixtures,
    });
}

function subjects(comparison, topic) {
  const ids = RULES.filter((rule) => rule.topic === topic).map(({ id }) => id);
  const also = topic === "added" ? "twin-added" : "symbol-unlisted";
  return changesOf(comparison)
    .flatMap(({ rule, subject }) => (ids.includes(rule) || rule === also ? subject : []))
    .sort();
}

describe("any two releases", () => {
  it(
    "give nothing against themselves",
    forPairs(async (before, after) => {
      expect((await compared(before, before)).entries).toEqual([]);
      expect((await compared(after, after)).entries).toEqual([]);
    }),
  );

  it(
    "have as additions one way the removals of the other",
    forPairs(async (before, after) => {
      const [forward, backward] = [await compared(before, after), await compared(after, before)];
      // A move leaves a way from the old path to the new, but none back, so undoing it is a rename.
      fc.pre(!changesOf(forward).some(({ rule }) => rule === "symbol-moved"));
      expect(subjects(forward, "added")).toEqual(subjects(backward, "removed"));
      expect(subjects(forward, "removed")).toEqual(subjects(backward, "added"));
    }),
  );

  it(
    "lose no change in grouping, and repeat none",
    forPairs(async (before, after) => {
      const [old, next] = [await editionOf(before), await editionOf(after)];
      const comparison = compareReleases("shop", old, next);
      const found = judgeChanges(edgeBetween(old.snapshot, next.snapshot)).map(
        ({ rule, delta, severity }) => `${rule.id} ${delta.subject} ${severity}`,
      );
      expect(
        changesOf(comparison)
          // A change in a shared schema is listed again under each operation that it reaches.
          .filter(({ subject }) => !/^[A-Z]+ \/\S* /.test(subject) || found.some((one) => one.includes(` ${subject} `)))
          .map(({ rule, subject, severity }) => `${rule} ${subject} ${severity}`)
          .sort(),
      ).toEqual(found.sort());
      for (const { severity, items } of comparison.entries) {
        for (const item of items) expect(worstOf(item.changes.map((change) => change.severity))).toBe(severity);
      }
      expect(new Set(comparison.entries.map(({ id }) => id)).size).toBe(comparison.entries.length);
    }),
  );
});

describe("stored releases", () => {
  async function stored(editions) {
    const content = scratchFolder();
    for (const { version, snapshot, files, manifest } of editions) {
      await updatePackage(content, { name: "shop", language: snapshot.language }, async (draft) =>
        draft.put({ version, form: "folder", digest: computeDigest(manifest) }, snapshot, files, { keepTexts: true }),
      );
    }
    return content;
  }

  it("have the same bytes in any order of ingest", async () => {
    const order = fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 });
    const property = fc.asyncProperty(randomPackage, randomPackage, randomPackage, order, async (a, b, c, indexes) => {
      const editions = await Promise.all([a, b, a, c, c].map((tree, index) => editionOf(tree, `1.${index * 4}`)));
      expect(readTree(await stored(indexes.map((index) => editions[index])))).toEqual(readTree(await stored(editions)));
    });
    await fc.assert(property, { seed: 2, numRuns: 8 });
  });

  it(
    "give the notes that their sources give",
    forPairs(async (before, after) => {
      const editions = [await editionOf(before, "1"), await editionOf(after, "2")];
      const shop = openPackage(await stored(editions), "shop");
      const again = ["1", "2"].map((version) => ({
        version,
        snapshot: shop.snapshot(version),
        manifest: shop.manifest(version),
      }));
      expect(renderReport(compareReleases("shop", ...again), "json")).toBe(
        renderReport(compareReleases("shop", ...editions), "json"),
      );
    }),
  );
});
