import type { Node } from "oxc-parser";
import { add, bind, inRole, scopeIn, unknown } from "../../../impact/draft.ts";
import type { Expression, Of } from "../../../impact/form.ts";
import type { Primitive } from "../../../model/type.ts";
import { keyOf, nodesIn, type ScriptPlace } from "./place.ts";

const PRIMITIVES: Partial<Record<Node["type"], Primitive>> = {
  TSStringKeyword: "string",
  TSNumberKeyword: "number",
  TSBooleanKeyword: "boolean",
  TSNullKeyword: "null",
};
/** Their first argument is what the value is, or will be. */
const WRAPPERS = /^(Promise|PromiseLike|Awaited|Readonly|Required|NonNullable|Input|Output)$/;

/** A value of the type that an annotation names. */
export function readAnnotation(place: ScriptPlace, node: Node): Expression {
  const line = place.lineOf(node);
  const inner = (part: Node): Expression => readAnnotation(place, part);
  const name = PRIMITIVES[node.type];
  if (name) return add(place, line, { kind: "primitive", name });
  switch (node.type) {
    case "TSTypeAnnotation":
      return inner(node.typeAnnotation);
    case "TSUndefinedKeyword":
      return add(place, line, { kind: "literal", value: undefined });
    case "TSLiteralType":
      return place.read(place, node.literal);
    case "TSTypeOperator": {
      const operand = inner(node.typeAnnotation);
      return node.operator === "readonly" ? operand : unknown(place, line);
    }
    case "TSUnionType":
      return add(place, line, { kind: "either", options: node.types.map(inner), declared: true });
    case "TSArrayType":
      return add(place, line, { kind: "list", items: [inner(node.elementType)], open: true });
    case "TSTypeQuery":
      return namedBy(place, node.exprName);
    case "TSTypeLiteral":
      return add(place, line, { kind: "instance", of: readInterface(place, node, [], node.members) });
    case "TSIntersectionType":
      return add(place, line, { kind: "instance", of: readInterface(place, node, node.types.map(inner), []) });
    case "TSIndexedAccessType": {
      const [object, key] = [inner(node.objectType), inner(node.indexType)];
      return key.kind === "literal" && typeof key.value === "string"
        ? inRole("annotation", add(place, key.line, { kind: "attribute", object, name: key.value }))
        : add(place, line, { kind: "element", of: object });
    }
    case "TSImportType": {
      const module = inRole("annotation", add(place, line, { kind: "module", specifier: node.source.value }));
      return node.qualifier
        ? readReference(place, namedBy(place, node.qualifier, module), node.typeArguments?.params)
        : module;
    }
    case "TSTypeReference":
      return readReference(place, namedBy(place, node.typeName), node.typeArguments?.params);
    case "TSInterfaceHeritage":
    case "TSClassImplements":
      return readReference(place, namedBy(place, node.expression), node.typeArguments?.params);
    default:
      for (const part of nodesIn(node)) inner(part);
      return unknown(place, line);
  }
}

function readReference(place: ScriptPlace, of: Expression, given: Node[] = []): Expression {
  const typeArguments = given.map((one) => readAnnotation(place, one));
  const [first, second] = typeArguments;
  const name = of.kind === "name" || of.kind === "attribute" ? of.name : "";
  const { line } = of;
  if (first && WRAPPERS.test(name)) return first;
  if (first && /^((Readonly)?Array|Iterable)$/.test(name))
    return add(place, line, { kind: "list", items: [first], open: true });
  if (second && name === "Record") return add(place, line, { kind: "record", fields: [], spreads: [], rest: second });
  if (first && /^(Partial|Pick|Omit)$/.test(name))
    return add(place, line, { kind: "instance", of: first, partial: true });
  if (first && name === "InstanceType") return add(place, line, { kind: "instance", of: first });
  return add(place, line, { kind: "instance", of, typeArguments });
}

/** A dotted name, which `within` holds if it is given. */
export function namedBy(place: ScriptPlace, node: Node, within?: Expression): Expression {
  const step = (object: Expression, part: Node): Expression =>
    inRole("annotation", add(place, place.lineOf(part), { kind: "attribute", object, name: keyOf(part, false) ?? "" }));
  if (node.type === "TSQualifiedName") return step(namedBy(place, node.left, within), node.right);
  if (node.type === "MemberExpression") return step(namedBy(place, node.object, within), node.property);
  if (node.type !== "Identifier") return readAnnotation(place, node);
  if (within) return step(within, node);
  return inRole("annotation", add(place, place.lineOf(node), { kind: "name", name: node.name, scope: place.scope }));
}

/** An interface is a class whose members are only declared. */
export function readInterface(place: ScriptPlace, node: Node, bases: Expression[], body: Node[]): Of<"class"> {
  const members = scopeIn(place.scope, "class");
  for (const member of body) {
    const name = member.type === "TSPropertySignature" ? keyOf(member.key, member.computed) : undefined;
    if (name === undefined || member.type !== "TSPropertySignature" || !member.typeAnnotation) {
      readAnnotation(place, member);
      continue;
    }
    const declared = readAnnotation(place, member.typeAnnotation);
    bind({ ...place, scope: members }, name, declared, undefined).declared = declared;
  }
  return add(place, place.lineOf(node), {
    kind: "class",
    definition: { bases, promises: [], members, attributes: new Map(), abstract: true },
  });
}
