import { expect, it } from "vitest";
import { schemaOf } from "../support/schemas.ts";
import { expectMarks, marksOf, search } from "./marks.ts";

const object = (properties, more) => ({ type: "object", properties, ...more });
const text = { type: "string" };
const version = (name, spec, more) => ({
  name,
  served: true,
  schema: { openAPIV3Schema: object({ spec, status: spec }) },
  ...more,
});
const crd = (...versions) =>
  schemaOf({
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    spec: { group: "shop.example", names: { kind: "Till", plural: "tills" }, scope: "Namespaced", versions },
  }).snapshot;

const tills = [
  crd(
    version("v1alpha1", object({})),
    version("v1beta1", object({})),
    version("v1beta2", object({})),
    version(
      "v1",
      object({
        legacy: text,
        mode: { ...text, enum: ["fast", "safe", "off"] },
        size: { type: "integer", maximum: 100 },
        hosts: { type: "array", items: text },
        labels: { type: "object", additionalProperties: text },
        ports: { type: "array", items: object({ name: text, port: { type: "integer" } }) },
        tls: object({ key: text }),
      }),
    ),
  ),
  crd(
    version("v1beta1", object({}), { served: false }),
    version("v1beta2", object({}), { deprecated: true }),
    version(
      "v1",
      object({
        mode: { ...text, enum: ["fast", "safe"] },
        size: { type: "integer", maximum: 10 },
        hosts: { type: "array", maxItems: 2, items: { ...text, pattern: "^[a-z]+$" } },
        labels: { type: "object", additionalProperties: { ...text, maxLength: 3 } },
        ports: { type: "array", items: object({ name: text, port: { type: "integer" } }, { required: ["name"] }) },
        tls: object({ key: text }, { "x-kubernetes-validations": [{ rule: "has(self.key)" }] }),
      }),
    ),
  ),
];

it("matches on group, version and kind, in documents and lists", () =>
  expectMarks(tills, {
    "tills.yaml": `
apiVersion: shop.example/v1alpha1 # hit symbol-removed
kind: Till
---
---
kind: Till
apiVersion: shop.example/v1beta1 # hit serving-changed
---
apiVersion: other.example/v1alpha1
kind: Till
---
apiVersion: shop.example/v1alpha1
kind: Other
---
apiVersion: v1
kind: List
items:
  - apiVersion: shop.example/v1beta2 # hit deprecated
    kind: Till
  - apiVersion: v1
    kind: ConfigMap
    data: { apiVersion: shop.example/v1alpha1, kind: Till }
`,
  }));

it("judges each value against what changed", () =>
  expectMarks(tills, {
    "tills.yml": `
apiVersion: shop.example/v1
kind: Till
spec:
  mode: safe
  size: 10
  hosts: [a, b]
  labels: { legacy: abc }
  ports:
    - &named { name: a }
    - { <<: *named, port: 1 }
status:
  legacy: set by the server
---
apiVersion: shop.example/v1
kind: Till
spec:
  legacy: a # hit member-removed
  mode: "off" # hit type-narrowed
  size: 11 # hit constraint-tightened
  hosts: # hit constraint-tightened
    - a
    - B # hit constraint-tightened
    - c
  labels:
    short: abc
    long: abcd # hit constraint-tightened
  ports:
    - port: 1 # hit made-required
  tls: # maybe constraint-tightened
    key: a
---
apiVersion: shop.example/v1
kind: Till
spec:
  mode: "{{ .Values.mode }}" # maybe type-narrowed
`,
  }));

it("reads JSON, and warns only of broken files that name the group", async () => {
  const impact = await search(tills, {
    "till.json": JSON.stringify({ apiVersion: "shop.example/v1", kind: "Till", spec: { size: 50 } }, null, "\t"),
    "chart.yaml": "apiVersion: shop.example/v1\n{{- if .Values.on }}\nkind: Till\n",
    "half.yaml": "a: b: c\n---\napiVersion: shop.example/v1alpha1\nkind: Till\nself: &a [*a]\n",
    "other.yaml": "a: b: c",
  });
  expect(marksOf(impact)).toEqual(["half.yaml:3 hit symbol-removed", "till.json:5 hit constraint-tightened"]);
  expect(impact.warnings).toEqual([
    expect.stringMatching(/chart.yaml:2: this is a template/),
    expect.stringMatching(/half.yaml:1: this does not parse/),
  ]);
});
