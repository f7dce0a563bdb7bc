// From JSON Schema, of any draft and as OpenAPI and Kubernetes bend it, to the model's types.

import { posix } from "node:path";
import { isMapping } from "../../../model/mapping.ts";
import { perObject } from "../../../model/memoized.ts";
import type { ApiSymbol } from "../../../model/symbol.ts";
import { constrained, isPrimitive, primitive, type Type, union } from "../../../model/type.ts";
import type { SchemaSymbol } from "../model.ts";
import { readAnnotations } from "./annotations.ts";
import { asserts, collectConjuncts, soleReference, UNREASONED } from "./conjuncts.ts";
import { readValidations } from "./constraints.ts";
import type { Library } from "./documents.ts";
import { findExtension } from "./extensions.ts";
import { compact, type Json, listAt, objectAt, textAt, textsAt } from "./json.ts";
import { areDisjoint } from "./overlap.ts";
import { buildResolver, type Located } from "./resolver.ts";
import { plainType, type SchemaReader } from "./shapes.ts";
import { unreasonedIn, withDependents } from "./unreasoned.ts";

export interface Walker extends SchemaReader {
  /** The id of a schema that has, or now gets, a symbol. */
  name(schema: Located, wanted: string): string;
  /** The symbols of all named schemas. Call it last. */
  symbols(): SchemaSymbol[];
}

/** The namespace of named schemas. */
const SCHEMAS = "schemas";

/** Unions side by side multiply. Past this many options, further ones are compared as text. */
const MOST_OPTIONS = 400;

export function buildWalker(library: Library): Walker {
  const resolver = buildResolver(library);
  const named = new Map<unknown, { id: string; schema: Located }>();
  const ids = new Set<string>();
  const merging: { nodes: Json[]; schemas: Located[] }[] = [];
  const recursive: Json[][] = [];
  const merged = new Map<unknown, Located[]>();
  const conjunctsOf = perObject(
    (schema: Located) => new Set<unknown>(collectConjuncts([schema], resolver).parts.map(({ node }) => node)),
  );
  const walker: Walker = { library, resolver, typeOf, name, symbols };

  function name(schema: Located, wanted: string): string {
    const known = named.get(schema.node);
    if (known) return known.id;
    let id = ids.has(wanted) ? `${stemOf(schema.file)}/${wanted}` : wanted;
    while (ids.has(id)) id += "'";
    ids.add(id);
    named.set(schema.node, { id, schema });
    return id;
  }

  function referenceTo(target: Located & { pointer?: string[] }): Type {
    return { kind: "reference", id: name(target, target.pointer?.at(-1) ?? stemOf(target.file)) };
  }

  /** Where a discriminator has no `oneOf` beside it, a value may be of any schema that it maps or that extends its own. */
  function listSubtypes({ node, file }: Located): Located[] {
    const { discriminator, oneOf, anyOf } = objectAt(node);
    if (!discriminator || oneOf || anyOf || library.language !== "openapi") return [];
    const mapped = textsAt(Object.values(objectAt(objectAt(discriminator).mapping))).flatMap(
      (to) =>
        resolver.target({
          node: { $ref: /[#/]|\.(json|ya?ml)$/.test(to) ? to : `#/components/schemas/${to}` },
          file,
        }) ?? [],
    );
    const extending = [...named.values()]
      .map(({ schema }) => schema)
      .filter((schema) => objectAt(schema.node).allOf && conjunctsOf(schema).has(node));
    return [...mapped, ...extending].filter((one) => one.node !== node);
  }

  function typeOf(schemas: Located[], options = 1, isDefinition = false): Type {
    const reference = soleReference(schemas);
    const target = reference && resolver.target(reference);
    const { parts, dangling, impossible } = collectConjuncts(schemas, resolver);
    if (impossible) return primitive("never");
    const nodes = parts.map(({ node }) => node);
    const marksNull = (node: Json): boolean => node.nullable === true || node["x-nullable"] === true;
    const own = (list: Located[]): boolean => list.some(({ node }) => isMapping(node) && marksNull(node));
    const orNull = (type: Type, nullable: boolean): Type =>
      nullable && !isPrimitive(type, "unknown") ? union([type, primitive("null")]) : type;
    if (target && isMapping(target.node)) {
      const subtypes = isDefinition ? [] : listSubtypes(target).map(referenceTo);
      return orNull(union([referenceTo(target), ...subtypes]), own(schemas));
    }
    if (dangling.length > 0 && !nodes.some((node) => asserts(node)))
      return orNull({ kind: "opaque", text: dangling.join(" & ") }, own(schemas));

    // A merge that leads back to itself needs a name, as any recursive type does.
    const again = merging.find((one) => one.nodes.length === nodes.length && one.nodes.every((n) => nodes.includes(n)));
    if (again) {
      const [lead = { node: {}, file: "" }] = again.schemas;
      const known = recursive.find((one) => one.length === nodes.length && one.every((n) => nodes.includes(n)));
      if (!known) recursive.push(nodes);
      merged.set(known ?? nodes, again.schemas);
      return { kind: "reference", id: name({ node: known ?? nodes, file: lead.file }, "recursive") };
    }
    merging.push({ nodes, schemas });
    const extension = library.language === "openapi" ? findExtension(parts, resolver) : undefined;
    const type = extension
      ? { ...asserted(extension.own, dangling), base: referenceTo(extension.base) }
      : (unionType(schemas, parts, options) ?? asserted(parts, dangling));
    merging.pop();
    const typed = nodes.filter((node) => node.type !== undefined);
    return orNull(type, own(schemas) || (typed.length > 0 && typed.every(marksNull)));
  }

  /** Each `oneOf` or `anyOf` of which no branch is among the parts yet. */
  function openUnions(parts: Located<Json>[]): { part: Located<Json>; keyword: string; branches: Located[] }[] {
    const isChosen = ({ node, file }: Located): boolean => {
      const sole = soleReference([{ node, file }]);
      const target = sole && resolver.target(sole)?.node;
      return parts.some((part) => part.node === node || part.node === target);
    };
    return parts.flatMap((part) =>
      ["oneOf", "anyOf"].flatMap((keyword) => {
        if (!Array.isArray(part.node[keyword]) || part.node["x-kubernetes-int-or-string"]) return [];
        const branches = listAt(part.node[keyword]).map((node) => ({ node: asObject(node), file: part.file }));
        return branches.some(isChosen) ? [] : { part, keyword, branches };
      }),
    );
  }

  function unionType(schemas: Located[], parts: Located<Json>[], options: number): Type | undefined {
    const [open] = openUnions(parts);
    // A CRD's branches only validate fields that are declared outside them.
    if (!open || options * open.branches.length > MOST_OPTIONS * (options > 1 ? 1 : 100)) return undefined;
    if (library.language === "crd") return undefined;
    const { part, keyword, branches } = open;
    const beside = parts.filter(({ node }) => asserts(node, node === part.node ? keyword : ""));
    const each = branches.map((branch) => collectConjuncts([branch], resolver).parts.map(({ node }) => node));
    const types = branches.map((branch, index) => {
      const own = each[index] ?? [];
      const saysSame = (node: Json): boolean =>
        own.includes(node) ||
        (!asserts(node, "type", node === part.node ? keyword : "") &&
          node.type !== undefined &&
          own.some(({ type }) => type === node.type));
      return typeOf(
        beside.every(({ node }) => saysSame(node)) ? [branch] : [...schemas, branch],
        options * branches.length,
      );
    });
    const shared = beside.map(({ node }) => node);
    const discriminator = readDiscriminator(part.node);
    const exclusive = !discriminator && keyword === "oneOf" && !areDisjoint(each.map((own) => [...own, ...shared]));
    const possible = types.filter((type) => !isPrimitive(type, "never"));
    if (exclusive) return { kind: "union", options: possible, constraints: { exclusive } };
    return constrained(union(possible), compact({ discriminator }));
  }

  function asserted(parts: Located<Json>[], dangling: string[]): Type {
    const open = openUnions(parts);
    const unions = open.flatMap(({ part, keyword }) => Object.entries(unreasonedIn([part], [keyword], resolver) ?? {}));
    const other = {
      ...unreasonedIn(parts.map(withDependents), UNREASONED, resolver),
      ...Object.fromEntries(unions),
      ...(dangling.length > 0 && { $ref: dangling.join(" and ") }),
    };
    const nodes = parts.map(({ node }) => node);
    const discriminator = nodes
      .filter((node) => !node.oneOf && !node.anyOf)
      .map(readDiscriminator)
      .find(Boolean);
    return constrained(
      plainType(parts, walker),
      compact({
        validations: readValidations(nodes),
        discriminator,
        other: Object.keys(other).length > 0 ? other : undefined,
      }),
    );
  }

  function symbols(): SchemaSymbol[] {
    const all: SchemaSymbol[] = [];
    // Reading one schema may name more of them, which this loop then comes to.
    for (const { id, schema } of named.values()) {
      const schemas = merged.get(schema.node) ?? [schema];
      const { value: _, ...said } = readAnnotations([objectAt(schema.node)]);
      all.push({
        id,
        name: id,
        namespace: SCHEMAS,
        file: schema.file,
        shared: true,
        ...said,
        ...symbolShape(typeOf(schemas, 1, true)),
      });
    }
    return all;
  }

  return walker;
}

/** The targets of a mapping are names of components, which do not count. Its keys are what clients send. */
function readDiscriminator({ discriminator }: Json): string | undefined {
  const name = textAt(objectAt(discriminator).propertyName ?? discriminator);
  const values = Object.keys(objectAt(objectAt(discriminator).mapping)).sort();
  return name && values.length > 0 ? `${name} (${values.join(", ")})` : name;
}

/** The inverse of `shapeOf`. */
export function symbolShape(type: Type): Pick<ApiSymbol, "kind" | "type" | "members"> {
  return type.kind === "object" && type.members.length > 0
    ? { kind: "object", members: type.members, type: { ...type, members: [] } }
    : { kind: "alias", type };
}

export function stemOf(file: string): string {
  return posix.basename(file).replace(/(\.schema)?\.(json|ya?ml)$/i, "");
}

const [ANYTHING, NOTHING] = [{}, { type: [] }];

function asObject(node: unknown): unknown {
  return node === true ? ANYTHING : node === false ? NOTHING : node;
}
