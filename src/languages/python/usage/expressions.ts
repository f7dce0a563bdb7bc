import type { Node } from "web-tree-sitter";
import {
  add,
  alter,
  awaited,
  bind,
  inRole,
  scopeIn,
  spreadItem,
  typed,
  unknown,
  variableIn,
} from "../../../impact/draft.ts";
import type { Expression, Field } from "../../../impact/form.ts";
import { childrenOf } from "../reader/syntax/parser.ts";
import { readAnnotation } from "./annotations.ts";
import { readCall } from "./calls.ts";
import { field, lineOf, type PythonPlace, sourceTextOf, spanOf } from "./place.ts";
import { readRoutine } from "./routines.ts";

export function readExpression(place: PythonPlace, node: Node | undefined): Expression {
  if (!node) return unknown(place, 0);
  const line = lineOf(place, node);
  const part = (name: string): Expression => readExpression(place, field(node, name));
  const parts = (): Expression[] => childrenOf(node).map((child) => readExpression(place, child));
  switch (node.type) {
    case "identifier":
      return add(place, line, {
        kind: "name",
        name: sourceTextOf(place, node),
        scope: place.scope,
        offset: node.startIndex,
        spelling: spanOf(place, node),
      });
    case "attribute": {
      const name = field(node, "attribute") ?? node;
      return add(place, lineOf(place, name), {
        kind: "attribute",
        object: part("object"),
        name: sourceTextOf(place, name),
        spelling: spanOf(place, name),
      });
    }
    case "subscript": {
      const [object = unknown(place, line), key] = parts();
      if (key?.kind === "literal" && typeof key.value === "string")
        return add(place, key.line, {
          kind: "attribute",
          object,
          name: key.value,
          indexed: true,
          spelling: key.spelling,
        });
      return field(node, "subscript")?.type === "slice" ? object : add(place, line, { kind: "element", of: object });
    }
    case "call":
      return readCall(place, node);
    case "string":
      return readString(place, node);
    case "concatenated_string":
      parts();
      return add(place, line, { kind: "primitive", name: "string" });
    case "integer":
    case "float":
    case "unary_operator": {
      const value = Number(sourceTextOf(place, node).replaceAll("_", ""));
      if (!Number.isNaN(value)) return add(place, line, { kind: "literal", value });
      parts();
      return unknown(place, line);
    }
    case "true":
    case "false":
    case "none":
      return add(place, line, { kind: "literal", value: node.type === "none" ? null : node.type === "true" });
    case "dictionary":
      return readDictionary(place, node);
    case "list":
    case "tuple":
    case "set":
    case "expression_list": {
      const open = childrenOf(node).some(({ type }) => type === "list_splat") || undefined;
      return add(place, line, { kind: "list", items: parts(), open });
    }
    case "list_splat":
      return spreadItem(place, readExpression(place, childrenOf(node)[0]));
    case "list_comprehension":
    case "set_comprehension":
    case "generator_expression":
    case "dictionary_comprehension":
      return readComprehension(place, node);
    case "parenthesized_expression":
      return parts()[0] ?? unknown(place, line);
    case "await":
      return awaited(parts()[0] ?? unknown(place, line));
    case "conditional_expression": {
      const [yes, test, no] = parts();
      if (test) inRole("discarded", test);
      return add(place, line, { kind: "either", options: [yes ?? [], no ?? []].flat() });
    }
    case "boolean_operator": {
      const isOr = field(node, "operator")?.type === "or";
      const [left, right] = [inRole(isOr ? "checked" : "discarded", part("left")), part("right")];
      return isOr ? add(place, line, { kind: "either", options: [left, right] }) : right;
    }
    case "not_operator":
    case "comparison_operator": {
      const isNullTest = node.type === "not_operator" || childrenOf(node).some(({ type }) => type === "none");
      for (const operand of parts()) if (isNullTest) inRole("discarded", operand);
      return add(place, line, { kind: "primitive", name: "boolean" });
    }
    case "binary_operator": {
      const [left, right] = [part("left"), part("right")];
      const operator = field(node, "operator")?.type;
      if (operator === "+" && (left.kind === "list" || right.kind === "list"))
        return add(place, line, {
          kind: "list",
          items: [left, right].flatMap((one) => (one.kind === "list" ? one.items : spreadItem(place, one))),
          open: true,
        });
      if (operator === "|" && (left.kind === "record" || right.kind === "record"))
        return add(place, line, { kind: "record", fields: [], spreads: [left, right] });
      return unknown(place, line);
    }
    case "named_expression": {
      const value = part("value");
      assign(place, field(node, "name"), value, node.endIndex);
      return value;
    }
    case "assignment":
      return readAssignment(place, node);
    case "augmented_assignment":
      alter(place, part("left"));
      part("right");
      return unknown(place, line);
    case "lambda":
      return readRoutine(place, node, [], (inner, body) => inner.routine?.results.push(readExpression(inner, body)));
    case "keyword_argument":
      return part("value");
    case "type":
      return readAnnotation(place, node);
    default:
      parts();
      return unknown(place, line);
  }
}

function readString(place: PythonPlace, node: Node): Expression {
  const line = lineOf(place, node);
  const [, prefix = "", , content = ""] = /^(\w*)("""|'''|"|')([\s\S]*)\2$/.exec(sourceTextOf(place, node)) ?? [];
  if (/[ft]/i.test(prefix))
    for (const part of childrenOf(node))
      if (part.type === "interpolation") readExpression(place, field(part, "expression"));
  if (/b/i.test(prefix)) return add(place, line, { kind: "primitive", name: "bytes" });
  const isPlain = !(/[ft]/i.test(prefix) && /[{}]/.test(content)) && (/r/i.test(prefix) || !content.includes("\\"));
  if (!isPlain) return add(place, line, { kind: "primitive", name: "string" });
  const spelling = spanOf(
    place,
    childrenOf(node).find(({ type }) => type === "string_content"),
  );
  return add(place, line, { kind: "literal", value: content, spelling });
}

function readDictionary(place: PythonPlace, node: Node): Expression {
  const fields: Field[] = [];
  const spreads: Expression[] = [];
  const others: Expression[] = [];
  for (const entry of childrenOf(node)) {
    if (entry.type !== "pair") {
      spreads.push(readExpression(place, childrenOf(entry)[0]));
      continue;
    }
    const [key, value] = [readExpression(place, field(entry, "key")), readExpression(place, field(entry, "value"))];
    if (key.kind === "literal" && typeof key.value === "string")
      fields.push({ name: key.value, value, line: key.line, spelling: key.spelling });
    else others.push(value);
  }
  const line = lineOf(place, node);
  const rest = others.length ? add(place, line, { kind: "either", options: others, declared: true }) : undefined;
  return add(place, line, { kind: "record", fields, spreads, rest });
}

function readComprehension(outer: PythonPlace, node: Node): Expression {
  const place = { ...outer, scope: scopeIn(outer.scope, "block"), outer: new Map() };
  const [body, ...clauses] = childrenOf(node);
  for (const [index, clause] of clauses.entries()) {
    const isLoop = clause.type === "for_in_clause";
    const value = readExpression(isLoop && !index ? outer : place, isLoop ? field(clause, "right") : clause);
    if (isLoop) assign(place, field(clause, "left"), spreadItem(place, value), node.startIndex);
  }
  const line = lineOf(place, node);
  if (body?.type !== "pair")
    return add(place, line, { kind: "list", items: [readExpression(place, body)], open: true });
  readExpression(place, field(body, "key"));
  const rest = readExpression(place, field(body, "value"));
  return add(place, line, { kind: "record", fields: [], spreads: [], rest });
}

function readAssignment(place: PythonPlace, node: Node): Expression {
  const [annotation, right] = [field(node, "type"), field(node, "right")];
  const isAlias = /\bTypeAlias$/.test(sourceTextOf(place, annotation));
  const declared = annotation && !isAlias ? readAnnotation(place, annotation) : undefined;
  const value = right && (isAlias ? readAnnotation(place, right) : readExpression(place, right));
  if (value) typed(place, value, declared);
  assign(place, field(node, "left"), value ?? unknown(place, lineOf(place, node)), node.endIndex, declared);
  return value ?? unknown(place, 0);
}

export function assign(
  place: PythonPlace,
  target: Node | undefined,
  value: Expression,
  from: number,
  declared?: Expression,
): void {
  if (!target) return;
  if (target.type === "identifier") {
    const name = sourceTextOf(place, target);
    const scope = place.outer.get(name);
    const variable = scope ? bind({ ...place, scope }, name, value, undefined) : bind(place, name, value, from);
    variable.declared ??= declared;
    if (!declared) place.later.push(() => typed(place, value, variable.declared));
  } else if (target.type === "attribute" || target.type === "subscript") {
    const written = readExpression(place, target);
    alter(place, written);
    if (written.kind !== "attribute") return;
    written.assigned = value;
    if (!place.owner || written.indexed || written.object.kind !== "name" || written.object.name !== place.receiver)
      return;
    const variable = variableIn(place.owner.definition.attributes, written.name);
    variable.bindings.push({ value, until: Infinity });
    variable.declared ??= declared;
  } else if (target.type === "as_pattern_target" || target.type === "parenthesized_expression") {
    assign(place, childrenOf(target)[0], value, from);
  } else {
    const targets = childrenOf(target);
    const items = value.kind === "list" && !value.open && value.items.length === targets.length ? value.items : [];
    for (const [index, one] of targets.entries()) assign(place, one, items[index] ?? unknown(place, value.line), from);
  }
}
