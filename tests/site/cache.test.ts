import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { resolveConfig } from "../../src/commands/options.ts";
import { listPackages } from "../../src/content/store/read.ts";
import { versionFiles } from "../../src/site/cache/versions.ts";
import { buildCatalog } from "../../src/site/catalog/catalog.ts";
import { buildComparisons } from "../../src/site/catalog/comparisons.ts";
import { listFiles, listIndexes } from "../../src/site/files.ts";
import { settingsFrom } from "../../src/site/from-config.ts";
import { openSite } from "../../src/site/site.ts";
import { sha256 } from "../../src/system/hash.ts";
import { project } from "../support/archives.ts";
import { workspace } from "../support/ingest.ts";
import { scratch, under } from "../support/scratch.ts";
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

test("a whole site is the same from an empty cache, and from that of a build with a release less and other docs", async () => {
  const code = (body) => ({
    "shop/__init__.py": `class Cart:\n    """Holds *things*, as a \`Crate\` does.\n\n    - one\n    """\n${body}`,
  });
  const { folder, run } = workspace({
    ...under("old/1.0", project("1.0", code("    def add(self): ...\ndef pay(): ...\n"))),
    ...under("old/1.1", project("1.1", code("    def add(self, item): ...\ndef pay(): ...\n"))),
    ...under("new", project("2.0", code("    def add(self, item): ...\nclass Crate: ...\n"))),
    "changebook.config.yaml": "docs:\n  folder: docs\n",
    "docs/index.md": "# Shop\n\n```python\nCart().add()\n```\n",
  });
  async function buildWith(cache) {
    vi.stubEnv("CHANGEBOOK_CACHE", cache);
    const site = await openSite(settingsFrom(resolveConfig({ folder, log() {} })), "/", () => {});
    const files = {};
    for (const [path, make] of [...listFiles(site), ...listIndexes(site)]) files[path] = sha256(await make());
    site.saveTexts();
    vi.unstubAllEnvs();
    return files;
  }
  const cache = scratch();
  await run(["old"]);
  await buildWith(cache);
  await run(["new"]);
  appendFileSync(join(folder, "docs/index.md"), "\nMore.\n");
  const cold = await buildWith(scratch());
  expect(Object.keys(cold)).toContain("shop/releases/1.1/files/0.json");
  expect(await buildWith(cache)).toEqual(cold);
  expect(await buildWith(cache)).toEqual(cold);
});
