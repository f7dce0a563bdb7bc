import { expect, test } from "vitest";
import { check } from "../../src/commands/check/index.ts";
import { renderCheck } from "../../src/report/check/index.ts";
import { isolateEnvironment } from "../support/environment.ts";
import { scratch, under } from "../support/scratch.ts";

isolateEnvironment();

const python = (parameters) => ({
  "pyproject.toml": '[project]\nname = "shop"\nversion = "1.0.0"\n',
  "shop/__init__.py": `__all__ = ["buy"]\nasync def buy(${parameters}): ...\n`,
});
const typescript = (parameters) => ({
  "package.json": '{ "name": "shop", "version": "1.0.0", "types": "index.d.ts" }',
  "index.d.ts": `// buy is the default\nexport default function buy(${parameters}): void;\n`,
});
const openapi = (required) => ({
  "api.yaml": `openapi: 3.0.0
info: { title: shop, version: 1.0.0 }
paths:
  /orders:
    get:
      parameters: [{ name: page, in: query, required: ${required}, schema: { type: integer } }]
      responses: { "200": { description: ok } }
`,
});

test.each([
  ["shop/__init__.py,line=2", "", python(""), python("item")],
  ["index.d.ts,line=2", "", typescript(""), typescript("item: string")],
  ["api.yaml,line=4", "/api.yaml", openapi(false), openapi(true)],
])("a break is annotated where its symbol is declared: %s", async (place, file, old, next) => {
  const folder = scratch({ ...under("old", old), ...under("new", next) });
  const checked = await check(`old${file}`, `new${file}`, { folder, log() {} });
  expect(renderCheck(checked, "github")).toContain(`::error file=new/${place},`);
});
