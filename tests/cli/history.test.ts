import { describe, expect, test } from "vitest";
import { listPackages } from "../../src/content/store/read.ts";
import { buildStory } from "../../src/notes/history/story.ts";
import { renderHistory } from "../../src/report/history.ts";
import { field, KILN, storePackage, symbol } from "../site/content.ts";
import { changebook } from "../support/cli.ts";
import { scratch } from "../support/scratch.ts";

const cart = (id, aliases, ...members) => symbol(id, "class", { aliases, members });
const SHOP = {
  "1.0": [cart("shop.carts.Cart", undefined, field("heat"))],
  "1.1": [cart("shop.Cart", ["shop.carts.Cart"], field("heat"), field("a\u001b[2J<b>"))],
};

async function content() {
  const folder = scratch();
  await storePackage(folder, "kiln", KILN);
  await storePackage(folder, "shop", SHOP);
  return folder;
}

const story = async (subject) => buildStory(listPackages(await content()), subject);
const brief = ({ subject, since, events }) => [
  subject,
  since?.version,
  events.map((one) => `${one.version} ${one.kind}`),
];

describe("a subject", () => {
  test.each([
    ["kiln.v1.ShelfArgs.width", "kiln.v1.ShelfArgs.width", "1.1.0", ["1.1.0 added"]],
    ["ShelfArgs.width", "kiln.v1.ShelfArgs.width", "1.1.0", ["1.1.0 added"]],
    ["v1.Shelf.width", "kiln.v1.Shelf.width", "1.1.0", ["1.1.0 added"]],
    ["Shelf.height", "kiln.v1.Shelf.height", undefined, []],
    ["fuel", "kiln.v1.Oven.fuel", undefined, ["2.0.0 removed"]],
    ["v1alpha1.Oven", "kiln.v1alpha1.Oven", undefined, ["2.0.0 removed"]],
    ["ShelfArgs", "kiln.v1.ShelfArgs", undefined, ["1.1.0 changed"]],
    ["shop.carts.Cart.heat", "shop.Cart.heat", undefined, []],
  ])("may be written %s", async (written, ...expected) => {
    expect(brief(await story(written))).toEqual(expected);
  });

  test.each([
    ["Oven", /could mean 2/, /kiln\.v1\.Oven\n.*kiln\.v1alpha1\.Oven$/],
    ["heat", /could mean 2/, /kiln\.v1\.Oven\.heat \(--package kiln\)\n.*shop\.Cart\.heat \(--package shop\)/],
    ["oven.glazeRecipie", /No stored release/, /Did you mean:\n +kiln\.v1\.Oven\.glaze_recipe$/],
    ["idth", /No stored release/, /kiln\.v1\.Shelf\.width/],
    ["nothing.like.it", /No stored release/, /^Write its path/],
  ])("%s is a problem with suggestions", async (written, message, hint) => {
    await expect(story(written)).rejects.toMatchObject({
      name: "Problem",
      message: expect.stringMatching(message),
      hint: expect.stringMatching(hint),
    });
  });
});

test.each(["text", "markdown", "json"])("%s holds no control character", async (format) => {
  expect(renderHistory(await story("Cart"), format)).toContain("a\\u001b[2J<b>");
});

test("the command prints JSON and text, keeps to --package, and exits 2 on what it does not know", async () => {
  const folder = await content();
  const run = (...args) => changebook(["history", "--content", folder, ...args]);
  const [json, text, unknown, absent] = await Promise.all([
    run("heat", "--package", "Kiln", "--format", "json"),
    run("Oven.fuel"),
    run("Oven.feul"),
    run("heat", "--package", "other"),
  ]);
  expect(JSON.parse(json.stdout)).toMatchObject({
    subject: "kiln.v1.Oven.heat",
    since: null,
    events: [{ version: "2.0.0", kind: "docs" }],
  });
  expect(text.stdout).toMatch(
    /^kiln\.v1\.Oven\.fuel\nAlready in kiln 1\.0\.0.*Removed in 2\.0\.0\.\n\n {2}2\.0\.0 {2}removed/,
  );
  expect(unknown).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("kiln.v1.Oven.fuel") });
  expect(absent).toMatchObject({ status: 2, stderr: expect.stringContaining("It holds kiln, shop.") });
});
