// Whatever we call compatible, a validator must agree: no document that passed before may fail after.
import Ajv from "ajv";
import fc from "fast-check";
import { expect, it } from "vitest";
import { comparedSchemas } from "../../support/schemas.ts";

const SCALARS = [null, true, 0, 1, 2, 1.5, -1, 6, "", "a", "b", "ab", "abc", "1"];
const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const small = fc.integer({ min: 0, max: 3 });
const merged = (base, rest) => rest.map((fields) => ({ ...base, ...fields }));

const { schema } = fc.letrec((tie) => ({
  schema: fc.oneof(
    { maxDepth: 2 },
    fc.oneof(
      merged({ type: "string" }, some({ minLength: small, maxLength: small, pattern: fc.constantFrom("^a", "b$") })),
      some({
        type: fc.constantFrom("integer", "number"),
        minimum: small,
        exclusiveMaximum: small,
        multipleOf: fc.constantFrom(2, 3),
      }),
      fc.uniqueArray(fc.constantFrom(...SCALARS), { minLength: 1, maxLength: 3 }).map((values) => ({ enum: values })),
      fc.subarray(["string", "null", "boolean", "integer"], { minLength: 1 }).map((type) => ({ type })),
    ),
    merged(
      { type: "array" },
      some({ items: tie("schema"), minItems: small, maxItems: small, uniqueItems: fc.boolean() }),
    ),
    // Both fields are always declared, since a new optional field of an open object is compatible by convention.
    fc
      .tuple(
        tie("schema"),
        tie("schema"),
        some({
          type: fc.constant("object"),
          required: fc.subarray(["a", "b"]),
          additionalProperties: fc.oneof(fc.boolean(), tie("schema")),
          patternProperties: some({ "^x": tie("schema") }),
        }),
      )
      .map(([a, b, rest]) => ({ properties: { a, b }, ...rest })),
    fc
      .tuple(fc.constantFrom("anyOf", "oneOf", "allOf"), tie("schema"), tie("schema"))
      .map(([word, ...parts]) => ({ [word]: parts })),
    tie("schema").map((not) => ({ not })),
  ),
}));

const values = [
  ...SCALARS,
  [],
  {},
  ...SCALARS.flatMap((one) => [[one], [one, one], { a: one }, { b: one }, { x: one }, { c: one }]),
];
const DOCUMENTS = [
  ...values,
  ...values.flatMap((one) => [[one], { a: one }, { b: one }, { a: one, b: one }, { x: one }]),
];

/** Replaces one subschema, or drops one keyword, at the place that the steps lead to. */
function edited(node, [step, ...steps], other) {
  const keys = Object.keys(node).filter((key) => key !== "properties" || steps.length > 0);
  const key = keys[step % keys.length];
  if (step === undefined || key === undefined) return other;
  const { [key]: value, ...rest } = node;
  if (/^(properties|patternProperties|anyOf|oneOf|allOf)$/.test(key) && Object.keys(value).length > 0) {
    const name = Object.keys(value)[step % Object.keys(value).length];
    return { ...rest, [key]: Object.assign(structuredClone(value), { [name]: edited(value[name], steps, other) }) };
  }
  return typeof value === "object" && !Array.isArray(value) && key !== "patternProperties"
    ? { ...rest, [key]: edited(value, steps, other) }
    : rest;
}

it("calls nothing compatible that rejects a document", () => {
  const ajv = new Ajv({ strict: false, validateSchema: false, code: { optimize: false } });
  const whole = (one) => ({ $schema: "http://json-schema.org/draft-07/schema#", ...one });
  let compatible = 0;
  fc.assert(
    fc.property(schema, schema, fc.array(fc.nat(20), { maxLength: 3 }), fc.boolean(), (one, other, steps, back) => {
      const pair = [one, edited(one, steps, other)];
      const [before, after] = back ? pair.reverse() : pair;
      const { entries } = comparedSchemas(whole(before), whole(after));
      if (entries.some(({ severity }) => severity !== "compatible")) return;
      if (entries.some(({ items }) => items.some(({ changes }) => changes.some(({ rule }) => rule === "member-added"))))
        return;
      compatible++;
      const [passed, passes] = [ajv.compile(before), ajv.compile(after)];
      expect(
        DOCUMENTS.find((document) => passed(document) && !passes(document)),
        JSON.stringify([before, after]),
      ).toBeUndefined();
    }),
    { seed: 5, numRuns: 500, endOnFailure: true },
  );
  expect(compatible).toBeGreaterThan(80);
}, 30_000);
