// From the syntax of a type to its meaning.

import type { Node, TSTupleElement, TSType } from "oxc-parser";
import { primitive, type Type, union } from "../../../../model/type.ts";
import { builtIn, functionType, intersection, objectType, opaque } from "../../semantics/built-in-types.ts";
import { dottedName, textOf } from "../syntax.ts";
import { resolveComputed } from "./computed.ts";
import type { Site } from "./context.ts";
import { collectMembers } from "./members.ts";
import { named, withVariables } from "./references.ts";
import { readSignature } from "./signatures.ts";
import { literalType } from "./values.ts";

export function readType(site: Site, node: TSType | TSTupleElement): Type {
  const inner = (child: TSType | TSTupleElement): Type => readType(site, child);
  const computed = resolveComputed(site, node);
  if (computed) return computed;
  switch (node.type) {
    case "TSStringKeyword":
    case "TSNumberKeyword":
    case "TSBooleanKeyword":
    case "TSNullKeyword":
    case "TSAnyKeyword":
    case "TSUnknownKeyword":
    case "TSNeverKeyword":
      return primitive(node.type.slice(2, -7).toLowerCase() as "string");
    case "TSUndefinedKeyword":
    case "TSVoidKeyword":
    case "TSSymbolKeyword":
    case "TSBigIntKeyword":
    case "TSObjectKeyword":
      return builtIn(node.type.slice(2, -7).toLowerCase());
    case "TSThisType":
      return builtIn("this");
    case "TSLiteralType":
      return literalType(node.literal) ?? opaque(textOf(site.scope.source, node));
    case "TSUnionType":
      return union(node.types.map(inner));
    case "TSIntersectionType":
      return intersection(node.types.map(inner));
    case "TSArrayType":
      return { kind: "list", item: inner(node.elementType), container: "list" };
    case "TSTupleType":
      return builtIn("tuple", node.elementTypes.map(inner));
    case "TSNamedTupleMember":
      return node.optional ? opaque("%0?", inner(node.elementType)) : inner(node.elementType);
    case "TSOptionalType":
      return opaque("%0?", inner(node.typeAnnotation));
    case "TSRestType":
      return opaque("...%0", inner(node.typeAnnotation));
    case "TSTypeLiteral":
      return objectType(collectMembers(site, node.members).members);
    case "TSFunctionType":
      return functionType(readSignature(site, node));
    case "TSConstructorType":
      return opaque(`${node.abstract ? "abstract " : ""}new %0`, functionType(readSignature(site, node)));
    case "TSTypeReference":
      return named(site, node.typeName, node.typeArguments?.params);
    case "TSImportType":
      return named(site, node, node.typeArguments?.params);
    case "TSTypeQuery":
      return opaque("typeof %0", named(site, node.exprName, node.typeArguments?.params, "value"));
    case "TSTypeOperator": {
      const type = inner(node.typeAnnotation);
      const isList = node.operator === "readonly" && type.kind === "list";
      return isList ? { kind: "list", item: type.item } : opaque(`${node.operator} %0`, type);
    }
    case "TSIndexedAccessType":
      return opaque("%0[%1]", inner(node.objectType), inner(node.indexType));
    case "TSTypePredicate": {
      // The parameter's name does not count, so the first is written for all.
      const subject = node.parameterName.type === "TSThisType" ? "this" : "value";
      const start = `${node.asserts ? "asserts " : ""}${subject}`;
      return node.typeAnnotation ? opaque(`${start} is %0`, inner(node.typeAnnotation.typeAnnotation)) : opaque(start);
    }
    case "TSTemplateLiteralType": {
      const parts = node.quasis.map(
        ({ value, tail }, at) => `${value.raw.replaceAll("%", "\\x25")}${tail ? "" : `\${%${at}}`}`,
      );
      return opaque(`\`${parts.join("")}\``, ...node.types.map(inner));
    }
    case "TSConditionalType": {
      const within = withVariables(site, inferredIn(node.extendsType));
      const parts = [readType(within, node.extendsType), readType(within, node.trueType), inner(node.falseType)];
      return opaque("%0 extends %1 ? %2 : %3", inner(node.checkType), ...parts);
    }
    case "TSInferType": {
      const { name, constraint } = node.typeParameter;
      const variable = named(site, name);
      return constraint ? opaque("infer %0 extends %1", variable, inner(constraint)) : opaque("infer %0", variable);
    }
    case "TSMappedType": {
      const within = withVariables(site, [node.key.name]);
      const sign = (modifier: unknown, word: string): string => (modifier === "-" ? `-${word}` : modifier ? word : "");
      return opaque(
        `{ ${sign(node.readonly, "readonly ")}[%0 in %1${node.nameType ? " as %3" : ""}]${sign(node.optional, "?")}: %2 }`,
        named(within, node.key),
        inner(node.constraint),
        node.typeAnnotation ? readType(within, node.typeAnnotation) : primitive("any"),
        ...(node.nameType ? [readType(within, node.nameType)] : []),
      );
    }
    default:
      return opaque(textOf(site.scope.source, node));
  }
}

function inferredIn(node: unknown): string[] {
  if (typeof node !== "object" || node === null) return [];
  const own = node as Node;
  return own.type === "TSInferType" ? dottedName(own.typeParameter.name) : Object.values(node).flatMap(inferredIn);
}
