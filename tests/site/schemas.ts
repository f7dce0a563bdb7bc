// Schemas for the site's tests, two releases of each: an HTTP API, a CRD, a JSON Schema and two Pulumi packages.
import { buildManifest, computeDigest } from "../../src/content/store/manifest.ts";
import { updatePackage } from "../../src/content/store/write.ts";
import { schemaOf } from "../support/schemas.ts";

export async function storeSchemas(content, packages) {
  for (const [name, releases] of Object.entries<object>(packages)) {
    const { language } = schemaOf(Object.values(releases)[0]).snapshot;
    await updatePackage(content, { name, language }, async (draft) => {
      for (const [version, document] of Object.entries(releases)) {
        const files = new Map([["shop.json", Buffer.from(JSON.stringify(document, null, 1))]]);
        const release = { version, form: "folder", digest: computeDigest(buildManifest(files)) } as const;
        draft.put(release, schemaOf(document).snapshot, files, { keepTexts: true });
      }
    });
  }
}

const text = { type: "string" };
const object = (properties, more = {}) => ({ type: "object", properties, ...more });
const list = (items, more = {}) => ({ type: "array", items, ...more });
const json = (schema, more = {}) => ({ content: { "application/json": { schema, ...more } } });
const named = (name) => ({ $ref: `#/components/schemas/${name}` });

function bakery(later) {
  const id = later ? "orderId" : "id";
  const topping = object({ flavour: text, ...(later ? { sprinkles: { type: "boolean" } } : { wafer: text }) });
  const pickup = object({ counter: text });
  const order = object({ cakes: list(object({ topping })), pickup: later ? named("Pickup") : pickup });
  const option = (kind, more) => object({ kind: { const: kind }, ...more }, { required: ["kind"] });
  return {
    openapi: "3.1.0",
    info: { title: "Bakery" },
    servers: [{ url: "https://bakery.example/v1" }],
    security: [{ key: [] }, {}],
    tags: [{ name: "orders", description: "Cakes to collect." }],
    paths: {
      "/orders": {
        post: {
          tags: ["orders"],
          operationId: "placeOrder",
          summary: "Order a cake",
          parameters: [
            { name: "section-body", in: "header", schema: text },
            { name: "<b>rush</b>", in: "query", schema: { type: "integer", minimum: 1, maximum: 3, default: 1 } },
          ],
          requestBody: { required: true, ...json(order, { example: { cakes: [], note: "</pre><script>" } }) },
          responses: {
            201: { description: "Placed.", headers: { Location: { schema: text } }, ...json(named("Receipt")) },
            ...(later ? {} : { 409: { description: "Sold out." } }),
          },
        },
      },
      [`/orders/{${id}}`]: {
        get: {
          tags: ["orders"],
          parameters: [{ name: id, in: "path", schema: text }],
          responses: { 200: { description: "Found.", ...json(object({ receipts: list(named("Receipt")) })) } },
        },
      },
    },
    webhooks: {
      baked: { post: { requestBody: json(named("Receipt")), responses: { 204: { description: "Seen." } } } },
    },
    components: {
      securitySchemes: { key: { type: "apiKey", in: "header", name: "X-Key" } },
      schemas: {
        ...(later && { Pickup: pickup }),
        Receipt: object({
          total: { type: "integer", readOnly: true },
          payment: named("Payment"),
          next: named("Receipt"),
        }),
        Payment: { oneOf: [option("card", { last4: text }), option("cash", later ? { tendered: text } : {})] },
      },
    },
  };
}

export function crd(versions) {
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    spec: {
      group: "bakery.example",
      scope: "Cluster",
      names: { kind: "Oven", plural: "ovens", shortNames: ["ov"] },
      versions: versions.map(({ schema, ...rest }) => ({ served: true, ...rest, schema: { openAPIV3Schema: schema } })),
    },
  };
}

function ovens(later) {
  const probe = object({ celsius: { type: "integer", maximum: later ? 300 : 400 } });
  const racks = list(object({ name: text, probe }), {
    maxItems: 8,
    "x-kubernetes-list-type": "map",
    "x-kubernetes-list-map-keys": ["name"],
    "x-kubernetes-validations": [{ rule: "self.size() < 9", message: "Too many racks." }],
  });
  const extras = { type: "object", "x-kubernetes-preserve-unknown-fields": true };
  const schema = object({ spec: object({ racks, extras }), status: object({ hot: text }, { required: ["hot"] }) });
  return crd([
    { name: "v1alpha1", served: !later, deprecated: true, schema: object({ spec: object({ fuel: text }) }) },
    { name: "v1", storage: true, schema },
  ]);
}

function recipes(later) {
  const unit = { enum: ["gram", "kilogram", "millilitre", "teaspoon", "tablespoon"] };
  const amount = object({ unit, ...(later && { sifted: { type: "boolean" } }) }, { additionalProperties: false });
  const ingredients = { type: "object", additionalProperties: amount };
  const code = { ...text, pattern: "^[A-Z]+$", minLength: 2, format: "hostname", default: "AB" };
  return { $schema: "https://json-schema.org/draft/2020-12/schema", ...object({ ingredients, code }) };
}

const fence = (language, code) => `\`\`\`${language}\n${code}\n\`\`\``;
const USAGE = `Mixes <span pulumi-lang-nodejs="\`dryGoods\`" pulumi-lang-python="\`dry_goods\`">\`dryGoods\`</span>.

{{% examples %}}
## Example Usage
{{% example %}}
<!--Start PulumiCodeChooser -->
${[fence("typescript", "new Mixer();"), fence("go", "NewMixer()"), fence("yaml", "type: Mixer")].join("\n")}
<!--End PulumiCodeChooser -->
{{% /example %}}
{{% /examples %}}`;

const mixers = {
  name: "mixers",
  config: { variables: { voltage: { type: "integer" } } },
  resources: {
    "mixers:index:Mixer": {
      description: USAGE,
      aliases: [{ type: "mixers:index:Blender" }],
      inputProperties: {
        pin: { ...text, secret: true, willReplaceOnChanges: true },
        bowl: { $ref: "/bowls/v1.0.0/schema.json#/types/bowls:index:Bowl" },
      },
      properties: { serial: text },
      methods: { spin: "mixers:index:Mixer/spin" },
    },
  },
  functions: {
    "mixers:index:Mixer/spin": { inputs: { properties: { speed: text } }, outputs: { properties: { turns: text } } },
  },
};

export const SCHEMAS = {
  bakery: { "1.0.0": bakery(false), "2.0.0": bakery(true) },
  ovens: { "1.0.0": ovens(false), "2.0.0": ovens(true) },
  recipes: { "1.0.0": recipes(false), "2.0.0": recipes(true) },
  mixers: { "1.0.0": mixers },
  bowls: { "1.0.0": { name: "bowls", resources: {}, types: { "bowls:index:Bowl": object({ litres: text }) } } },
};
