import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { diffSources } from "../../src/commands/diff/sources.ts";
import { openPackage } from "../../src/content/store/read.ts";
import { compareReleases } from "../../src/notes/entries/comparison.ts";
import { buildReport } from "../../src/report/json.ts";
import { buildCatalog } from "../../src/site/catalog/catalog.ts";
import { buildComparisons } from "../../src/site/catalog/comparisons.ts";
import { buildGuide } from "../../src/site/upgrade/guide.ts";
import { openLibrary } from "../../src/site/upgrade/library.ts";
import { netChange } from "../../src/site/upgrade/net-change.ts";
import { upgradeFiles, upgradeView } from "../../src/site/upgrade/page.ts";
import { scratch } from "../support/scratch.ts";
import { field, KILN, ODD, storePackage, symbol } from "./content.ts";

/** A package's guide as the worker works it out, with a cold cache for each question. */
function guidesOf(stored) {
  const comparisons = buildComparisons(stored);
  const scope = { ...buildCatalog(stored, comparisons), base: "/" };
  const { setup } = upgradeView(scope, comparisons);
  const files = upgradeFiles([{ scope, comparisons }]);
  const versions = setup.releases.map(({ version }) => version);
  const ask = async (from, to, filters = {}) => {
    const fetched = [];
    const read = async (file) => {
      fetched.push(gunzipSync(files.get(`${stored.slug}/${file}`)()).toString());
      return JSON.parse(fetched.at(-1));
    };
    const library = await openLibrary(read, setup.index);
    const change = await netChange(library, versions.indexOf(from), versions.indexOf(to));
    const guide = buildGuide(library, change, {
      setup,
      from,
      to,
      namespace: "",
      severity: "",
      stability: "",
      ...filters,
    });
    const lines = guide.sections
      .flatMap(({ entries }) => entries)
      .map(({ title, origins }) => `${title.map(({ text }) => text).join("")} @ ${origins.map(({ text }) => text)}`);
    return { ...guide, lines, fetched, comparison: change.comparison };
  };
  const pairs = versions.flatMap((from) => versions.filter((to) => to !== from).map((to) => [from, to]));
  return {
    ask,
    pairs,
    stored,
    reach: Object.fromEntries(setup.releases.map(({ version, reach }) => [version, reach])),
  };
}

async function guidesFor(releases) {
  const content = scratch();
  await storePackage(content, "shop", releases);
  return guidesOf(openPackage(content, "shop"));
}

/** The guide knows of the releases in between, which shapes its advice and its order. */
function withoutAdvice({ entries, ...rest }) {
  const changes = entries.flatMap((entry) =>
    entry.changes.map(({ successor, certain, notice, ...change }) => JSON.stringify([entry.id, change])),
  );
  return { ...rest, changes: changes.sort() };
}

async function expectAllEqual({ ask, pairs, stored }) {
  const edition = (version) => ({
    version,
    snapshot: stored.snapshot(version),
    manifest: stored.manifest(version),
    yanked: stored.releases.find((release) => release.version === version).yanked,
  });
  for (const [from, to] of pairs) {
    const whole = compareReleases(stored.name, edition(from), edition(to));
    expect(withoutAdvice(buildReport((await ask(from, to)).comparison))).toEqual(withoutAdvice(buildReport(whole)));
  }
}

const cart = (...members) => symbol("shop.Cart", "class", { members });
const SHOP = {
  "1.0": [cart(field("total", { docs: "The sum." })), symbol("shop.v1beta1.Gift", "class")],
  "1.1": [cart(field("total", { docs: "The sum." }), field("coupon")), symbol("shop.v1beta1.Gift", "class")],
  "1.2": [cart(field("total", { docs: "The whole sum." })), symbol("shop.v1beta1.Gift", "class")],
  "2.0rc1": [cart(field("total", { docs: "The whole sum." }), field("tax"))],
  "2.0": [cart(field("total", { docs: "All of it." }), field("tax"))],
};

describe("the net change", () => {
  test("equals `changebook diff` for every pair of the example", async () => {
    const stored = openPackage("content", "acme-parcels");
    const { ask, pairs: all } = guidesOf(stored);
    const folders = stored.releases.flatMap(({ form, version }) => (form === "folder" ? version : []));
    const pairs = all.filter((pair) => pair.every((version) => folders.includes(version)));
    expect(pairs.length).toBeGreaterThanOrEqual(30);
    for (const pair of pairs) {
      const [old, next] = pair.map((version) => `examples/acme-parcels/${version}`);
      const guide = await ask(...pair);
      const { changes } = withoutAdvice(buildReport(await diffSources(old, next, { folder: ".", log() {} })));
      const unmarked = changes.map((change) => change.replace(',"unannounced":true', ""));
      expect(withoutAdvice(JSON.parse(guide.json)).changes, String(pair)).toEqual(unmarked.sort());
      expect(guide.lines.filter((line) => line.endsWith("@ "))).toEqual([]);
    }
  });

  test.each([
    ["twins", KILN],
    ["odd names", ODD],
    ["pre-releases", SHOP],
  ])("equals the comparison of whole snapshots, with %s", async (_, releases) => {
    await expectAllEqual(await guidesFor(releases));
  });

  test("loads what the rules read of a symbol that did not change", async () => {
    const filler = Array.from({ length: 4000 }, (_, index) => field(`f${index}`));
    const big = symbol("shop.Big", "class", { members: filler });
    // Whether the attribute only keeps an argument is asked of the class that declares it.
    const holds = (name) =>
      symbol("shop.z", "class", {
        members: [field("what", { type: { kind: "primitive", name }, inheritedFrom: "shop.Big" })],
      });
    const guides = await guidesFor({ "1.0": [big, holds("string")], "2.0": [big, holds("bytes")] });
    await expectAllEqual(guides);
    expect((await guides.ask("1.0", "2.0")).fetched.join()).toContain("f3999");
  });

  test("names a replacement that only a release in between knew of", async () => {
    const { markdown } = await guidesOf(openPackage("content", "acme-parcels")).ask("1.0.0", "2.1.0");
    expect(markdown).toContain("`Client.last_scan` is removed (in 2.0.0). Use `track`.\n  - Deprecated since 1.2");
  });

  test("fetches no docs where none differ", async () => {
    const { ask } = await guidesFor(SHOP);
    expect((await ask("1.0", "1.1")).fetched.join()).not.toContain("The sum.");
    expect((await ask("1.1", "1.2")).fetched.join()).toContain("The sum.");
  });

  test("leaves out what came and went, and names the stable releases that brought the rest", async () => {
    const { ask } = await guidesFor(SHOP);
    expect((await ask("1.0", "2.0")).lines).toEqual([
      "v1beta1.Gift is removed @ 2.0",
      "Cart gains tax @ 2.0",
      "The docs changed for Cart.total @ 1.2,2.0",
    ]);
    expect((await ask("1.0", "2.0rc1")).lines[0]).toBe("v1beta1.Gift is removed @ 2.0rc1");
    expect((await ask("1.1", "1.0")).markdown).toContain("`Cart.coupon` is removed (undoes 1.1)");
  });
});

test("filters leave their entries, and a copy says that it is filtered", async () => {
  const { ask } = await guidesFor(SHOP);
  const lines = async (filters) => (await ask("1.0", "2.0", filters)).lines.map((line) => line.split(" ")[0]);
  expect(await lines({ severity: "breaking" })).toEqual(["v1beta1.Gift"]);
  expect(await lines({ stability: "beta" })).toEqual(["v1beta1.Gift"]);
  expect(await lines({ stability: "stable" })).toEqual(["Cart", "The"]);
  expect(await lines({ namespace: "shop", severity: "breaking" })).toEqual([]);
  const { markdown, namespaces } = await ask("1.0", "2.0", { namespace: "shop" });
  expect(markdown).toContain("filtered by namespace shop");
  expect(namespaces).toEqual(["shop", "shop.v1beta1"]);
});

test("the newest release with no break goes by the net change, and is neither yanked nor a pre-release", async () => {
  expect((await guidesFor(SHOP)).reach).toEqual({ "1.0": "1.2", "2.0rc1": "2.0" });
  const mended = {
    "1.0": [cart(field("a"))],
    "1.1": [cart()],
    "1.2": [cart(field("a"))],
    "1.3": { symbols: [cart(field("a"))], yanked: "" },
  };
  expect((await guidesFor(mended)).reach).toEqual({ "1.0": "1.2", "1.1": "1.2" });
});
