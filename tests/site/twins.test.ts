import { expect, test } from "vitest";
import { parseConfig } from "../../src/config/parse.ts";
import { updatePackage } from "../../src/content/store/write.ts";
import { emptySnapshot } from "../../src/model/snapshot.ts";
import { compareReleases } from "../../src/notes/entries/comparison.ts";
import { openSite } from "../../src/site/site.ts";
import { findDifferences } from "../../src/site/twins/differences.ts";
import { buildOutline, findPart, listParts } from "../../src/site/twins/match.ts";
import { scratchFolder } from "../support/folders.ts";
import { field, parameter, symbol } from "./content.ts";

function snapshotOf(language, symbols) {
  const ids = symbols.flatMap(({ namespace }) => [namespace.split(".")[0], namespace]);
  const namespaces = new Map(ids.map((id) => [id, { id }]));
  return { ...emptySnapshot(language), namespaces, symbols: new Map(symbols.map((one) => [one.id, one])) };
}

/** For each Python symbol, the id of its match. */
function matches(python, other, language = "typescript") {
  const [own, theirs] = [buildOutline(snapshotOf("python", python)), buildOutline(snapshotOf(language, other))];
  return [...own.families.values()].map((kin) => theirs.find(kin)?.symbols[0].id);
}

test("families match by token, then by namespace and name", () => {
  const python = [
    symbol("acme_shop.v1.Till", "resource", { token: "shop:v1:Till" }),
    symbol("acme_shop.gift_cards.get_card", "function"),
    symbol("acme_shop.v1.Cart", "class"),
    symbol("acme_shop.Option", "class"),
    symbol("acme_shop.option", "function"),
  ];
  const typescript = [
    symbol("@acme/shop.v1.Till", "resource", { token: "shop:v1:Other" }),
    symbol("@acme/shop.Register", "resource", { token: "shop:v1:Till" }),
    symbol("@acme/shop/gift-cards.getCard", "function"),
    symbol("@acme/shop.v2.Cart", "class"),
    symbol("@acme/shop.option", "function"),
  ];
  expect(matches(python, typescript)).toEqual([
    "@acme/shop.Register",
    "@acme/shop/gift-cards.getCard",
    undefined,
    undefined,
    "@acme/shop.option",
  ]);
});

test("a schema without namespaces matches by a name that only one type has", () => {
  const schema = [symbol("pets.Pet", "object"), symbol("pets.Tag", "object"), symbol("store.Tag", "object")];
  const python = [symbol("sdk.models.Pet", "class"), symbol("sdk.models.Tag", "class")];
  expect(matches(python, schema, "openapi")).toEqual(["pets.Pet", undefined]);
});

test("fields match by wire name, then by folded name, and never by guess", () => {
  const own = [field("origin", { wireName: "from" }), field("pod_ip"), field("a_b"), field("lone")];
  const theirs = ["from", "origin", "podIP", "aB", "Ab"].map((name) => field(name));
  const [python, typescript] = [own, theirs].map((members) =>
    buildOutline(snapshotOf("python", [symbol("shop.Box", "object", { members })])),
  );
  const parts = (outline) => listParts(outline.families.get("shop.Box"));
  expect(parts(python).map((part) => findPart(typescript, parts(typescript), part)?.member.name)).toEqual([
    "from",
    "podIP",
    undefined,
    undefined,
  ]);
});

test("a difference in the outputs alone says so, and a notice in the docs counts as a deprecation", () => {
  const release = (input, output, old) => {
    const twin = (role) => ({ twin: { family: "shop.Box", role } });
    const snapshot = snapshotOf("python", [
      symbol("shop.BoxArgs", "object", { ...twin("args"), direction: "input", members: [field("ip", input)] }),
      symbol("shop.Box", "object", { ...twin("output"), members: [field("ip", output), field("old", old)] }),
    ]);
    return { version: null, snapshot, manifest: new Map() };
  };
  const required = { required: true };
  const own = [release({}, {}, {}), release(required, required, { deprecated: "Unused." })];
  const other = [release({}, required, {}), release(required, required, { docs: "Deprecated: unused." })];
  const ends = (edge) => edge.map(({ snapshot }) => buildOutline(snapshot));
  expect(findDifferences(compareReleases("shop", ...own), ends(own), ends(other))).toMatchObject([
    { name: "Box.ip", topic: "required", side: "output", other: "already" },
  ]);
});

const ship = (parameters) => ({ name: "ship", kind: "method", signatures: [{ parameters }] });
const python = (fields, keywords, ...more) => [
  symbol("shop.Box", "object", { direction: "input", members: fields }),
  symbol("shop.Client", "class", { members: [ship(keywords.map((name) => parameter(name, { passing: "keyword" })))] }),
  ...more,
];
const typescript = (fields, options, ...more) => [
  symbol("@acme/shop.Box", "object", { direction: "input", members: fields }),
  symbol("@acme/shop.Options", "object", { direction: "input", members: options.map((name) => field(name)) }),
  symbol("@acme/shop.Client", "class", {
    members: [ship([parameter("options", { type: { kind: "reference", id: "@acme/shop.Options" } })])],
  }),
  ...more,
];

async function site(twins = [["Shop", "@acme/shop"]]) {
  const content = scratchFolder();
  const store = (name, language, releases) =>
    updatePackage(content, { name, language }, async (draft) => {
      for (const [version, symbols] of Object.entries(releases)) {
        draft.put({ version, form: "folder", digest: version }, snapshotOf(language, symbols), new Map(), {});
      }
    });
  const before = [field("tare_weight"), field("old_code")];
  const after = [field("tare_weight", { required: true }), field("is_fragile")];
  await store("shop", "python", {
    "1.0.0": python(before, []),
    "2.0.0b1": python(after, ["by_air"]),
    "2.0.0": python(after, ["by_air"]),
    "2.1.0": python(after, ["by_air"]),
  });
  const last = [field("tareWeight"), field("oldCode"), field("isFragile")];
  await store("@acme/shop", "typescript", {
    "1.0.0": typescript([field("tareWeight"), field("oldCode")], []),
    "1.5.0": typescript(last, []),
    "2.0.0-beta.1": typescript(last, ["byAir"]),
    "2.0.0": typescript(last, ["byAir"], symbol("@acme/shop.Crate", "class")),
  });
  const logged = [];
  const { pages } = await openSite({ content, twins }, "/", (line) => logged.push(line));
  return { logged, view: (path) => pages.get(path)().view };
}

const textOf = (spans) => spans.map(({ text }) => text).join("");

test("a page links each row to its counterpart, and a keyword to the field of an options object", async () => {
  const { view } = await site();
  const box = view("shop/api/shop.Box");
  expect(box.spellings).toEqual([
    { label: "Python", name: "Box" },
    { label: "TypeScript", name: "Box", href: expect.stringMatching(/^\/acme--shop\/api\/.*Box\/$/), version: "2.0.0" },
  ]);
  expect(box.groups[0].fields[0].spellings).toEqual([
    { label: "TypeScript", name: "tareWeight", href: `${box.spellings[1].href}#tareWeight` },
  ]);
  expect(view("shop/api/shop.Client").methods[0].parameters[0].spellings[0].href).toMatch(/Options\/#byAir$/);
});

test("a release lists what only one side did over its edge, whatever lies between", async () => {
  const { view } = await site();
  const [{ summary, differences }] = view("shop/releases/2.0.0").beside;
  expect(textOf(summary)).toBe("Beside @acme/shop 2.0.0: 3 differences found in what changed since 1.0.0.");
  expect(differences.map(textOf).sort()).toEqual([
    "Box.old_code is removed in Python, while TypeScript has it.",
    "Box.tare_weight is now required in Python, while TypeScript does not require it.",
    "Crate is new in TypeScript, while Python has no match for it.",
  ]);
  expect(textOf(view("shop/releases/2.0.0b1").beside[0].summary)).toContain("Beside @acme/shop 2.0.0-beta.1:");
});

test("where a version is missing, a release says that nothing was compared", async () => {
  const { view } = await site();
  expect(textOf(view("shop/releases/2.1.0").beside[0].summary)).toBe(
    "Not compared with @acme/shop, whose API at 2.1.0 is not on this site.",
  );
  expect(view("shop/releases/1.0.0").beside).toEqual([]);
});

test("a twin that is not stored is a warning", async () => {
  const { view, logged } = await site([["shop", "shop-js"]]);
  expect(logged).toContain(
    "warning: twins names shop-js, which is not in the content folder. It holds @acme/shop, shop.",
  );
  expect(view("shop/api/shop.Box").spellings).toBeUndefined();
});

test.each([
  ["twins: [a, b]", "c.yaml:1: twins[0] must be a list."],
  ["twins:\n  - [a]", "c.yaml:2: twins[0] must name two packages or more."],
  ["twins:\n  - [a, b]\n  - [c, A]", "c.yaml:3: twins[1][1] names A a second time."],
])("the config %j is refused", (text, message) => {
  expect(() => parseConfig(text, "c.yaml")).toThrow(message);
});
