// A TypeScript or JavaScript file in the common form.

import type { CallExpression, NewExpression, Node, ObjectExpression, ParserOptions, parseSync } from "oxc-parser";
import {
  add,
  awaited,
  bind,
  buildCall,
  finished,
  inRole,
  scopeIn,
  spreadItem,
  startDraft,
  typed,
  unknown,
} from "../../../impact/draft.ts";
import type { Argument, Expression, Field, Module } from "../../../impact/form.ts";
import { flag } from "../../../model/facts.ts";
import { DEEPEST, nestsPast } from "../../../model/limits.ts";
import { nestsTooDeep } from "../reader/nesting.ts";
import { readAnnotation } from "./annotations.ts";
import { COMPONENTS } from "./components.ts";
import { assign, readClass, readRoutine } from "./definitions.ts";
import { moduleNamed } from "./modules.ts";
import { keyOf, type ScriptPlace, spell } from "./place.ts";
import { statement } from "./statements.ts";

export function readModule(parse: typeof parseSync, file: string, source: string): Module {
  // Many projects write JSX in files named `.js`.
  const lang = /\.[cm]?js$/i.test(file) ? "jsx" : COMPONENTS.test(file) ? "ts" : undefined;
  const options: ParserOptions = { preserveParens: false, lang };
  const isTooDeep = nestsTooDeep(source);
  const { program, errors } = parse(file.toLowerCase(), isTooDeep ? "" : source, options);
  const place: ScriptPlace = { ...startDraft(file), source, lineOf: lineFinder(source), read };
  place.module.exports = scopeIn(undefined, "function");
  for (const statement of program.body) read(place, statement);
  if (isTooDeep) place.module.fault = { line: 1, message: nestsPast(DEEPEST.brackets) };
  // The parser also objects to what only a checker would, but then it still gives the whole tree.
  const fatal = program.body.length === 0 ? errors.at(-1) : undefined;
  if (fatal)
    place.module.fault = {
      line: place.lineOf(fatal.labels[0] ?? { start: 0 }),
      message: `this does not parse (${fatal.message})`,
    };
  return finished(place);
}

function lineFinder(source: string): ScriptPlace["lineOf"] {
  const ends = Array.from(source.matchAll(/\n/g), ({ index }) => index);
  return ({ start }) => {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] ?? 0) < start) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}

function read(place: ScriptPlace, node: Node | null | undefined): Expression {
  if (!node) return unknown(place, 0);
  const value = readExpression(place, node);
  if (value) return value;
  statement(place, node);
  return unknown(place, place.lineOf(node));
}

function readExpression(place: ScriptPlace, node: Node): Expression | undefined {
  const line = place.lineOf(node);
  const inner = (part: Node | null | undefined): Expression => read(place, part);
  switch (node.type) {
    case "Identifier":
    case "JSXIdentifier":
      if (node.name === "undefined") return add(place, line, { kind: "literal", value: undefined });
      return add(place, line, {
        kind: "name",
        name: node.name,
        scope: place.scope,
        offset: node.start,
        spelling: spell(node),
      });
    case "ThisExpression":
      return place.receiver ?? unknown(place, line);
    case "Super":
      return place.owner ? add(place, line, { kind: "super", of: place.owner }) : unknown(place, line);
    case "JSXMemberExpression":
      return add(place, line, { kind: "attribute", object: inner(node.object), name: node.property.name });
    case "MemberExpression": {
      const object = node.optional ? inRole("checked", inner(node.object)) : inner(node.object);
      const key = node.computed ? inner(node.property) : undefined;
      const name =
        key?.kind === "literal" && typeof key.value === "number" ? undefined : keyOf(node.property, node.computed);
      return add(
        place,
        place.lineOf(node.property),
        name === undefined
          ? { kind: "element", of: object }
          : { kind: "attribute", object, name, spelling: spell(node.property) },
      );
    }
    case "CallExpression":
    case "NewExpression":
      return readCall(place, node);
    case "ImportExpression":
      return moduleNamed(place, inner(node.source));
    case "JSXOpeningElement": {
      const properties = readRecord(place, node, node.attributes);
      if (node.name.type === "JSXIdentifier" && /^[a-z]/.test(node.name.name)) return properties;
      // What stands between the tags is a property too.
      if (!node.selfClosing && properties.kind === "record")
        properties.fields.push({ name: "children", value: unknown(place, line), line });
      return buildCall(place, line, inner(node.name), [{ value: properties, line }]);
    }
    case "JSXClosingElement":
      return unknown(place, line);
    case "Literal": {
      const { value } = node;
      const isPlain = !("regex" in node) && typeof value !== "bigint" && !(value instanceof RegExp);
      return isPlain ? add(place, line, { kind: "literal", value }) : unknown(place, line);
    }
    case "TemplateLiteral":
      for (const part of node.expressions) inner(part);
      return add(
        place,
        line,
        node.expressions.length
          ? { kind: "primitive", name: "string" }
          : { kind: "literal", value: node.quasis[0]?.value.cooked },
      );
    case "UnaryExpression": {
      const operand = inner(node.argument);
      if (node.operator === "!" || node.operator === "typeof") inRole("discarded", operand);
      const isNegative = node.operator === "-" && operand.kind === "literal";
      return isNegative ? add(place, line, { kind: "literal", value: -Number(operand.value) }) : unknown(place, line);
    }
    case "BinaryExpression": {
      const [left, right] = [inner(node.left), inner(node.right)];
      if (node.operator === "instanceof") inRole("tested", right);
      if (/^[!=]=/.test(node.operator)) inRole("checked", left);
      return unknown(place, line);
    }
    case "ObjectExpression":
      return readRecord(place, node, node.properties);
    case "ArrayExpression": {
      const open = flag(node.elements.some((one) => one?.type === "SpreadElement"));
      return add(place, line, { kind: "list", items: node.elements.map(inner), open });
    }
    case "SpreadElement":
      return spreadItem(place, inner(node.argument));
    case "ConditionalExpression":
      inRole("discarded", inner(node.test));
      return add(place, line, { kind: "either", options: [inner(node.consequent), inner(node.alternate)] });
    case "LogicalExpression": {
      const options = [inRole(node.operator === "&&" ? "discarded" : "checked", inner(node.left)), inner(node.right)];
      return node.operator === "&&" ? options[1] : add(place, line, { kind: "either", options });
    }
    case "SequenceExpression":
      return node.expressions.map(inner).at(-1);
    case "AwaitExpression":
      return awaited(inner(node.argument));
    case "TSNonNullExpression":
      return inRole("checked", inner(node.expression));
    case "ChainExpression":
    case "JSXExpressionContainer":
    case "TSInstantiationExpression":
      return inner(node.expression);
    case "TSSatisfiesExpression": {
      const value = inner(node.expression);
      typed(place, value, readAnnotation(place, node.typeAnnotation));
      return value;
    }
    case "TSAsExpression":
    case "TSTypeAssertion": {
      const [value, type] = [inner(node.expression), readAnnotation(place, node.typeAnnotation)];
      // A cast silences the compiler, but the value is still what reaches the package.
      if (/^(const|any|unknown)$/.test(place.source.slice(node.typeAnnotation.start, node.typeAnnotation.end)))
        return value;
      typed({ ...place, guarded: true }, value, type);
      return type;
    }
    case "AssignmentExpression": {
      const value = inner(node.right);
      if (/^(\?\?|\|\|)?=$/.test(node.operator)) assign(place, node.left, value, node.end, false);
      else inner(node.left);
      return value;
    }
    case "ArrowFunctionExpression":
      return readRoutine(place, node, place.receiver);
    case "FunctionExpression":
      return readRoutine(place, node);
    case "ClassExpression":
      return readClass(place, node);
    case "FunctionDeclaration":
    case "TSDeclareFunction":
    case "ClassDeclaration": {
      const value = "params" in node ? readRoutine(place, node) : readClass(place, node);
      if (node.id) bind(place, node.id.name, value, undefined);
      return value;
    }
    default:
      return undefined;
  }
}

function readCall(place: ScriptPlace, node: CallExpression | NewExpression): Expression {
  const callee = read(place, node.callee);
  const given = node.arguments.map((one): Argument => {
    const line = place.lineOf(one);
    return one.type === "SpreadElement"
      ? { value: read(place, one.argument), line, spread: "positions" }
      : { value: read(place, one), line };
  });
  if (callee.kind === "name" && callee.name === "require" && given[0]) return moduleNamed(place, given[0].value, true);
  const call = buildCall(place, callee.kind === "attribute" ? callee.line : place.lineOf(node), callee, given);
  call.constructs = flag(node.type === "NewExpression");
  call.typeArguments = node.typeArguments?.params.map((one) => readAnnotation(place, one)).length;
  return call;
}

function readRecord(place: ScriptPlace, node: Node, properties: ObjectExpression["properties"] | Node[]): Expression {
  const fields: Field[] = [];
  const spreads: Expression[] = [];
  let rest: Expression | undefined;
  for (const property of properties) {
    const line = place.lineOf(property);
    if (property.type === "SpreadElement" || property.type === "JSXSpreadAttribute")
      spreads.push(read(place, property.argument));
    else if (property.type === "JSXAttribute") {
      const value = property.value ? read(place, property.value) : add(place, line, { kind: "literal", value: true });
      fields.push({
        name: place.source.slice(property.name.start, property.name.end),
        value,
        line,
        spelling: spell(property.name),
      });
    } else if (property.type === "Property") {
      const [name, value] = [keyOf(property.key, property.computed), read(place, property.value)];
      if (property.computed) read(place, property.key);
      const spelling = spell(property.key, property.shorthand ? "key" : undefined);
      if (property.shorthand) value.spelling = spelling;
      if (name === undefined) rest = value;
      else fields.push({ name, value, line, spelling });
    }
  }
  return add(place, place.lineOf(node), { kind: "record", fields, spreads, rest });
}
