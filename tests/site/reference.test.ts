import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { listPackages } from "../../src/content/store/read.ts";
import { buildCatalog } from "../../src/site/catalog/catalog.ts";
import { targetUrl } from "../../src/site/catalog/links.ts";
import { folderOfPages, pathPart } from "../../src/site/catalog/paths.ts";
import { entryView } from "../../src/site/views/entries.ts";
import { familyView } from "../../src/site/views/family.ts";
import { field, KILN, parameter, storePackage, symbol } from "./content.ts";

const root = mkdtempSync(join(tmpdir(), "changebook-reference-"));
afterAll(() => rmSync(root, { recursive: true, force: true }));

async function scopeOf(releases) {
  const content = mkdtempSync(join(root, "content"));
  await storePackage(content, "p", releases);
  return { ...buildCatalog(listPackages(content)[0]), base: "/" };
}

const kiln = await scopeOf(KILN);
const words = (spans) => spans.map((span) => span.text).join("");
const viewOf = (scope, id) => familyView(scope, scope.families.get(id));

describe("URLs", () => {
  test.each([
    ["1!2.0+local", "1!2.0+local"],
    ["a/b?c", "a~2fb~3fc"],
    ["..", "~2e~2e"],
    ["aux.Thing", "~61ux.Thing"],
  ])("%s is %s", (name, part) => expect(pathPart(name)).toBe(part));

  test("names that clash get their kind, then a hash", () => {
    const path = folderOfPages("api");
    expect(["a.AB", "a.Ab", "a.ab", "index.html"].map((name) => path(name, "class"))).toEqual([
      "api/a.AB",
      "api/a.Ab-class",
      expect.stringMatching(/^api\/a\.ab-class-\w{8}$/),
      "api/index.html-class",
    ]);
  });

  test("a page keeps its URL when a later release brings a clash", async () => {
    const [lower, upper] = [symbol("p.option", "function"), symbol("p.Option", "class")];
    const scope = await scopeOf({ 1: [lower], 2: [lower, upper] });
    expect([lower, upper].map(({ id }) => targetUrl(scope, { symbol: id }))).toEqual([
      "/p/api/p.option/",
      "/p/api/p.Option-class/",
    ]);
  });

  test.each([
    [{ symbol: "kiln.v1.OvenArgs", parameter: "heat" }, "Oven/#input-heat"],
    [{ symbol: "kiln.v1.Oven", member: "heat" }, "Oven/#output-heat"],
    [{ symbol: "kiln.v1.ShelfArgsDict", member: "width" }, "Shelf/#input-width"],
    [{ symbol: "kiln.v1.OvenPatch", parameter: "fuel" }, "Oven/#input-fuel"],
    [{ symbol: "kiln.v1.Oven", member: "never" }, "Oven/"],
  ])("%j leads to %s", (target, url) => expect(targetUrl(kiln, target)).toBe(`/p/api/kiln.v1.${url}`));
});

test("only what is really gone is called removed", async () => {
  const [gone, hidden, broken, moved, next] = ["gone", "hidden", "broken", "moved", "next"].map((name) =>
    symbol(`p.${name}`, "class"),
  );
  const kept = symbol("p.kept", "class", { aliases: ["p.moved"] });
  const scope = await scopeOf({
    "1.0": [gone, hidden, broken, moved],
    "2.0": {
      symbols: [kept],
      namespaces: [{ id: "p", unlisted: { hidden: "" } }],
      gaps: [{ file: "p/b.py", reason: "bad", paths: ["p.broken"] }],
    },
    "3.0a1": [next],
  });
  expect(Object.fromEntries([...scope.families.values()].map(({ name, presence }) => [name, presence.state]))).toEqual({
    gone: "removed",
    hidden: "unlisted",
    broken: "unread",
    moved: "moved",
    kept: "current",
    next: "ahead",
  });
});

describe("a family's page", () => {
  test("a resource has inputs and outputs with plain linked types, and says how its patch differs", () => {
    const { groups, removed } = viewOf(kiln, "kiln.v1.Oven");
    expect(groups.map(({ title, fields }) => [title, fields.map((row) => row.name)])).toEqual([
      ["Inputs", ["heat", "glaze_recipe", "shelves"]],
      ["Outputs", ["heat", "glaze_recipe", "shelves", "status"]],
      ["Other arguments", ["resource_name"]],
    ]);
    expect(words(groups[0].fields[2].type)).toBe("list[Shelf]");
    expect(groups[0].fields[2].type).toContainEqual({ text: "Shelf", href: "/p/api/kiln.v1.Shelf/", opens: "Fields" });
    expect(groups[0].notes.map(words)).toEqual([
      "The patch variant, OvenPatch, takes the same inputs, but heat is optional.",
    ]);
    expect(removed[0].fields.flatMap((row) => row.anchors)).toEqual(["input-fuel", "output-fuel"]);
  });

  test("a nested type shows its fields once", () => {
    expect(viewOf(kiln, "kiln.v1.Shelf").groups).toMatchObject([
      { title: "Fields", fields: [{ anchors: ["input-height", "output-height"] }, { name: "width" }] },
    ]);
  });

  test("so does a dataclass, and overloads share one list of parameters", async () => {
    const required = parameter("x", { required: true });
    const scope = await scopeOf({
      1: [
        symbol("p.Point", "class", { signatures: [{ parameters: [required] }], members: [field("x")] }),
        symbol("p.get", "function", {
          signatures: [{ parameters: [required] }, { parameters: [required, { ...required, name: "y" }] }],
        }),
      ],
    });
    expect(viewOf(scope, "p.Point").groups).toMatchObject([{ fields: [{ anchors: ["x", "parameter-x"] }] }]);
    expect(viewOf(scope, "p.get").groups[0].fields).toMatchObject([
      { marks: [{ label: "required" }] },
      { name: "y", marks: [] },
    ]);
  });
});

test("an edit that all items share is shown once", () => {
  const item = { title: ["x"], severity: "breaking", before: "a", after: "b", remarks: [], changes: [] };
  const view = (items) => entryView(kiln, { id: "a", kind: "changed", severity: "breaking", title: ["x"], items });
  const afters = ({ shared, items }) => [shared, ...items].map((one) => one?.after);
  expect(afters(view([item, item]))).toEqual(["b", undefined, undefined]);
  expect(afters(view([item, { ...item, after: "c" }]))).toEqual([undefined, "b", "c"]);
});

test("a sweep prints a part, and counts the rest", () => {
  const item = {
    title: ["x"],
    severity: "caution",
    remarks: [],
    changes: [{ rule: "r", subject: "s", severity: "caution" }],
  };
  const view = entryView(kiln, {
    id: "a",
    kind: "changed",
    severity: "caution",
    title: ["x"],
    items: Array(2000).fill(item),
  });
  expect([view.items.length, view.itemsLeftOut, view.changes.length, view.changeCount]).toEqual([60, 1940, 60, 2000]);
});
