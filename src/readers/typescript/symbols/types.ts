// From the syntax of a type to its meaning.
import type { Node, TSTupleElement, TSType, TSTypeParameterDeclaration } from "oxc-parser";
import { withoutUndefined } from "../../../model/facts.ts";
import { moduleId } from "../../../model/module-path.ts";
import type { Generic } from "../../../model/symbol.ts";
import { primitive, type Type, union } from "../../../model/type.ts";
import { builtIn, functionType, intersection, objectType, opaque, UNREAD } from "../../../model/typescript-types.ts";
import { follow, linkOf, type Meaning } from "../names/resolve.ts";
import { dottedName, textOf } from "../syntax.ts";
import type { Site } from "./context.ts";
import { membersOf } from "./members.ts";
import { signatureOf } from "./signatures.ts";
import { literalType } from "./values.ts";

export function typeOf(site: Site, node: TSType | TSTupleElement): Type {
  const inner = (child: TSType | TSTupleElement): Type => typeOf(site, child);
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
      return objectType(membersOf(site, node.members).members);
    case "TSFunctionType":
      return functionType(signatureOf(site, node));
    case "TSConstructorType":
      return opaque(`${node.abstract ? "abstract " : ""}new %0`, functionType(signatureOf(site, node)));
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
      const parts = [typeOf(within, node.extendsType), typeOf(within, node.trueType), inner(node.falseType)];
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
        node.typeAnnotation ? typeOf(within, node.typeAnnotation) : primitive("any"),
        ...(node.nameType ? [typeOf(within, node.nameType)] : []),
      );
    }
    default:
      return opaque(textOf(site.scope.source, node));
  }
}

/** The type that a name stands for, with its arguments. */
export function named(site: Site, name: Node, written: TSType[] = [], meaning: Meaning = "type"): Type {
  const { context, scope } = site;
  const link = linkOf(name, scope);
  if (link.from === undefined && link.path.length === 0) return opaque(textOf(scope.source, name));
  const variable = link.from === undefined && meaning === "type" && site.variables.get(link.path.join("."));
  if (variable) return variable;
  const given = written.map((one) => typeOf(site, one));
  const target = follow(context.program, link, meaning);
  if (target.entity?.declarations.length) return builtIn(context.idOf(target.entity), given);
  if (target.entity) return builtIn(link.path.at(-1) ?? "module");
  if (target.unread) return UNREAD;
  const outer =
    link.path.length > 1 ? follow(context.program, { ...link, path: link.path.slice(0, -1) }).entity : undefined;
  if (outer?.declarations.length) return opaque(`%0.${link.path.at(-1)}`, builtIn(context.idOf(outer)));
  const id = [...(target.from ? [moduleId(target.from.replace(/^node:/, ""))] : []), ...target.path].join(".");
  const [first, second] = given;
  if (id === "Array" && first) return { kind: "list", item: first, container: "list" };
  if (id === "ReadonlyArray" && first) return { kind: "list", item: first };
  if (id === "Record" && first?.kind === "primitive" && second) return { kind: "map", key: first, value: second };
  return builtIn(id, given);
}

/** Brings type parameters into sight. At depth 0 they are a symbol's, whose users get the default if they name none. */
export function withGenerics(
  outer: Site,
  node: TSTypeParameterDeclaration | null | undefined,
  depth: number,
): { site: Site; generics: Generic[] } {
  if (!node) return { site: { ...outer, depth }, generics: [] };
  const bare = withVariables(
    { ...outer, depth: depth - 1 },
    node.params.map(({ name }) => name.name),
  );
  const generics = node.params.map((one) =>
    withoutUndefined<Generic>({
      name: one.name.name,
      bound: one.constraint ? typeOf(bare, one.constraint) : undefined,
      default: one.default ? typeOf(bare, one.default) : undefined,
    }),
  );
  const variables = new Map(bare.variables);
  for (const [index, generic] of generics.entries()) {
    const bound = depth ? generic.bound : generic.default;
    variables.set(generic.name, {
      kind: "variable",
      name: generic.name,
      slot: `${depth}.${index}`,
      ...(bound && { bound }),
    });
  }
  return { site: { ...bare, variables }, generics };
}

function withVariables(site: Site, names: string[]): Site {
  const depth = site.depth + 1;
  const added = names.map((name, index): [string, Type] => [
    name,
    { kind: "variable", name, slot: `${depth}.${index}` },
  ]);
  return { ...site, depth, variables: new Map([...site.variables, ...added]) };
}

function inferredIn(node: unknown): string[] {
  if (typeof node !== "object" || node === null) return [];
  const own = node as Node;
  return own.type === "TSInferType" ? dottedName(own.typeParameter.name) : Object.values(node).flatMap(inferredIn);
}
