import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { listPackages } from "../../src/content/store/read.ts";
import { versionFiles } from "../../src/site/cache/versions.ts";
import { buildCatalog } from "../../src/site/catalog/catalog.ts";
import { buildComparisons } from "../../src/site/catalog/comparisons.ts";
import { scratch } from "../support/scratch.ts";
import { storePackage } from "./content.ts";
import { ORCHARD } from "./orchard.ts";

const EXAMPLE = listPackages(join(import.meta.dirname, "../../content"));

/** Every versions file of a package, with its views as JSON in place of markup, and how many were made. */
async function build(stored, cache) {
  vi.stubEnv("CHANGEBOOK_CACHE", cache);
  const comparisons = buildComparisons(stored);
  const scope = { ...buildCatalog(stored, comparisons), base: "/" };
  const files = {};
  let rendered = 0;
  for (const [path, make] of versionFiles([{ scope, comparisons }])) {
    files[path] = await make(async ({ view, sidebar }) => {
      rendered++;
      return { main: JSON.stringify(view), sidebar: JSON.stringify(sidebar ?? "") };
    });
  }
  vi.unstubAllEnvs();
  return { files, rendered };
}

test.each(EXAMPLE.map((stored) => [stored.name, stored]))(
  "%s built release by release is what one build makes, with less work",
  async (_, stored) => {
    const cache = scratch();
    for (let count = 2; count <= stored.releases.length; count++) {
      const upTo = { ...stored, releases: stored.releases.slice(0, count) };
      const [warm, cold] = [await build(upTo, cache), await build(upTo, scratch())];
      expect(warm.files).toEqual(cold.files);
      if (count > 2) expect(warm.rendered).toBeLessThan(cold.rendered);
    }
  },
);

test("nothing is taken over where an old release is not as it was", async () => {
  const [cache, one, other] = [scratch(), scratch(), scratch()];
  const [oldest] = Object.keys(ORCHARD);
  const edited = ORCHARD[oldest].map((symbol) => ({ ...symbol, docs: "Other words." }));
  await storePackage(one, "p", ORCHARD);
  await storePackage(other, "p", { ...ORCHARD, [oldest]: edited });
  await build(listPackages(one)[0], cache);
  expect(await build(listPackages(other)[0], cache)).toEqual(await build(listPackages(other)[0], scratch()));
});
