import { expect, test } from "vitest";
import { sentenceText } from "../../src/model/sentence.ts";
import { checked, itemsOf } from "../support/gate.ts";

const isAnnounced = async (before, after, note) => {
  const breaks = itemsOf(await checked(before, after, { note })).filter(({ severity }) => severity === "breaking");
  expect(breaks).not.toEqual([]);
  return breaks.every(({ unannounced }) => !unannounced);
};

const classes = (cart) => `class Cart:\n  total: int\n${cart}\nclass Order:\n  items: int\n`;

test.each([
  ["`tariff_code`", true],
  ["tariffCode", true],
  ["TariffCode", true],
  ["--tariff-code", true],
  ["tariff\\_code", true],
  ["shop.Cart.tariff_code", true],
  ["The tariff code is gone.", true],
  ["tariff_codes", false],
  ["`Cart` changed.", false],
  ["[Faster](https://example.com/tariff_code)", false],
  [undefined, true],
])("%j announces that Cart.tariff_code went: %s", async (note, expected) => {
  expect(await isAnnounced(classes("  tariff_code: str"), classes(""), note)).toBe(expected);
});

test.each([
  ["`items`", true],
  ["`cart.items`", true],
  ["A Cart has no items.", true],
  ["### Removed\n\n- items", true],
  ["Long lists of items load faster.", false],
  ["- Cart is faster.\n- So are items.", false],
  ["Removed `Order.items`.", false],
])("%j announces that Cart.items went: %s", async (note, expected) => {
  expect(await isAnnounced(classes("  items: int"), classes(""), note)).toBe(expected);
});

test("a module names all that went with it, and a shifted parameter does not name its cause", async () => {
  const root = { "shop/__init__.py": "def a(): ..." };
  expect(await isAnnounced({ ...root, "shop/legacy.py": "def b(): ..." }, root, "Dropped `shop.legacy`.")).toBe(true);
  expect(await isAnnounced("def a(x1, y1): ...", "def a(y1): ...", "`y1` is faster.")).toBe(false);
});

test("a rename is announced by its old name", async () => {
  const announces = (note) => isAnnounced("def add(multi_cmd: int): ...", "def add(group: int): ...", note);
  expect([await announces("`multi_cmd`"), await announces("A `group` is faster.")]).toEqual([true, false]);
});

test("a twin's name and a wire name count", async () => {
  const sdk = (body) =>
    `import pulumi\n@pulumi.input_type\nclass HostArgs:\n  def __init__(__self__${body && ", *, address: str"}): ...\n${body}`;
  const field = '  @property\n  @pulumi.getter(name="podAddr")\n  def address(self) -> str: ...';
  expect(await isAnnounced(sdk(field), sdk(""), "`podAddr`")).toBe(true);
  expect(await isAnnounced(sdk(field), "import pulumi\ndef a(): ...", "`Host` went.")).toBe(true);
});

test.each([
  ["`DELETE /carts/:cart`", true],
  ["drop_cart", true],
  ["`/carts`", false],
])("%j announces that an operation went: %s", async (note, expected) => {
  const ok = { responses: { 200: { description: "" } } };
  const api = (more) => ({
    "api.json": JSON.stringify({ openapi: "3.0.0", info: {}, paths: { "/carts": { get: ok }, ...more } }),
  });
  expect(await isAnnounced(api({ "/carts/{id}": { delete: { ...ok, operationId: "dropCart" } } }), api({}), note)).toBe(
    expected,
  );
});

test("a note's sections go to the entries that they name, or stay with a warning", async () => {
  const note =
    "Lead.\n\n## Migrating `pay`\n\nUse [this].\n\n### More\n\n## Migrating `nothing`\n\nStays.\n\n[this]: https://example.com";
  const { comparison, warnings } = await checked("def pay(card): ...\ndef ship(): ...", 'def pay():\n  "Docs."', {
    note,
  });
  const advised = comparison.entries.filter(({ migrations }) => migrations);
  expect(advised.map(({ title }) => sentenceText(title))).toEqual(["`card` is removed from `pay`"]);
  expect(advised[0].migrations[0].markdown).toMatch(/^\s*Use \[this\]\.\s+### More\s+\[this\]: https/);
  expect(comparison.written[0].markdown).toMatch(/^Lead\.\s+## Migrating `nothing`\s+Stays/);
  expect(warnings).toEqual(["note.md:9: no entry of 1.1.0 is about `nothing`."]);
});
