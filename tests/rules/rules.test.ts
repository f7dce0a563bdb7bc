// Every rule runs on every fixture, and `expected.txt` holds all that they say, so a false alarm shows at once.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { RULES } from "../../src/compare/rules/index.ts";
import { renderReport } from "../../src/report/index.ts";
import { readTree } from "../support/folders.ts";
import { comparedPackaging } from "../support/npm.ts";
import { changesOf, compared } from "../support/python.ts";
import { comparedSchemas } from "../support/schemas.ts";
import { comparedTypeScript } from "../support/typescript.ts";

const here = import.meta.dirname;
const ids = RULES.map(({ id }) => id).sort();

it("has one file and one fixture for each rule", () => {
  const files = readdirSync(join(here, "../../src/compare/rules")).filter((name) => name !== "index.ts");
  expect(files.map((name) => name.replace(/\.ts$/, "")).sort()).toEqual(ids);
  expect(
    readdirSync(here)
      .filter((name) => !name.includes("."))
      .sort(),
  ).toEqual(ids);
});

it.each(ids)("%s", async (id) => {
  const [before, after] = [readTree(join(here, id, "old")), readTree(join(here, id, "new"))];
  const compare = "package.json" in after ? comparedPackaging : "schema.yaml" in after ? comparedSchemas : compared;
  const comparison = await ("index.d.ts" in after ? comparedTypeScript : compare)(before, after);
  const changes = changesOf(comparison);
  expect(changes.map(({ rule }) => rule)).toContain(id);
  const listed = changes.map(({ rule, subject, severity }) => `${severity} ${rule} ${subject}\n`).join("");
  await expect(`${renderReport(comparison, "text")}\n${listed}`).toMatchFileSnapshot(join(here, id, "expected.txt"));
});
