import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { listPackages } from "../../src/content/store/read.ts";
import { TYPESCRIPT_PAGES } from "../../src/languages/typescript/pages/index.ts";
import { buildCatalog } from "../../src/site/catalog/catalog.ts";
import { packVersions, renderingIn } from "../../src/site/client/versions-file.ts";
import { familyView } from "../../src/site/views/family.ts";
import { namespaceView } from "../../src/site/views/namespace.ts";
import { versionRoutes } from "../../src/site/views/versions.ts";
import { field, KILN, storePackage, symbol } from "./content.ts";
import { ORCHARD } from "./orchard.ts";

const root = mkdtempSync(join(tmpdir(), "changebook-history-"));
afterAll(() => rmSync(root, { recursive: true, force: true }));

async function scopeOf(releases) {
  const content = mkdtempSync(join(root, "content"));
  await storePackage(content, "p", releases);
  return { ...buildCatalog(listPackages(content)[0]), base: "/" };
}

const orchard = await scopeOf(ORCHARD);
const viewOf = (id, scope = orchard) => familyView(scope, scope.families.get(id));
const words = (spans) => spans.map((span) => span.text).join("");
const paths = (list) => list.open.map(({ text, steps }) => text + steps);
const runsOf = (id, scope = orchard) => new Map(versionRoutes(scope)).get(`p/api/${id}`)();

test("a member is dated only where it differs from its symbol", () => {
  const { groups, history, removed } = viewOf("orchard.Leaf");
  const [colour, veins] = groups[0].fields;
  expect(history.since.text).toBe("since 1.0 or earlier");
  expect(colour.history).toEqual({ timeline: [] });
  expect([veins.history.since.text, veins.marks[0].label]).toEqual(["since 1.1", "required since 1!2.0+x"]);
  expect(removed[0].fields[0].history.timeline.map(({ version }) => version.text)).toEqual(["1!2.0+x", "1.1"]);
});

test("twins share one history, told once", async () => {
  const width = viewOf("kiln.v1.Shelf", await scopeOf(KILN)).groups[0].fields[1];
  expect(width.history).toMatchObject({ since: { text: "since 1.1.0", href: /#entry-/ }, timeline: [] });
});

test("what is removed names its replacement and its other API versions", () => {
  const { notices, relations } = viewOf("orchard.v1beta1.Press");
  expect(words(notices[0])).toContain("Removed in 1!2.0+x. Its replacement is orchard.v1.Press.");
  expect(relations.apiVersions).toEqual([
    { text: "v1", href: "/p/api/orchard.v1.Press/", isGone: false },
    { text: "v1beta1", isGone: true },
  ]);
});

test("a pre-release is not where something went", async () => {
  const [kept, gone] = [symbol("p.Kept", "class"), symbol("p.gone", "constant")];
  const scope = await scopeOf({ "1.0": [kept, gone], "2.0rc1": [kept], "2.0": [kept] });
  expect(scope.families.get("p.gone").presence.goneIn).toBe("2.0");
});

test("a type lists its users, and the way to it through a recursive one", () => {
  const { usedBy, reachedFrom } = viewOf("orchard.Leaf").relations;
  expect([paths(usedBy), paths(reachedFrom)]).toEqual([["Branch.leaf"], ["plant.tree.trunk.leaf"]]);
});

test("what cannot be imported says so, and is not listed", () => {
  const { importLine, notices } = viewOf("orchard._Tag");
  expect([importLine, words(notices[0])]).toEqual(["", expect.stringContaining("cannot be imported")]);
  expect(JSON.stringify(namespaceView(orchard, orchard.areas.get("orchard")))).not.toContain("_Tag");
});

test("releases that agree share a view, and one that lacks the page says where it is", () => {
  expect(runsOf("orchard.Tree").map(({ versions }) => versions)).toEqual([["1.0", "1.1", "1!2.0+x"]]);
  expect(words(runsOf("orchard.graft")[1].view.notices[0])).toBe(
    "It does not exist in this release. See it in 1.0, and in 1!2.0+x.",
  );
  expect(words(runsOf("orchard.Saw")[0].view.notices[0])).toContain("In this release it is orchard.tools.Saw.");
});

test("an old page knows nothing of what came later", async () => {
  const box = (more) => [symbol("p.Box", "object", { members: [field("lid", more)] })];
  const scope = await scopeOf({ 1: box({}), 2: box({ deprecated: "" }), 3: box({}) });
  const rows = runsOf("p.Box", scope).map(({ view }) => view.groups[0].fields[0]);
  expect(rows.map(({ marks, history }) => [marks[0]?.label, history.timeline.length])).toEqual([
    [undefined, 0],
    ["deprecated in 2", 1],
    [undefined, 2],
  ]);
});

test("a row that releases share is stored once", () => {
  const row = (name) => `<div class="field" id="${name}">The field called ${name}</div>`;
  const renderings = [row("a"), row("a") + row("b")].map((main, at) => ({ versions: [`${at}`], main, sidebar: "" }));
  const file = packVersions(renderings);
  expect(file.pieces.filter((piece) => piece.includes("called a"))).toHaveLength(1);
  expect(["0", "1", "2"].map((version) => renderingIn(file, version)?.main)).toEqual([
    row("a"),
    row("a") + row("b"),
    undefined,
  ]);
});

test.each([
  ["chart~js/auto.Chart", {}, 'import { Chart } from "chart.js/auto";'],
  ["@kiln/sdk.v1.Oven", {}, 'import { v1 } from "@kiln/sdk";'],
  ["kiln.Oven", { typeOnly: ["kiln.Oven"] }, 'import type { Oven } from "kiln";'],
  ["kiln.default", { declaredName: "fire" }, 'import fire from "kiln";'],
  ["kiln.export=", { declaredName: "fire" }, 'import fire = require("kiln");'],
  ["globalThis.kiln", {}, ""],
])("in TypeScript, %s has its own import line", (id, more, line) => {
  expect(TYPESCRIPT_PAGES.code.importLine(symbol(id, "class", more))).toBe(line);
});
