import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openTextCache } from "../../src/site/cache/texts.ts";
import { openSite, type Site } from "../../src/site/site.ts";
import { docsHtml } from "../../src/site/text/markdown.ts";
import { crd, SCHEMAS, storeSchemas } from "./schemas.ts";

const content = mkdtempSync(join(tmpdir(), "changebook schemas "));
let site: Site;

const WORDY = `Says a lot. ${"And then it says some more. ".repeat(100)}`;
const fields = (count, docsOf) => ({
  type: "object",
  properties: Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`f${index}`, { type: "string", description: docsOf(index) }]),
  ),
});
const large = (spec) => ({ "1.0.0": crd([{ name: "v1", schema: { type: "object", properties: { spec } } }]) });

beforeAll(async () => {
  const [repeats, wordy] = [large(fields(60, () => WORDY)), large(fields(110, (index) => `${WORDY} ${index}`))];
  await storeSchemas(content, { ...SCHEMAS, repeats, wordy });
  site = await openSite({ content }, "/", () => {});
});

afterAll(() => rmSync(content, { recursive: true, force: true }));

const view = (path) => site.pages.get(path)().view;
const within = (rows) =>
  rows.flatMap((row) => [row, ...within([...row.parts, ...row.detail.folds.flatMap((fold) => fold.rows)])]);
const rowsOf = (path) => {
  const { sections, definition } = view(path).schema;
  return within([...sections, ...(definition?.detail.folds ?? [])].flatMap(({ rows }) => rows));
};
const row = (path, anchor) => rowsOf(path).find(({ field }) => field.anchors[0] === anchor);
const facts = (holder) => holder.facts.map(({ label, values }) => `${label} ${values.map(({ text }) => text)}`);
const labels = ({ marks }) => marks.map(({ label }) => label);
const noteLinks = (path) =>
  view(path).sections.flatMap(({ entries }) => entries.flatMap(({ changes }) => changes.map((c) => c.subject.href)));

const ORDER = "bakery/api/post-orders";
const OVEN = "ovens/api/Oven.v1";

test("an operation lists what it takes by location, and what it answers by status", () => {
  const { schema, code } = view(ORDER);
  expect(code).toBe("");
  expect(facts(view(ORDER))).toEqual(["Server https://bakery.example/v1", "Operation ID placeOrder"]);
  expect(schema.access.map((all) => all.map(({ sent }) => sent))).toEqual([["API key in header x-key"], []]);
  expect(schema.sections.map(({ title, rows }) => [title, ...rows.map(({ field }) => field.name)])).toEqual([
    ["Query parameters", "<b>rush</b>"],
    ["Request headers", "section-body"],
    ["Request body", "application/json"],
    ["Responses", "201"],
  ]);
  expect(row(ORDER, "201").parts.map(({ field }) => field.name)).toEqual(["application/json", "Location"]);
  expect(row(ORDER, "body:application/json").examples[0].code).toContain("&lt;/pre&gt;&lt;script&gt;");
});

test("a tag lists its operations by path, and webhooks stand apart", () => {
  const { label, listings } = view("bakery/api/orders");
  expect([label, listings[0].rows.map(({ text, summary }) => [text, summary])]).toEqual([
    "tag",
    [
      ["POST /orders", "Order a cake"],
      ["GET /orders/{orderId}", ""],
    ],
  ]);
  expect(view("bakery/api").intro).toBe("bakery 2.0.0 has 2 operations, 1 webhook and 3 schemas.");
});

test("notes lead to the very field: in a body, a union's option, a list and a map", () => {
  expect(noteLinks("bakery/releases/2.0.0")).toEqual(
    expect.arrayContaining([
      `/${ORDER}/#body:application/json.cakes.topping.sprinkles`,
      `/${ORDER}/#body:application/json.cakes.topping.wafer`,
      `/${ORDER}/#409`,
      "/bakery/api/Payment/#tendered",
    ]),
  );
  expect(noteLinks("ovens/releases/2.0.0")).toContain(`/${OVEN}/#spec.racks.probe.celsius`);
  expect(noteLinks("recipes/releases/2.0.0")).toEqual(["/recipes/api/shop/#ingredients.*.sifted"]);
  expect(row("recipes/api/shop", "ingredients.*.sifted").field.history.since.text).toBe("since 2.0.0");
});

test("what was only moved or renamed is not called removed", () => {
  expect(view(ORDER).removed[0].fields.map(({ name }) => name)).toEqual(["409", "body.cakes[].topping.wafer"]);
  expect(labels(view("bakery/api/get-orders-id"))).toEqual(["moved"]);
});

test("a named schema is linked, never inlined, and says where it is used", () => {
  const receipt = "bakery/api/Receipt";
  expect(rowsOf(receipt).map(({ field }) => field.name)).toEqual(["total", "payment", "next"]);
  expect(labels(row(receipt, "total").field)).toEqual(["read-only"]);
  expect(view(receipt).relations.usedBy.open.map(({ text, steps, href }) => [text + steps, href])).toContainEqual([
    "GET /orders/{orderId} 200 body.receipts",
    "/bakery/api/get-orders-orderId/#200:application/json.receipts",
  ]);
});

test("each option of a union has its fold, and a shared field one anchor", () => {
  const { folds } = view("bakery/api/Payment").schema.definition.detail;
  expect(folds.map(({ title }) => title)).toEqual([
    'Option 1: kind "card", 2 fields',
    'Option 2: kind "cash", 2 fields',
  ]);
  expect(folds.map(({ rows }) => rows[0].field.repeated)).toEqual([false, true]);
});

test("constraints, long enums and defaults are shown", () => {
  const { field } = row("recipes/api/shop", "code");
  expect([field.value, ...facts(field)]).toEqual(['"AB"', "Format hostname", "Length ≥ 2", "Pattern ^[A-Z]+$"]);
  expect(facts(row("recipes/api/shop", "ingredients.*.unit").field)[0]).toMatch(/^One of "gram",.*"tablespoon"$/);
  expect(row("recipes/api/shop", "ingredients").detail.folds[0].openness).toBe("No other fields are allowed");
  const racks = row(OVEN, "spec.racks");
  expect(facts(racks.field)).toEqual(["Items ≤ 8", "List type map by name"]);
  expect(racks.detail.rules).toEqual([{ rule: "self.size() < 9", message: "Too many racks." }]);
  expect(row(OVEN, "spec.extras").detail.notes).toEqual(["Unknown fields are preserved."]);
});

test("a custom resource has its versions, and its status as output", () => {
  const { schema } = view(OVEN);
  expect(facts(view(OVEN))).toEqual(["Group bakery.example", "Scope Cluster", "Plural ovens", "Short names ov"]);
  expect(schema.versions.map((version) => [version.text, version.href, ...labels(version)])).toEqual([
    ["v1", undefined, "served", "stored"],
    ["v1alpha1", "/ovens/api/Oven.v1alpha1/", "not served", "deprecated"],
  ]);
  expect(schema.sections.map(({ title }) => title)).toEqual(["Fields", "Status"]);
  expect(labels(row(OVEN, "status.hot").field)).toEqual(["always present"]);
});

test("a very large schema prints a description once, and past its room only the first sentence", () => {
  const said = (path) =>
    rowsOf(path).map(({ field }) => (field.docs ? "full" : field.notes[0]?.map((s) => s.href ?? s.text).join("")));
  expect(said("repeats/api/Oven.v1").slice(1, 3)).toEqual(["full", "#spec.f0"]);
  const wordy = said("wordy/api/Oven.v1");
  expect([wordy[1], wordy.at(-1)]).toEqual(["full", "Says a lot. (Shortened.)"]);
});

test("a Pulumi resource has marks, aliases, methods and links into other packages, and no code of one language", () => {
  const mixer = view("mixers/api/mixers.Mixer");
  const [pin, bowl] = mixer.groups[0].fields;
  expect(labels(pin)).toEqual(["secret", "replaces on change"]);
  expect(bowl.type).toEqual([{ text: "Bowl", href: "/bowls/api/bowls.Bowl/", opens: "Fields" }]);
  expect(facts(mixer)).toContain("Token aliases mixers:index:Blender");
  expect([mixer.code, mixer.siblings, mixer.methods[0].signature]).toEqual(["", [], ""]);
  expect(mixer.methods[0].parameters.map((one) => [one.name, ...labels(one)])).toEqual([
    ["speed"],
    ["turns", "output"],
  ]);
  expect(view("mixers").install).toBeUndefined();
});

test("a JSON Schema's overview leads to the schema that documents are written against", () => {
  expect(view("recipes").facts).toEqual([
    { label: "Format", values: [{ text: "JSON Schema" }] },
    { label: "Start at", values: [{ text: "shop", href: "/recipes/api/shop/" }] },
  ]);
});

test.each([
  [["typescript", "python", "yaml"], 1],
  [["typescript", "go", "typescript", "go"], 2],
  [["python", "yaml"], 0],
  [["python", "python"], 0],
])("fences in %j make %i sets of tabs, and none is lost", (languages, sets) => {
  const html =
    docsHtml(openTextCache(), languages.map((language) => `\`\`\`${language}\nx\n\`\`\``).join("\n"), 2) ?? "";
  expect([html.split("language-tabs").length - 1, html.split("<pre").length - 1]).toEqual([sets, languages.length]);
});
