// What an expression in a source file plainly is. Nothing more is inferred.
import type { Node } from "oxc-parser";
import type { Member, Value } from "../../../../model/symbol.ts";
import { primitive, type Type } from "../../../../model/type.ts";
import { functionType, objectType } from "../../semantics/built-in-types.ts";
import { parseComment } from "../comments.ts";
import { dottedName, keyName, textOf } from "../syntax.ts";
import type { Site } from "./context.ts";
import { named } from "./references.ts";

export function literalType(node: Node): Extract<Type, { kind: "literal" }> | undefined {
  if (node.type === "TemplateLiteral" && node.expressions.length === 0) {
    return { kind: "literal", value: node.quasis[0]?.value.cooked ?? "" };
  }
  if (node.type === "UnaryExpression" && node.operator === "-") {
    const value = literalType(node.argument)?.value;
    return typeof value === "number" ? { kind: "literal", value: -value } : undefined;
  }
  const value = node.type === "Literal" ? node.value : undefined;
  const isPlain = typeof value === "string" || typeof value === "number" || typeof value === "boolean";
  return isPlain ? { kind: "literal", value } : undefined;
}

export function valueIn(site: Site, node: Node): Value {
  const literal = literalType(node);
  if (literal) return { text: JSON.stringify(literal.value) };
  const text = textOf(site.scope.source, node);
  return /^(null|undefined|\[\]|\{\})$/.test(text) ? { text } : { text, computed: true };
}

/** `exact` is for what stands in `as const`. */
export function inferredType(site: Site, node: Node | null | undefined, exact = false): Type | undefined {
  if (!node) return undefined;
  const literal = literalType(node);
  if (literal) return exact ? literal : primitive(typeof literal.value as "string");
  switch (node.type) {
    case "TSAsExpression":
    case "TSTypeAssertion": {
      const type = node.typeAnnotation;
      const isConst = type.type === "TSTypeReference" && dottedName(type.typeName)[0] === "const";
      return isConst ? inferredType(site, node.expression, true) : site.context.typeOf(site, type);
    }
    case "TSSatisfiesExpression":
      return inferredType(site, node.expression, exact);
    case "ArrowFunctionExpression":
    case "FunctionExpression":
      return functionType(site.context.signatureOf(site, node));
    case "NewExpression":
      return named(site, node.callee, node.typeArguments?.params);
    case "ObjectExpression":
      return objectType(readProperties(site, node, exact));
    default:
      return undefined;
  }
}

function readProperties(site: Site, node: Extract<Node, { type: "ObjectExpression" }>, exact: boolean): Member[] {
  return node.properties.flatMap((one): Member[] => {
    if (one.type !== "Property") return [];
    const type = inferredType(site, one.value, exact);
    const { described } = parseComment(site.scope.source.comments.get(one.start));
    const name = keyName(one.key, one.computed);
    return [
      { name, kind: "field", required: true, ...(type && { type }), ...(exact && { readonly: true }), ...described },
    ];
  });
}
