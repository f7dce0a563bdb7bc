import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { reportBetween, sharedFolder } from "../support/wheels.ts";

const cases = sharedFolder("cases");

it
  .skipIf(!cases)
  .each(
    cases
      ? readdirSync(cases).filter((name) => /^(python|typescript|openapi|jsonschema|pulumi|crd)-/.test(name))
      : ["none"],
  )("%s", async (name) => {
  const { breaking, mentions, why } = JSON.parse(readFileSync(join(cases, name, "expect.json"), "utf8"));
  const report = await reportBetween(join(cases, name, "old"), join(cases, name, "new"));
  expect(report.breaking, why).toBe(breaking);
  const said = JSON.stringify(report.entries.filter(({ severity }) => severity === "breaking" || !breaking));
  for (const mention of mentions) expect(said).toContain(mention);
});
