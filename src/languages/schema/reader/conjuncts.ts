// A schema as the flat list of all that must hold of a value: itself, what it refers to, and its `allOf` parts.

import { checkChain } from "../../../model/limits.ts";
import { isMapping } from "../../../model/mapping.ts";
import { KEYWORDS } from "./constraints.ts";
import { type Json, listAt } from "./json.ts";
import type { Located, Resolver } from "./resolver.ts";

/** We show these and notice when they change, but do not work out what they let through. */
export const UNREASONED = [
  "not",
  "if",
  "then",
  "else",
  "contains",
  "minContains",
  "maxContains",
  "propertyNames",
  "dependencies",
  "dependentRequired",
  "dependentSchemas",
  "unevaluatedItems",
  "$dynamicRef",
  "$recursiveRef",
];

export const ASSERTIONS = new Set([
  ...Object.values(KEYWORDS).flat(),
  ...UNREASONED,
  ...["type", "enum", "const", "format", "oneOf", "anyOf"],
  ...["validations", "int-or-string", "preserve-unknown-fields"].map((name) => `x-kubernetes-${name}`),
]);

export interface Conjuncts {
  parts: Located<Json>[];
  /** References that lead nowhere. */
  dangling: string[];
  /** One of them is the schema `false`. */
  impossible: boolean;
}

export function collectConjuncts(schemas: Located[], resolver: Resolver): Conjuncts {
  const found: Conjuncts = { parts: [], dangling: [], impossible: false };
  const add = ({ node, file }: Located, references = 0): void => {
    checkChain(references, "references", file);
    if (node === false) found.impossible = true;
    if (!isMapping(node) || found.parts.some((part) => part.node === node)) return;
    found.parts.push({ node, file });
    if (typeof node.$ref === "string") {
      const target = resolver.target({ node, file });
      if (target) add(target, references + 1);
      else found.dangling.push(node.$ref);
    }
    for (const part of listAt(node.allOf)) add({ node: part, file }, references);
  };
  for (const schema of schemas) add(schema);
  return found;
}

export function asserts(node: Json, ...except: string[]): boolean {
  return Object.keys(node).some((key) => !except.includes(key) && ASSERTIONS.has(key));
}

/** The one reference that some schemas come down to, if all else in them is annotation. */
export function soleReference(schemas: Located[]): Located<Json> | undefined {
  const references: Located<Json>[] = [];
  const isPlain = ({ node, file }: Located): boolean => {
    if (!isMapping(node)) return node !== false;
    if (typeof node.$ref === "string") references.push({ node, file });
    return !asserts(node) && listAt(node.allOf).every((part) => isPlain({ node: part, file }));
  };
  const plain = schemas.every(isPlain);
  const [first] = references;
  return plain && references.every(({ node, file }) => node.$ref === first?.node.$ref && file === first?.file)
    ? first
    : undefined;
}

export function under(parts: Located<Json>[], pick: (node: Json) => unknown): Located[] {
  return parts.flatMap(({ node, file }) => (pick(node) === undefined ? [] : { node: pick(node), file }));
}
