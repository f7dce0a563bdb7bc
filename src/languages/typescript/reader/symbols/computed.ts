// Types that only a checker can spell out: mapped, indexed and conditional ones, and those left to inference.

import type { Node, TSType } from "oxc-parser";
import type { Type } from "../../../../model/type.ts";
import { isJavaScript } from "../../semantics/module-path.ts";
import type { Question } from "../checker.ts";
import { follow, resolveLink } from "../names/resolve.ts";
import type { Entity } from "../names/scope.ts";
import { dottedName, isDeclarationFile } from "../syntax.ts";
import type { Site } from "./context.ts";

const COMPUTING = /^(ReturnType|Parameters|ConstructorParameters|InstanceType|Awaited|Exclude|Extract|NonNullable)$/;
const DEEPEST_ALIAS = 4;

/** What the checker makes of a written type, where that can be worth asking. */
export function resolveComputed(site: Site, node: Node): Type | undefined {
  return !site.isAnswer && isComputed(site, node, 0) ? ask(site, "written", node) : undefined;
}

/** The result of a function, or the type of an expression, that a source file leaves unsaid. */
export function resolveInferred(site: Site, question: "result" | "value", node: Node): Type | undefined {
  const { path } = site.scope.source;
  return site.isAnswer || isDeclarationFile(path) ? undefined : ask(site, question, node);
}

function ask(site: Site, question: Question, node: Node): Type | undefined {
  const { context, scope } = site;
  const answer = isJavaScript(scope.source.path) ? undefined : context.ask(question, scope.source, node);
  const source =
    answer === undefined ? undefined : context.parse("answer.ts", new TextEncoder().encode(`type T = ${answer}`));
  const [statement] = source?.statements ?? [];
  if (!source || statement?.type !== "TSTypeAliasDeclaration") return undefined;
  const within = { ...scope, source: { ...source, path: scope.source.path } };
  return context.typeOf({ ...site, scope: within, isAnswer: true }, statement.typeAnnotation);
}

/** One that hangs on a bare type parameter cannot be worked out, so nobody is asked. */
function isComputed(site: Site, node: Node, depth: number): boolean {
  const isOpen = (part: TSType): boolean =>
    depth === 0 &&
    (part.type === "TSThisType" ||
      (part.type === "TSTypeOperator"
        ? isOpen(part.typeAnnotation)
        : part.type === "TSIndexedAccessType"
          ? isOpen(part.objectType)
          : part.type === "TSTypeReference" && site.variables.has(dottedName(part.typeName).join("."))));
  switch (node.type) {
    case "TSMappedType":
      return !isOpen(node.constraint);
    case "TSIndexedAccessType":
      return !isOpen(node.objectType) && !isOpen(node.indexType);
    case "TSConditionalType":
      return !isOpen(node.checkType);
    case "TSInterfaceHeritage":
    case "TSTypeReference": {
      const name = node.type === "TSTypeReference" ? node.typeName : node.expression;
      const given = node.typeArguments?.params ?? [];
      if (given.length === 0 || depth > DEEPEST_ALIAS) return false;
      const { entity } = follow(site.context.program, resolveLink(name, site.scope), "type");
      if (!entity) return COMPUTING.test(dottedName(name).join(".")) && !given.some(isOpen);
      return isComputedAlias(site, entity, depth, given.some(isOpen));
    }
    default:
      return false;
  }
}

/** With arguments that are still open, only an index into an object that is written out gives anything. */
function isComputedAlias(site: Site, { declarations }: Entity, depth: number, isOpen: boolean): boolean {
  return declarations.some(({ node, scope }) => {
    const body = node.type === "TSTypeAliasDeclaration" ? node.typeAnnotation : undefined;
    if (isOpen) return body?.type === "TSIndexedAccessType" && body.objectType.type === "TSTypeLiteral";
    const parts = body?.type === "TSIntersectionType" ? body.types : body ? [body] : [];
    return parts.some((part) => isComputed({ ...site, scope }, part, depth + 1));
  });
}
