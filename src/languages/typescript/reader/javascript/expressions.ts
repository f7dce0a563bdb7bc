// The value of an expression. What is not plain from the text is unknown.
import type { BinaryExpression, Class, Node, ObjectExpression, PropertyKey } from "oxc-parser";
import { keyName } from "../syntax.ts";
import { evaluateCall } from "./calls.ts";
import {
  accessor,
  copyProperties,
  createValue,
  type Environment,
  findScope,
  findVariable,
  isTruthy,
  type JsValue,
  keyOf,
  literalValue,
  type Origin,
  originAt,
  readProperty,
  setNameAndOrigin,
  unknownValue,
  writeProperty,
} from "./values.ts";

export function evaluate(node: Node | null | undefined, scope: Environment): JsValue {
  const inner = (child: Node | null | undefined): JsValue => evaluate(child, scope);
  scope.machine.step();
  switch (node?.type) {
    case undefined:
      return createValue("undefined");
    case "Literal":
      return typeof node.value === "object" || typeof node.value === "bigint"
        ? createValue(node.value === null ? "undefined" : "unknown")
        : literalValue(node.value);
    case "TemplateLiteral": {
      const parts = [...node.expressions.map((one) => keyOf(inner(one))), ""];
      const text = node.quasis.map(({ value }, at) => `${value.cooked}${parts[at]}`).join("");
      return parts.includes(undefined) ? unknownValue() : literalValue(text);
    }
    case "Identifier":
      return findVariable(scope, node.name) ?? globalNamed(node.name);
    case "ThisExpression":
      return findVariable(scope, "this") ?? unknownValue();
    case "ArrayExpression": {
      const items = node.elements.flatMap((one) =>
        one?.type === "SpreadElement" ? (inner(one.argument).items ?? unknownValue()) : inner(one),
      );
      return createValue("list", { items, origin: originAt(scope, node) });
    }
    case "ObjectExpression":
      return evaluateObject(node, scope);
    case "FunctionDeclaration":
    case "FunctionExpression":
    case "ArrowFunctionExpression":
      return createValue("function", { code: { node, scope }, name: node.id?.name, origin: originAt(scope, node) });
    case "ClassDeclaration":
    case "ClassExpression":
      return evaluateClass(node, scope);
    case "MemberExpression":
      return readProperty(inner(node.object), propertyName(node.property, node.computed, scope));
    case "AssignmentExpression": {
      const value = /^(\|\||&&|\?\?)?=$/.test(node.operator) ? inner(node.right) : unknownValue();
      if (node.operator === "=" || !/^(\|\||\?\?)=$/.test(node.operator) || !isTruthy(inner(node.left)))
        assign(node.left, value, scope, originAt(scope, node));
      return node.operator === "=" ? value : inner(node.left);
    }
    case "UpdateExpression":
      assign(node.argument, unknownValue(), scope);
      return unknownValue();
    case "SequenceExpression":
      return node.expressions.map(inner).at(-1) ?? unknownValue();
    case "ChainExpression":
      return inner(node.expression);
    case "AwaitExpression":
      return inner(node.argument);
    case "ConditionalExpression": {
      const holds = isTruthy(inner(node.test));
      if (holds !== undefined) return inner(holds ? node.consequent : node.alternate);
      return either(inner(node.consequent), inner(node.alternate));
    }
    case "LogicalExpression": {
      const left = inner(node.left);
      const holds = isTruthy(left);
      if (holds === undefined) return either(inner(node.right), left);
      return holds === (node.operator === "&&") ? inner(node.right) : left;
    }
    case "UnaryExpression":
      return evaluateUnary(node.operator, inner(node.argument));
    case "BinaryExpression":
      return evaluateBinary(node.operator, inner(node.left), inner(node.right));
    case "NewExpression": {
      const made = inner(node.callee);
      if (made.kind !== "function") return unknownValue();
      // Its constructor is not followed, and may give it more.
      return createValue("object", { parent: readProperty(made, "prototype"), open: true });
    }
    case "CallExpression":
      return evaluateCall(node, scope);
    default:
      return unknownValue();
  }
}

/** Gives a value to a name, a property or a pattern. With `declareIn`, names are declared in that scope. */
export function assign(
  target: Node,
  value: JsValue,
  scope: Environment,
  origin?: Origin,
  declareIn?: Environment,
): void {
  const part = (pattern: Node, held: JsValue): void => assign(pattern, held, scope, undefined, declareIn);
  if (target.type === "Identifier") {
    const owner = declareIn ?? findScope(scope, (one) => one.variables.has(target.name) || !one.parent);
    owner?.variables.set(target.name, setNameAndOrigin(value, target.name, origin));
  } else if (target.type === "MemberExpression") {
    const name = propertyName(target.property, target.computed, scope);
    writeProperty(evaluate(target.object, scope), name, setNameAndOrigin(value, undefined, origin), origin);
  } else if (target.type === "AssignmentPattern") {
    part(target.left, value.kind === "undefined" ? evaluate(target.right, scope) : value);
  } else if (target.type === "ObjectPattern") {
    for (const one of target.properties) {
      if (one.type === "RestElement") part(one, value);
      else part(one.value, readProperty(value, propertyName(one.key, one.computed, scope)));
    }
  } else if (target.type === "ArrayPattern") {
    for (const [at, one] of target.elements.entries()) if (one) part(one, readProperty(value, String(at)));
  } else if (target.type === "RestElement") part(target.argument, unknownValue());
}

/** A symbol is no name that users write, so it is named as a private property is. */
function propertyName(key: PropertyKey, computed: boolean, scope: Environment): string | undefined {
  if (key.type === "PrivateIdentifier") return `#${key.name}`;
  if (!computed) return keyName(key);
  const value = evaluate(key, scope);
  return value.path?.[0] === "Symbol" ? "#symbol" : keyOf(value);
}

function globalNamed(name: string): JsValue {
  // A module that can also be loaded with AMD is read as Node loads it.
  return name === "undefined" || name === "define"
    ? createValue("undefined")
    : createValue("foreign", { path: [name] });
}

/** Of two values that something may have, the one that says more. It may lack what the other has. */
function either(first: JsValue, second: JsValue): JsValue {
  return [first, second].find(({ kind }) => kind === "function" || kind === "object") ?? unknownValue();
}

function evaluateUnary(operator: string, value: JsValue): JsValue {
  const holds = isTruthy(value);
  if (operator === "void") return createValue("undefined");
  if (holds === undefined) return unknownValue();
  if (operator === "!") return literalValue(!holds);
  if (operator === "-" && typeof value.literal === "number") return literalValue(-value.literal);
  if (operator !== "typeof") return unknownValue();
  return literalValue(value.kind === "literal" ? typeof value.literal : value.kind.replace("list", "object"));
}

function evaluateBinary(operator: BinaryExpression["operator"], left: JsValue, right: JsValue): JsValue {
  const [a, b] = [left.literal, right.literal];
  if (a === undefined || b === undefined) return unknownValue();
  if (operator === "+" && typeof a === "string") return literalValue(a + b);
  const compares = /^[=!]==?$/.test(operator) && typeof a === typeof b;
  return compares ? literalValue((a === b) === (operator[0] === "=")) : unknownValue();
}

function evaluateObject(node: ObjectExpression, scope: Environment): JsValue {
  const object = createValue("object", { origin: originAt(scope, node) });
  for (const one of node.properties) {
    if (one.type === "SpreadElement") copyProperties(object, evaluate(one.argument, scope));
    else define(object, one, scope);
  }
  return object;
}

function evaluateClass(node: Class, scope: Environment): JsValue {
  const parent = node.superClass ? evaluate(node.superClass, scope) : undefined;
  const facts = { code: { node, scope }, name: node.id?.name, origin: originAt(scope, node), parent };
  const made = createValue("function", facts);
  const prototype = readProperty(made, "prototype");
  prototype.parent = parent && readProperty(parent, "prototype");
  for (const one of node.body.body) {
    if (one.type === "StaticBlock") made.open = true;
    else if ("key" in one) define(one.static ? made : prototype, one, scope);
  }
  return made;
}

function define(
  owner: JsValue,
  node: Node & { key: PropertyKey; computed: boolean; value: Node | null; kind?: string },
  scope: Environment,
): void {
  const [name, origin] = [propertyName(node.key, node.computed, scope), originAt(scope, node)];
  const value = setNameAndOrigin(node.value ? evaluate(node.value, scope) : unknownValue(), undefined, origin);
  if (name === undefined || (node.kind !== "get" && node.kind !== "set")) writeProperty(owner, name, value, origin);
  else if (node.kind === "get" || !owner.properties.has(name))
    owner.properties.set(name, accessor(node.kind === "get" ? value : undefined, owner, scope.machine, origin));
}
