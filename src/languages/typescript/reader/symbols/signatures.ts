import type { Node, ParamPattern } from "oxc-parser";
import { flag, nonEmpty, withoutUndefined } from "../../../../model/facts.ts";
import type { Member, Signature } from "../../../../model/symbol.ts";
import { definedType } from "../../semantics/built-in-types.ts";
import { type DocComment, parseComment } from "../comments.ts";
import { textOf } from "../syntax.ts";
import { resolveInferred } from "./computed.ts";
import type { Callable, Site } from "./context.ts";
import { withGenerics } from "./references.ts";
import { inferredType, valueIn } from "./values.ts";

export function readSignature(outer: Site, node: Callable, comment?: DocComment, infers = true): Signature {
  const { site, generics } = withGenerics(outer, node.typeParameters, outer.depth + 1);
  const parameters = node.params
    .map((one, index) => readParameter(site, one, index, comment))
    .filter(({ name }) => name !== "this");
  // A default before a required parameter does not let callers leave the argument out.
  const lastRequired = parameters.findLastIndex(({ required }) => required);
  const result = node.returnType?.typeAnnotation;
  const hasBody = "body" in node && Boolean(node.body);
  const returns = result
    ? site.context.typeOf(site, result)
    : hasBody && infers
      ? resolveInferred(site, "result", node as Node)
      : undefined;
  return withoutUndefined({
    parameters: parameters.map((one, index): Member => (index < lastRequired ? { ...one, required: true } : one)),
    returns,
    // A type guard is compared without its parameter's name, and shown with it.
    returnsAnnotation: result?.type === "TSTypePredicate" ? textOf(site.scope.source, result) : undefined,
    // A declared result says it all, and reads the same in a declaration file.
    async: flag(!returns && node.async && !node.generator),
    returnsDocs: comment?.returns,
    deprecated: comment?.described.deprecated,
    generics: nonEmpty(generics),
  });
}

export function readParameter(site: Site, written: ParamPattern, index: number, comment?: DocComment): Member {
  const node = written.type === "TSParameterProperty" ? written.parameter : written;
  const initial = node.type === "AssignmentPattern" ? node.right : undefined;
  const isRest = node.type === "RestElement";
  const pattern = node.type === "AssignmentPattern" ? node.left : isRest ? node.argument : node;
  const name = pattern.type === "Identifier" ? pattern.name : index ? `options${index + 1}` : "options";
  const annotation = node.typeAnnotation ?? pattern.typeAnnotation;
  const type = annotation ? site.context.typeOf(site, annotation.typeAnnotation) : inferredType(site, initial);
  const optional = Boolean(node.optional || initial);
  return withoutUndefined<Member>({
    name,
    kind: "parameter",
    passing: isRest ? "rest" : "position",
    type: type && optional ? definedType(type) : type,
    required: flag(!optional && !isRest),
    value: initial && valueIn(site, initial),
    docs: comment?.parameters.get(name),
    ...parseComment(site.scope.source.comments.get(written.start)).described,
  });
}
