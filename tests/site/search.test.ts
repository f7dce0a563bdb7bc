import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { listTails, oneTypoApart, splitName } from "../../src/site/search/words.ts";
import { scratchFolder } from "../support/folders.ts";
import { field, KILN, ODD, parameter, storePackage, symbol } from "./content.ts";
import { searcherOf } from "./names.ts";

const schema = (id, kind, more = {}) => ({ id, name: id, namespace: "shipping", kind, ...more });
const object = (...members) => ({ kind: "object", members });
const rules = field("rules", { type: { kind: "list", item: object(field("backendRefs")) } });
const send = { name: "send", kind: "method", signatures: [{ parameters: [parameter("urgency")] }] };

const content = scratchFolder();
await storePackage(content, "kiln", KILN);
await storePackage(content, "odd", ODD);
await storePackage(content, "mail", {
  "1.0": [
    ...["v1alpha1", "v1", "v2beta1", "v2"].map((version) => symbol(`mail.${version}.Sorter`, "class")),
    symbol("mail.Courier", "class", { members: [send, field("from_", { wireName: "origin" })] }),
    symbol("mail.Bike", "class", {
      members: [{ ...send, inheritedFrom: "mail.Courier" }],
      aliases: ["mail.old.Cycle"],
    }),
    symbol("mail.Speed", "enum", { members: [{ name: "NEXT_DAY", kind: "enum-value" }] }),
  ],
});
await storePackage(
  content,
  "routes",
  {
    "1.0": [
      schema("GET /v1/Shipments", "operation"),
      schema("GET /v1/Shipments/{id}", "operation"),
      schema("POST /v1/Shipments/{id}", "operation"),
      schema("GRPCRoute/v1alpha2", "object"),
      schema("GRPCRoute/v1", "object", { members: [field("spec", { type: object(rules) })] }),
    ],
  },
  "crd",
);
const { search, findables } = searcherOf(content);
const first = async (query, filters?) => (await search(query, filters)).results[0];

test.each([
  ["Oven", "kiln.v1.Oven/"],
  ["v1alpha1.oven", "kiln.v1alpha1.Oven/"],
  ["ShelfArgsDict", "kiln.v1.Shelf/"],
  ["kiln:v1:Oven", "kiln.v1.Oven/"],
  ["she", "kiln.v1.Shelf/"],
  ["v1.She", "kiln.v1.Shelf/"],
  ["kiln.v1", "kiln.v1/"],
  ["glaze_recipe", "kiln.v1.Oven/#input-glaze_recipe"],
  ["glazeRecipe", "kiln.v1.Oven/#input-glaze_recipe"],
  ["glaze recipe", "kiln.v1.Oven/#input-glaze_recipe"],
  ["recipe", "kiln.v1.Oven/#input-glaze_recipe"],
  ["kiln.v1.OvenArgs.heat", "kiln.v1.Oven/#input-heat"],
  ["oven status", "kiln.v1.Oven/#output-status"],
  ["origin", "mail.Courier/#from_"],
  ["send()", "mail.Courier/#send"],
  ["Bike.send", "mail.Bike/#send"],
  ["urgency", "mail.Courier/#send.urgency"],
  ["nextDay", "mail.Speed/#NEXT_DAY"],
  ["Cycle", "mail.Bike/"],
  ["Option", "odd.Option/"],
  ["option", "odd.option-function/"],
  ["größe", "odd.tools.Gr~c3~b6~c3~9fe/"],
  ["vOen", "kiln.v1.Oven/"],
  ["helf", "kiln.v1.Shelf/"],
  ["lgaze_recipe", "kiln.v1.Oven/#input-glaze_recipe"],
  ["Cuorier.send", "mail.Courier/#send"],
])("%s finds %s first", async (query, page) => {
  expect((await first(query)).path).toBe(`${page.split(".")[0]}/api/${page}`);
});

test.each([
  ["POST /v1/Shipments/{id}", "POST /v1/Shipments/{id}"],
  ["post shipments", "POST /v1/Shipments/{id}"],
  ["/v1/Shipments", "GET /v1/Shipments"],
  ["shipmnets", "GET /v1/Shipments"],
  ["GRPCRoute", "GRPCRoute/v1"],
  ["GRPCRoute/v1alpha2", "GRPCRoute/v1alpha2"],
  ["backend_refs", "backendRefs"],
  ["GRPCRoute/v1 spec.rules[].backendRefs", "backendRefs"],
])("%s finds the schema's %s first", async (query, name) => {
  expect((await first(query)).name).toBe(name);
});

test("a nested field is one result, at its own anchor", async () => {
  expect((await search("backendRefs")).paths).toEqual(["routes/api/GRPCRoute~2fv1/#spec.rules.backendRefs"]);
});

test("stable versions come first, the newest ahead, then beta, then alpha", async () => {
  const { results } = await search("Sorter");
  expect(results.map(({ owner, mark }) => [owner, mark])).toEqual([
    ["mail.v2", undefined],
    ["mail.v1", undefined],
    ["mail.v2beta1", "beta"],
    ["mail.v1alpha1", "alpha"],
  ]);
});

test("what was removed is found and marked", async () => {
  expect(await first("fuel")).toMatchObject({ path: "kiln/api/kiln.v1.Oven/#input-fuel", mark: "removed in 2.0.0" });
  expect((await search("Oven")).results[1]).toMatchObject({ owner: "kiln.v1alpha1", mark: "removed in 2.0.0" });
});

test("a search is narrowed by kind and by package", async () => {
  expect((await first("glazeRecipe", { kind: "release" })).path).toMatch(/^kiln\/releases\/1\.1\.0\/#entry-/);
  expect((await first("1.1.1")).path).toBe("kiln/releases/1.1.1/");
  expect((await first("s", { package: "kiln", kind: "symbol" })).name).toBe("Shelf");
  expect((await search("Oven", { package: "mail" })).results).toEqual([]);
});

test.each(["", " ./ ", "zzzzzz", "Sorxxr", "nowhere.Oven", "constructor"])("%j finds nothing", async (query) => {
  expect(await search(query)).toMatchObject({ results: [], corrected: false });
});

test("every symbol and member is found by its full name, however small the shards", async () => {
  const small = searcherOf(content, 1);
  expect(small.files.size).toBeGreaterThan(50);
  for (const { kind, owner, name, path } of findables) {
    if (kind !== "release") expect((await small.search(`${owner}.${name}`)).paths, name).toContain(path);
  }
});

describe("words", () => {
  test("a name is cut at punctuation, and at its inner words", () => {
    expect(splitName("GET /v1/user-groups/{Group_id}")).toEqual(["get", "v1", "usergroups", "groupid"]);
    expect(listTails("HTTPGetAction")).toEqual(["getaction", "action"]);
    expect(listTails("__init__")).toEqual([]);
  });

  test("one typo is just what one edit or swap makes", () => {
    const edits = (word) =>
      [...`${word} `].flatMap((_, at) => {
        const [head, tail] = [word.slice(0, at), word.slice(at)];
        const letters = [..."abc"].flatMap((letter) => [head + letter + tail, head + letter + tail.slice(1)]);
        return [head + tail.slice(1), head + tail.slice(1, 2) + tail.slice(0, 1) + tail.slice(2), ...letters];
      });
    const word = fc.stringMatching(/^[abc]{0,4}$/);
    const agrees = (a, b) => oneTypoApart(a, b) === (a !== b && edits(a).includes(b));
    fc.assert(fc.property(word, word, agrees), { seed: 1, numRuns: 3000 });
  });
});

test("of two packages with one name, the one that is being read comes first", async () => {
  const twice = scratchFolder();
  for (const name of ["north", "south"]) await storePackage(twice, name, { "1.0": [symbol(`${name}.Gate`, "class")] });
  for (const near of ["north", "south"]) {
    expect((await searcherOf(twice).search("Gate", { near })).results[0].package).toBe(near);
  }
});
