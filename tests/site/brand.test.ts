import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { loadConfig } from "../../src/config/load.ts";
import { buildBrand } from "../../src/site/brand/brand.ts";
import { computeAccent, contrast } from "../../src/site/brand/color.ts";
import { scratch } from "../support/scratch.ts";
import { problemOf } from "../support/sources.ts";

const refusal = (work) => problemOf((async () => work())());
const configOf = (site) => loadConfig(scratch({ "changebook.config.yaml": `site:\n  ${site}\n` }));

test("contrast is WCAG's", () => {
  expect(contrast("#000", "#fff")).toBeCloseTo(21);
  expect(contrast("#767676", "#ffffff")).toBeCloseTo(4.54, 2);
});

test.each(["light", "dark"] as const)("any colour keeps AA contrast on every %s background", (theme) => {
  const css = readFileSync("src/site/styles/tokens.css", "utf8");
  const values = (names) =>
    [...css.matchAll(new RegExp(`--(?:${names}): light-dark\\((#\\w+), (#\\w+)`, "g"))].map(
      (pair) => pair[theme === "light" ? 1 : 2],
    );
  const [backgrounds, inks] = [values("paper|found|[a-z-]*wash"), values("ink|soft")];
  expect([backgrounds.length > 5, inks.length]).toEqual([true, 2]);
  const readable = (color) => {
    const { link, wash } = computeAccent(color, theme);
    const ratios = [
      ...[...backgrounds, wash].map((on) => contrast(link, on)),
      ...inks.map((ink) => contrast(ink, wash)),
    ];
    return Math.min(...ratios) >= 4.5;
  };
  const examples: [string][] = [["#000"], ["#fff"], ["#ff0"], ["#00f"], ["#777777"]];
  fc.assert(fc.property(fc.stringMatching(/^#[0-9a-f]{6}$/), readable), { seed: 1, numRuns: 300, examples });
});

test("a colour that is readable stays as it is", () => {
  expect(computeAccent("#0A5C36", "light").link).toBe("#0a5c36");
});

test("a config's colour needs no quotes, and its logo is relative to it", () => {
  const { site, folder } = configOf("color: #0a7d55 # green\n  logo: art/logo.svg");
  expect(site).toEqual({ color: "#0a7d55", logo: join(folder, "art", "logo.svg") });
});

test.each([
  ["color: red", "2: site.color must be a hex colour"],
  ["color: #12", "2: site.color must be a hex colour"],
  ["colour: #123", 'Did you mean "color"?'],
  ...["javascript:run()", "//example.org", "/\\example.org", "example.org", "https://"].map((url) => [
    `links:\n    - text: A\n      url: ${url}`,
    "4: site.links[0].url must begin with https://",
  ]),
])("%j is refused", async (site, message) => {
  expect(await refusal(() => configOf(site))).toContain(message);
});

test("a logo must be an image that is there", async () => {
  const folder = scratch({ "logo.txt": "x" });
  const refused = (options) => refusal(() => buildBrand(options, "/"));
  expect(await refused({ logo: join(folder, "gone.svg") })).toMatch(/The logo .*gone\.svg is not there/);
  expect(await refused({ logo: join(folder, "logo.txt") })).toContain("is not an image");
});
