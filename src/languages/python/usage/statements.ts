// A Python file in the common form.

import type { Node, Parser } from "web-tree-sitter";
import {
  add,
  bind,
  buildCall,
  FEATURE_TEST,
  finished,
  inRole,
  narrowed,
  returned,
  scopeIn,
  spreadItem,
  startDraft,
  unknown,
} from "../../../impact/draft.ts";
import type { Expression, Module, Of } from "../../../impact/form.ts";
import { declaring } from "../../../impact/scopes.ts";
import { flag } from "../../../model/facts.ts";
import { firstPart } from "../../../model/id.ts";
import { childrenOf, withTree } from "../reader/syntax/parser.ts";
import { readAnnotation } from "./annotations.ts";
import { markTested } from "./calls.ts";
import { assign, readExpression } from "./expressions.ts";
import { field, isAsync, lineOf, type PythonPlace, sourceTextOf, spanOf } from "./place.ts";
import { readRoutine } from "./routines.ts";

/** What code that works with several releases catches. */
const FALLBACKS = /\b(Import|ModuleNotFound|Attribute|Type)Error\b/;

export function readModule(parser: Parser, file: string, source: string): Module {
  const place: PythonPlace = { ...startDraft(file), parser, source, outer: new Map(), read: readExpression };
  const line = withTree(parser, source, (root) => {
    statement(place, root);
    return root.hasError ? faultLine(root) : 0;
  });
  if (line !== 0) place.module.fault = { line: line ?? 1, message: "this does not parse as Python" };
  return finished(place);
}

function faultLine(node: Node): number {
  const inner = node.children.find((child) => child.hasError || child.isMissing);
  return inner ? faultLine(inner) : node.startPosition.row + 1;
}

function statement(place: PythonPlace, node: Node | undefined): void {
  if (!node) return;
  const line = lineOf(place, node);
  const parts = childrenOf(node);
  switch (node.type) {
    case "module":
    case "block":
    case "ERROR":
    case "finally_clause":
    case "match_statement":
      for (const part of parts) statement(place, part);
      return;
    case "expression_statement":
      for (const part of parts) {
        const value = readExpression(place, part);
        if (part.type !== "assignment") inRole("discarded", value);
      }
      return;
    case "import_statement":
    case "import_from_statement":
      importing(place, node);
      return;
    case "future_import_statement":
      return;
    case "function_definition":
    case "class_definition":
      define(place, node, []);
      return;
    case "decorated_definition":
      define(place, field(node, "definition") ?? node, parts);
      return;
    case "return_statement":
      returned(place, parts[0] ? readExpression(place, parts[0]) : add(place, line, { kind: "literal", value: null }));
      return;
    case "global_statement":
    case "nonlocal_statement":
      for (const name of parts.map((part) => sourceTextOf(place, part))) {
        const scope = node.type === "global_statement" ? place.module.exports : declaring(place.scope.parent, name);
        if (scope) place.outer.set(name, scope);
      }
      return;
    case "if_statement":
    case "elif_clause":
    case "while_statement": {
      const [condition, body, ...others] = parts;
      const guarded = place.guarded ?? flag(FEATURE_TEST.test(sourceTextOf(place, condition)));
      const loop = node.type === "while_statement" ? (place.loop ?? node.startIndex) : place.loop;
      const test = inRole("discarded", readExpression({ ...place, guarded }, condition));
      const inner = { ...place, guarded, loop, until: body?.endIndex ?? 0 };
      // What is imported for type checkers alone is what annotations mean.
      if (/^(\w+\.)?TYPE_CHECKING$/.test(sourceTextOf(place, condition))) inner.until = place.until;
      narrow(inner, test, body?.startIndex ?? 0);
      statement(inner, body);
      for (const other of others) statement({ ...place, guarded }, other);
      return;
    }
    case "else_clause":
      statement({ ...place, until: node.endIndex }, parts[0]);
      return;
    case "for_statement": {
      const body = field(node, "body");
      const inner = { ...place, loop: place.loop ?? node.startIndex, until: body?.endIndex ?? 0 };
      const items = spreadItem(place, readExpression(place, field(node, "right")));
      items.awaited = isAsync(node);
      assign(inner, field(node, "left"), items, body?.startIndex ?? 0);
      statement(inner, body);
      statement(place, field(node, "alternative"));
      return;
    }
    case "try_statement": {
      const [body, ...clauses] = parts;
      const caught = clauses.map((clause) =>
        clause.type === "except_clause" ? sourceTextOf(place, childrenOf(clause)[0]) : "",
      );
      const expected = clauses.some(
        (clause, at) =>
          FALLBACKS.test(caught[at] ?? "") &&
          childrenOf(clause).length > 1 &&
          !/\braise\b/.test(sourceTextOf(place, clause)),
      );
      const inner = { ...place, guarded: place.guarded ?? flag(expected) };
      statement(inner, body);
      for (const clause of clauses) statement(clause.type === "except_clause" ? inner : place, clause);
      return;
    }
    case "except_clause": {
      const inner = { ...place, until: node.endIndex };
      for (const part of parts.slice(0, -1)) {
        const [classes, name] = part.type === "as_pattern" ? childrenOf(part) : [part];
        const of = markTested(readExpression(place, classes));
        assign(inner, name, add(place, line, { kind: "instance", of }), part.endIndex);
      }
      statement(inner, parts.at(-1));
      return;
    }
    case "with_statement":
      for (const item of childrenOf(parts[0]).flatMap(childrenOf)) {
        const [manager, name] = item.type === "as_pattern" ? childrenOf(item) : [item];
        const of = readExpression(place, manager);
        assign(place, name, add(place, line, { kind: "entered", of, awaited: isAsync(node) }), item.endIndex);
      }
      statement(place, field(node, "body"));
      return;
    case "case_clause":
      for (const part of parts)
        (part.type === "case_pattern" ? pattern : statement)({ ...place, until: node.endIndex }, part);
      return;
    case "type_alias_statement":
      if (parts[1])
        bind(place, sourceTextOf(place, parts[0]).replace(/\[.*/s, ""), readAnnotation(place, parts[1]), undefined);
      return;
    case "assert_statement":
      for (const part of parts) narrow(place, inRole("discarded", readExpression(place, part)), node.endIndex);
      return;
    default:
      readExpression(place, node);
  }
}

function narrow(place: PythonPlace, test: Expression, from: number): void {
  if (test.kind !== "call" || test.callee.kind !== "name" || test.callee.name !== "isinstance") return;
  const [subject, classes] = test.arguments;
  if (subject && classes) narrowed(place, subject.value, markTested(classes.value), from);
}

function pattern(place: PythonPlace, node: Node, isClass = false): void {
  const line = lineOf(place, node);
  const parts = childrenOf(node);
  if (node.type === "dotted_name" && (isClass || parts.length > 1)) {
    const names = parts.slice(1).map((part) => sourceTextOf(place, part));
    const step = (object: Expression, name: string): Expression =>
      add(place, line, { kind: "attribute", object, name });
    inRole("tested", names.reduce(step, readExpression(place, parts[0])));
  } else if (node.type === "identifier") bind(place, sourceTextOf(place, node), unknown(place, line), node.endIndex);
  else
    for (const [at, part] of parts.entries())
      if (at || node.type !== "keyword_pattern") pattern(place, part, !at && node.type === "class_pattern");
}

function importing(place: PythonPlace, node: Node): void {
  const dotted = (part: Node | undefined): string => sourceTextOf(place, part).replace(/[\s\\]/g, "");
  const moduleAt = (part: Node, specifier: string, whole?: true): Expression =>
    inRole("import", add(place, lineOf(place, part), { kind: "module", specifier, whole }));
  const isStar = childrenOf(node).some(({ type }) => type === "wildcard_import");
  const source = field(node, "module_name");
  const from = source && moduleAt(source, dotted(source), flag(isStar));
  const span = spanOf(place, node);
  if (from?.kind === "module" && span) {
    from.spelling = spanOf(place, source);
    from.statement = { ...span, items: node.childrenForFieldName("name").flatMap((part) => spanOf(place, part) ?? []) };
  }
  if (from && isStar) place.scope.stars.push(from);
  for (const part of node.childrenForFieldName("name")) {
    const name = dotted(field(part, "name") ?? part);
    const alias = dotted(field(part, "alias"));
    const top = firstPart(name);
    const at = spanOf(place, field(part, "name") ?? part);
    const spelling = at && { ...at, shared: alias ? undefined : ("import" as const) };
    const value = from
      ? inRole("import", add(place, lineOf(place, part), { kind: "attribute", object: from, name, spelling }))
      : moduleAt(part, name, true);
    bind(place, alias || top, alias || top === name ? value : moduleAt(part, top), node.endIndex);
  }
}

function define(place: PythonPlace, node: Node, around: Node[]): void {
  const decorators = around.filter(({ type }) => type === "decorator");
  const applied = decorators.map((one) => readExpression(place, childrenOf(one)[0]));
  const names = applied.map((one) => (one.kind === "name" || one.kind === "attribute" ? one.name : ""));
  const isClass = node.type === "class_definition";
  const plain = isClass ? readClass(place, node) : readRoutine(place, node, names, statement);
  const decorated = applied.reduceRight<Expression>((value, decorator) => {
    const call = buildCall(place, decorator.line, decorator, [{ value, line: decorator.line }]);
    return add(place, plain.line, { kind: "decorated", call, plain: value });
  }, plain);
  // A property is what its getter gives.
  if (names.some((name) => name === "setter" || name === "deleter")) return;
  bind(place, sourceTextOf(place, field(node, "name")), isClass ? plain : decorated, node.endIndex);
}

function readClass(place: PythonPlace, node: Node): Expression {
  const [listed, body] = [field(node, "superclasses"), field(node, "body")];
  const bases = childrenOf(listed).flatMap((base) => {
    const value = readExpression(place, base);
    return base.type === "keyword_argument" ? [] : value.kind === "element" ? value.of : value;
  });
  const members = scopeIn(place.scope, "class");
  const abstract = flag(
    /\b(ABC|ABCMeta|Protocol)\b/.test(sourceTextOf(place, listed)) ||
      /@[\w.]*abstractmethod/.test(sourceTextOf(place, body)),
  );
  const owner: Of<"class"> = add(place, lineOf(place, node), {
    kind: "class",
    definition: { bases, promises: [], members, attributes: new Map(), abstract },
  });
  statement({ ...place, scope: members, owner, until: Infinity, routine: undefined, outer: new Map() }, body);
  return owner;
}
