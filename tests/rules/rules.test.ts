// Every rule runs on every fixture, and `expected.txt` holds all that they say, so a false alarm shows at once.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { RULES } from "../../src/compare/rules/index.ts";
import { renderReport } from "../../src/report/index.ts";
import { changesOf, compared } from "../support/python.ts";
import { RULE_FIXTURES } from "../support/rule-fixtures.ts";
import { comparedSchemas, schemaOf } from "../support/schemas.ts";
import { comparedTypeScript } from "../support/typescript.ts";

function compare(language, before, after) {
  if (language === "python") return compared(before, after);
  if (language === "typescript") return comparedTypeScript(before, after);
  expect(schemaOf(after).snapshot.language).toBe(language);
  return comparedSchemas(before, after);
}

it("has one file and a fixture for each rule", () => {
  const ids = RULES.map(({ id }) => id).sort();
  const files = readdirSync(join(import.meta.dirname, "../../src/compare/rules")).filter((name) => name !== "index.ts");
  expect(files.map((name) => name.replace(/\.ts$/, "")).sort()).toEqual(ids);
  expect([...new Set(RULE_FIXTURES.map(({ rule }) => rule))].sort()).toEqual(ids);
});

it.each(RULE_FIXTURES)("$rule in $language", async (fixture) => {
  const comparison = await compare(fixture.language, fixture.old, fixture.new);
  const changes = changesOf(comparison);
  const listed = changes.map(({ rule, subject, severity }) => `${severity} ${rule} ${subject}\n`).join("");
  const expected = join(fixture.folder, "expected.txt");
  await expect(`${renderReport(comparison, "text")}\n${listed}`).toMatchFileSnapshot(expected);
  expect(changes.map(({ rule }) => rule)).toContain(fixture.rule);
});
