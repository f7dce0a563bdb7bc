// Content for the site's tests, written straight into a store: a small generated SDK, and a package full of traps.

import { buildManifest, computeDigest } from "../../src/content/store/manifest.ts";
import { updatePackage } from "../../src/content/store/write.ts";
import { emptySnapshot } from "../../src/model/snapshot.ts";

const text = { kind: "primitive", name: "string" };
const whole = { kind: "primitive", name: "integer" };
const ref = (id) => ({ kind: "reference", id });
export const field = (name, more = {}) => ({ name, kind: "field", type: text, ...more });
export const parameter = (name, more = {}) => ({ name, kind: "parameter", type: text, ...more });

export function symbol(id, kind, more = {}) {
  const dot = id.lastIndexOf(".");
  return { id, name: id.slice(dot + 1), namespace: id.slice(0, dot), kind, ...more };
}

/** `releases` maps each version to its symbols, or to `{ symbols, ...rest of the release or snapshot }`. */
export async function storePackage(content, name, releases, language = "python") {
  await updatePackage(content, { name, language }, async (draft) => {
    for (const [version, given] of Object.entries(releases)) {
      const {
        symbols,
        packaging = {},
        gaps = [],
        namespaces = [],
        ...release
      } = Array.isArray(given) ? { symbols: given } : given;
      const all = [...symbols.map(({ namespace }) => ({ id: namespace })), ...namespaces];
      const snapshot = {
        ...emptySnapshot(language),
        symbols: new Map(symbols.map((one) => [one.id, one])),
        namespaces: new Map(all.map((one) => [one.id, one])),
        packaging,
        gaps,
      };
      const files = new Map([["VERSION", new TextEncoder().encode(version)]]);
      draft.put({ version, form: "wheel", digest: computeDigest(buildManifest(files)), ...release }, snapshot, files, {
        keepTexts: false,
      });
    }
  });
}

function twin(name, role, id, fields, variant?) {
  const own = { ...symbol(`kiln.v1.${id}`, role === "main" ? "resource" : "object"), namespace: "kiln.v1" };
  const place = { twin: { family: `kiln.v1.${name}`, role, ...(variant && { variant }) } };
  const parameters = fields.map((one) => ({ ...one, kind: "parameter" }));
  if (role === "args") return { ...own, ...place, direction: "input", signatures: [{ parameters }] };
  if (role === "dict") return { ...own, ...place, direction: "input", members: fields };
  if (role === "output") return { ...own, ...place, members: fields };
  const plumbing = parameter("resource_name", { required: true, plumbing: true });
  const members = [...fields, field("status", { docs: "Where the firing has got to." })];
  return { ...own, ...place, token: `kiln:v1:${id}`, signatures: [{ parameters: [plumbing, ...parameters] }], members };
}

function kiln(ovenFields, shelfFields) {
  const shelves = (id) => field("shelves", { type: { kind: "list", item: ref(`kiln.v1.${id}`) } });
  const optional = ({ required: _, ...rest }) => rest;
  return [
    twin("Oven", "main", "Oven", [...ovenFields, shelves("ShelfArgs")]),
    twin("Oven", "args", "OvenArgs", [...ovenFields, shelves("ShelfArgs")]),
    twin("Oven", "main", "OvenPatch", [...ovenFields.map(optional), shelves("ShelfArgs")], "patch"),
    twin("Shelf", "args", "ShelfArgs", shelfFields),
    twin("Shelf", "dict", "ShelfArgsDict", shelfFields),
    twin("Shelf", "output", "outputs.Shelf", shelfFields),
  ];
}

const heat = field("heat", { type: whole, required: true, docs: "Degrees at the peak of the firing." });
const fuel = field("fuel", { docs: "What the oven burns." });
const glaze = field("glaze_recipe", {
  docs: "The vitreous coating to apply.",
  wireName: "glazeRecipe",
  environment: ["KILN_GLAZE"],
  secret: true,
});
const height = field("height", { type: whole, required: true });
const width = field("width", { type: whole });

export const KILN = {
  "1.0.0": { symbols: [...kiln([heat, fuel], [height]), symbol("kiln.v1alpha1.Oven", "class")], date: "2024-01-05" },
  "1.1.0": [...kiln([heat, fuel, glaze], [height, width]), symbol("kiln.v1alpha1.Oven", "class")],
  "1.1.1": {
    symbols: [...kiln([heat, fuel, glaze], [height, width]), symbol("kiln.v1alpha1.Oven", "class")],
    yanked: "Cracked.",
  },
  "2.0.0": kiln([{ ...heat, docs: "Degrees at the height of the firing." }, glaze], [height, width]),
};

export const MARKUP = [
  "Pass <group> or <script>window.ran = 1</script> <img src=x onerror='window.ran = 1'>.",
  "[run](javascript:window.ran=1), [near](../other.md), [here](#nowhere) and ![a chart](https://pictures.invalid/a.png).",
  "# Heading",
  "```python\nprint('</code><b>')\n```",
].join("\n\n");

const README = `# Odd\n\n[Use](#use)\n\n<p align="center"><img src="https://pictures.invalid/logo.png" alt="logo"></p>
<script>window.ran = 1</script>\n\n<a href="javascript:window.ran=1">run</a>\n\n### Use\n\n- [x] done\n\n| a | b |\n| - | - |\n| 1 | ${"wide".repeat(40)} |`;

function odd(more) {
  const packaging = { readme: README, summary: "<b>odd</b>", links: { Home: "javascript:window.ran=1" } };
  const run = {
    name: "run",
    kind: "method",
    docs: MARKUP,
    signatures: [{ parameters: [parameter("how")], returns: ref("odd.option") }],
  };
  const symbols = [
    symbol("odd.Option", "class", {
      docs: MARKUP,
      signatures: [{ parameters: [parameter("name")] }],
      members: [run, field("name", { docs: MARKUP })],
    }),
    symbol("odd.Child", "class", { bases: [ref("odd.Option")], members: [{ ...run, inheritedFrom: "odd.Option" }] }),
    symbol("odd.option", "function", {
      signatures: [{ parameters: [parameter("a", { value: { text: "'<b>'" } })] }, { parameters: [] }],
    }),
    symbol("odd.tools", "function", { signatures: [{ parameters: [] }] }),
    symbol("odd.tools.Größe", "enum", { members: [{ name: "<b>#?%", kind: "enum-value", value: { text: "1" } }] }),
    symbol("odd.<i>50%#?", "constant", { type: text }),
    symbol(`odd.${"VeryLongName".repeat(25)}`, "alias", { type: ref("odd.Option") }),
    ...more,
  ];
  return { symbols, packaging };
}

export const ODD = {
  "1.0": odd([]),
  "1!2.0+local": odd([symbol("odd.fresh", "function", { docs: MARKUP, signatures: [{ parameters: [] }] })]),
};
