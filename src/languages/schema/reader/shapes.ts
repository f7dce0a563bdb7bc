// The type of schemas that must all hold, once their references and unions are dealt with.
import { matches, meets } from "../../../model/constraints.ts";
import { distinct } from "../../../model/order.ts";
import type { Member } from "../../../model/symbol.ts";
import {
  constrained,
  isPrimitive,
  type Literal,
  type Primitive,
  primitive,
  type Type,
  union,
} from "../../../model/type.ts";
import { readAnnotations } from "./annotations.ts";
import { collectConjuncts, under } from "./conjuncts.ts";
import { constraintsFor, KEYWORDS } from "./constraints.ts";
import type { Library } from "./documents.ts";
import { compact, flag, type Json, jsonText, listAt, objectAt, textAt, textsAt } from "./json.ts";
import { kindOf, statedKinds, statedValues } from "./overlap.ts";
import type { Located, Resolver } from "./resolver.ts";

/** What is needed of the walker, to which the types of properties and items go back. */
export interface SchemaReader {
  library: Library;
  resolver: Resolver;
  /** The type of values that all of the schemas allow. */
  typeOf(schemas: Located[]): Type;
}

export function plainType(parts: Located<Json>[], walker: SchemaReader): Type {
  const nodes = parts.map(({ node }) => node);
  const [stated, values] = [statedKinds(nodes), statedValues(nodes)];
  const isStrict = walker.library.language === "jsonschema";
  if (values) {
    const isAllowed = (value: unknown): boolean => {
      const kind = kindOf(value);
      if (stated && !stated.includes(kind) && !(kind === "integer" && stated.includes("number"))) return false;
      const asked = constraintsFor(kind === "integer" ? "number" : kind, nodes);
      return (
        typeof value === "object" ||
        meets(typeof value === "bigint" ? Number(value) : (value as Literal), asked) !== false
      );
    };
    return union(values.filter((value) => !isStrict || isAllowed(value)).map(literalOf));
  }
  const format = walker.library.language === "openapi" ? formatOfContent(nodes, stated) : undefined;
  if (format) return constrained(primitive("string"), { ...constraintsFor("string", nodes), format });
  if (stated) return union(stated.map((kind) => typeOfKind(kind, parts, walker)));
  const implied = Object.keys(KEYWORDS).filter((kind) =>
    KEYWORDS[kind]?.some((keyword) => nodes.some((node) => node[keyword] !== undefined)),
  );
  if (implied.length === 0) return primitive("unknown");
  // An API that leaves out `type: object` does not mean to take a number.
  return constrained(
    union(implied.map((kind) => typeOfKind(kind, parts, walker))),
    compact({ untyped: flag(isStrict) }),
  );
}

/** OpenAPI 3.1 says with `content…` keywords what 3.0 said with a format. */
function formatOfContent(nodes: Json[], stated: string[] | undefined): string | undefined {
  const first = (key: string): string | undefined => nodes.map((node) => textAt(node[key])).find(Boolean);
  if (first("format") || (stated && stated.join() !== "string")) return undefined;
  if (first("contentEncoding")) return first("contentEncoding") === "base64" ? "byte" : undefined;
  const mediaType = first("contentMediaType");
  return mediaType && (!stated || isBinary(mediaType)) ? "binary" : undefined;
}

export function isBinary(mediaType: string): boolean {
  return /^(image|audio|video|font)\/|^application\/(octet-stream|pdf|g?zip)$/i.test(mediaType);
}

function literalOf(value: unknown): Type {
  if (value === null) return primitive("null");
  if (typeof value === "bigint") return { kind: "literal", value: Number(value), digits: String(value) };
  return typeof value === "object"
    ? { kind: "opaque", text: jsonText(value) }
    : { kind: "literal", value: value as Literal };
}

function typeOfKind(kind: string, parts: Located<Json>[], walker: SchemaReader): Type {
  const constraints = constraintsFor(
    kind,
    parts.map(({ node }) => node),
  );
  if (kind === "object") return constrained(objectType(parts, walker), constraints);
  if (kind === "array") {
    // Until draft 2020-12, the first items were a list in `items`, and the rest `additionalItems`.
    const firstOf = (node: Json): unknown[] => listAt(node.prefixItems ?? node.items);
    const restOf = (node: Json): unknown => (Array.isArray(node.items) ? node.additionalItems : node.items);
    const length = Math.max(0, ...parts.map(({ node }) => firstOf(node).length));
    const prefix = Array.from({ length }, (_, at) =>
      walker.typeOf(under(parts, (node) => firstOf(node)[at] ?? restOf(node))),
    );
    return constrained(compact({ kind: "list", item: walker.typeOf(under(parts, restOf)), prefix }), constraints);
  }
  if (kind === "file") return { ...primitive("string"), constraints: { format: "binary" } };
  if (/^(string|integer|number|boolean|null)$/.test(kind))
    return constrained(primitive(kind as Primitive), constraints);
  const warning = `${parts[0]?.file}: "${kind}" is not a JSON Schema type, so it is compared by name.`;
  if (!walker.library.warnings.includes(warning)) walker.library.warnings.push(warning);
  return { kind: "opaque", text: kind };
}

function objectType(parts: Located<Json>[], walker: SchemaReader): Type {
  const { language } = walker.library;
  const keysOf = (keyword: string): string[] =>
    distinct(parts.flatMap(({ node }) => Object.keys(objectAt(node[keyword]))));
  const at = (node: Json, keyword: string, name: string): unknown =>
    Object.hasOwn(objectAt(node[keyword]), name) ? objectAt(node[keyword])[name] : undefined;
  const required = new Set(parts.flatMap(({ node }) => textsAt(node.required)));

  const members = distinct([...keysOf("properties"), ...required]).flatMap((name): Member[] => {
    const declared = under(parts, (node) => at(node, "properties", name));
    // Strictly, each part's rules for other keys bind the fields that its siblings declare. APIs do not mean that.
    const binding = language === "jsonschema" || declared.length === 0 ? parts : [];
    const inherited = binding.flatMap(({ node, file }) => {
      const patterned = Object.entries(objectAt(node.patternProperties)).filter(([pattern]) => matches(pattern, name));
      const isOther = patterned.length === 0 && at(node, "properties", name) === undefined;
      const schemas = isOther ? [node.additionalProperties ?? true] : patterned.map(([, schema]) => schema);
      return schemas.map((schema) => ({ node: schema, file }));
    });
    const nodes = collectConjuncts(declared, walker.resolver).parts.map(({ node }) => node);
    const only = (keyword: string): boolean => language === "openapi" && nodes.some((node) => node[keyword] === true);
    return [
      compact<Member>({
        name,
        kind: "field",
        type: walker.typeOf([...declared, ...inherited]),
        // Kubernetes fills in defaults before it validates.
        required: flag(required.has(name) && !(language === "crd" && nodes.some((node) => "default" in node))),
        direction: only("readOnly") ? "output" : only("writeOnly") ? "input" : undefined,
        ...readAnnotations(nodes),
      }),
    ];
  });
  const others = under(parts, (node) => node.additionalProperties ?? node.unevaluatedProperties);
  const rest = walker.typeOf(others);
  const keepsUnknown =
    language === "crd" && (others.length > 0 || parts.some(({ node }) => node["x-kubernetes-preserve-unknown-fields"]));
  return {
    kind: "object",
    members,
    ...compact({
      rest: keepsUnknown || !isPrimitive(rest, "unknown") || rest.constraints ? rest : undefined,
      patterned: keysOf("patternProperties").map((pattern) => ({
        pattern,
        type: walker.typeOf(under(parts, (node) => at(node, "patternProperties", pattern))),
      })),
    }),
  };
}
