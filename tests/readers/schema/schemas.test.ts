import { readdirSync } from "node:fs";
import { join } from "node:path";
import yaml from "js-yaml";
import { describe, expect, it } from "vitest";
import { inPieces, whole } from "../../../src/content/store/pieces.ts";
import { nestedFields } from "../../../src/model/nested.ts";
import { changebook } from "../../support/cli.ts";
import { changesOf } from "../../support/python.ts";
import { comparedSchemas, schemaNotes, schemaOf } from "../../support/schemas.ts";
import { scratch } from "../../support/scratch.ts";

const text = { type: "string" };
const object = (properties, required?) => ({ type: "object", properties, required });
const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const json = (schema) => ({ content: { "application/json": { schema } } });
const api = (paths, schemas?) => ({ openapi: "3.1.0", paths, components: { schemas } });
const echo = (schema, schemas?) =>
  api({ "/carts": { post: { requestBody: json(schema), responses: { 200: json(schema) } } } }, schemas);
const reads = (schema, schemas?) => api({ "/carts": { get: { responses: { 200: json(schema) } } } }, schemas);
const crd = (properties) => ({
  kind: "CustomResourceDefinition",
  spec: {
    group: "shop.example.com",
    names: { kind: "Cart" },
    versions: [{ name: "v1", schema: { openAPIV3Schema: object(properties) } }],
  },
});
const reversed = (value) =>
  Array.isArray(value)
    ? value.map(reversed).reverse()
    : value && typeof value === "object"
      ? Object.fromEntries(
          Object.entries(value)
            .reverse()
            .map(([key, inner]) => [key, reversed(inner)]),
        )
      : value;
const line = object({ sku: { ...text, description: "What." }, size: { enum: ["s", "m"] } }, ["sku", "size"]);
const tree = (self) => object({ name: text, children: { type: "array", items: self } });
const tagged = (kind, fields = {}) => object({ kind: { const: kind }, ...fields }, ["kind"]);
const byId = (name, header) =>
  api({
    [`/carts/{${name}}`]: {
      get: {
        parameters: [
          { name, in: "path", schema: text },
          { name: header, in: "header" },
        ],
      },
    },
  });

describe("no change", () => {
  const rich = echo({ oneOf: [tagged("a", { line }), tagged("b"), text] });
  it.each([
    ["JSON and YAML", rich, { "api.yaml": yaml.dump(JSON.parse(JSON.stringify(rich))) }],
    ["keys and branches in another order", rich, reversed(rich)],
    [
      "a split description",
      echo(object({ line })),
      { "api.json": echo(object({ line: { $ref: "parts/line.json" } })), "parts/line.json": line },
    ],
    ["a split schema", object({ line }), { "main.json": object({ line: { $ref: "line.json" } }), "line.json": line }],
    ["an extracted reference", echo(object({ line })), echo(object({ line: ref("Line") }), { Line: line })],
    ["a renamed recursive component", echo(ref("A"), { A: tree(ref("A")) }), echo(ref("B"), { B: tree(ref("B")) })],
    ["an unrolled cycle", echo(ref("A"), { A: tree(ref("A")) }), echo(tree(ref("A")), { A: tree(tree(ref("A"))) })],
    [
      "a field moved to an allOf part",
      echo(object({ a: text, b: text })),
      echo({ allOf: [ref("A"), object({ b: text })] }, { A: object({ a: text }) }),
    ],
    ["a renamed path parameter, and a header's case", byId("id", "X-Trace"), byId("cart", "x-trace")],
    ["two spellings of null", echo({ ...text, nullable: true }), echo({ anyOf: [{ type: "null" }, text] })],
    [
      "an anchor",
      object({ line }),
      { ...object({ line: { $ref: "#line" } }), $defs: { any: { ...line, $anchor: "line" } } },
    ],
    [
      "OpenAPI 2 and 3",
      {
        swagger: "2.0",
        paths: {
          "/carts": {
            post: { parameters: [{ in: "body", name: "b", schema: line }], responses: { 200: { schema: line } } },
          },
        },
      },
      echo(line),
    ],
  ])("%s", (_, one, other) => {
    expect([...schemaNotes(one, other), ...schemaNotes(other, one)]).toEqual([]);
  });
});

it("says a change in a shared schema once, with each operation that it reaches", () => {
  const paths = {
    ...echo(ref("Cart")).paths,
    "/last": { get: { responses: { 200: json(object({ cart: ref("Cart") })) } } },
  };
  const comparison = comparedSchemas(
    api(paths, { Cart: object({ a: text }) }),
    api(paths, { Cart: object({ a: text }, ["a"]) }),
  );
  expect(comparison.entries).toHaveLength(1);
  expect(changesOf(comparison).map(({ severity, subject }) => `${severity} ${subject}`)).toEqual(
    expect.arrayContaining(["breaking Cart.a", "breaking POST /carts Cart.a", "compatible GET /last Cart.a"]),
  );
});

it.each([
  [reads({ enum: ["a"] }), reads({ enum: ["a", "b"] }), 'caution: `body` of `GET /carts → 200` may now be `"b"`'],
  [
    reads({ oneOf: [tagged("a", { n: text }), tagged("b", { n: text })] }),
    reads({ oneOf: [tagged("b"), tagged("a", { n: text })] }),
    "breaking: `n` is removed from `GET /carts → 200`",
  ],
  [
    echo(object({ a: text })),
    echo(object({ a: { ...text, readOnly: true } })),
    "breaking: `a` of `POST /carts` is now read-only",
  ],
  [
    object({ a: text }),
    { ...object({ a: text }), additionalProperties: false },
    "breaking: `shop` now refuses fields that it does not declare",
  ],
  [
    crd({ status: object({ a: text }) }),
    crd({ status: object({ a: text }, ["a"]) }),
    "compatible: `status.a` of `Cart/v1` is now always present",
  ],
  [
    crd({ spec: object({ a: text }) }),
    crd({ spec: object({ a: text, b: text }, ["b"]) }),
    "breaking: `Cart/v1` now requires `spec.b`",
  ],
])("judges by context: %#", (before, after, note) => {
  expect(schemaNotes(before, after)).toEqual([note]);
});

it("notices a discriminator's other values", () => {
  const paying = (value) =>
    echo({ oneOf: [line, text], discriminator: { propertyName: "kind", mapping: { [value]: "Line" } } });
  expect(schemaNotes(paying("card"), paying("credit")).join()).toMatch(/^caution: .*`kind \(credit\)`/);
});

it("stores a deep CRD in small parts, and leads to a nested field", () => {
  const deep = (depth, leaf) => (depth ? object({ a: deep(depth - 1, leaf), b: deep(depth - 1, text) }) : leaf);
  const { snapshot } = schemaOf(crd({ spec: deep(8, text) }));
  const stored = inPieces(snapshot);
  const sizes = [...stored.symbols.values()].flatMap(({ members }) => members.map((one) => JSON.stringify(one).length));
  expect(Math.max(...sizes)).toBeLessThan(2000);
  expect(whole(stored)).toEqual(snapshot);
  const [{ target }] = changesOf(
    comparedSchemas(crd({ spec: deep(2, text) }), crd({ spec: deep(2, { type: "integer" }) })),
  );
  expect(target).toEqual({ symbol: "Cart/v1", member: "spec", field: ["a", "a"] });
  expect(nestedFields(snapshot.symbols.get("Cart/v1").members[0].type).map(({ path }) => path)).toContainEqual(
    target.field,
  );
});

it("leaves no Pulumi markup in docs", () => {
  const description = 'Has <span pulumi-lang-go="`A`">`a`</span>.\n{{% examples %}}\n```go\nx\n```\n{{% /examples %}}';
  const { symbols } = schemaOf({ name: "shop", resources: { "shop:index/cart:Cart": { description } } }).snapshot;
  expect(symbols.get("shop.Cart").docs).toBe("Has `a`.\n\n```go\nx\n```");
});

const bomb = `type: object\na0: &a0 [1]\n${Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join("\n")}`;

it.each([
  [{ "a.json": '{\n"type": "object"\n"x": 1,\n"y": 2}' }, "a.json:3: this is not valid JSON: comma expected"],
  [{ "a.yaml": "type: object\nproperties:\n  a: 1\n b: 2\n" }, "a.yaml:4: this is not valid YAML"],
  [{ "a.yaml": bomb }, "limit of 1,000,000 values"],
  [{ "a.json": { name: "left-pad" } }, "is not a JSON Schema"],
  [{ "a.yaml": "# A CRD\nkind: CustomResourceDefinition\n" }, "a.yaml:2: this CRD lacks"],
])("says what is broken, and where: %#", (files, message) => {
  expect(() => schemaOf(files)).toThrow(message);
});

it("follows a reference out of the folder only where the config allows it", async () => {
  const folder = scratch({
    "api/1.0.0.json": JSON.stringify(object({ line: { $ref: "../line.json" } })),
    "line.json": JSON.stringify(line),
  });
  const ingest = (cwd) => changebook(["ingest", join(folder, "api"), "--package", "shop"], cwd);
  expect((await ingest(scratch())).stderr).toContain("schema.json:1: ../line.json lies outside the source");
  const allowed = await ingest(scratch({ "changebook.config.yaml": "references: local" }));
  expect([allowed.status, allowed.stderr.includes("warning")]).toEqual([0, false]);
});

it("takes in the examples, and keeps a package to one language", async () => {
  const [cwd, examples] = [scratch(), join(import.meta.dirname, "../../../examples")];
  for (const name of ["acme-parcels-api", "acme-parcels-operator"]) {
    const { stdout, stderr } = await changebook(["ingest", join(examples, name), "--package", name], cwd);
    expect(stdout.trim()).toBe(
      `${name}: added ${readdirSync(join(examples, name)).join(", ").replaceAll(".yaml", "")}`,
    );
    expect(stderr).not.toContain("warning");
  }
  const mixed = await changebook(
    ["ingest", join(examples, "acme-parcels-api"), "--package", "acme-parcels-operator"],
    cwd,
  );
  expect(mixed.stderr).toContain("is OpenAPI, but the other releases of acme-parcels-operator are Kubernetes CRD");
}, 30_000);
