// Variables, functions and classes.
import type { ArrowFunctionExpression, Class, Function as FunctionNode, Node } from "oxc-parser";
import { add, alter, bind, bindingAt, returned, scopeIn, typed, unknown, variableIn } from "../../../impact/draft.ts";
import { type Definition, type Expression, type Of, type Routine, WHOLE } from "../../../impact/form.ts";
import { declaring, frameOf } from "../../../impact/scopes.ts";
import { flag } from "../../../model/facts.ts";
import { readAnnotation } from "./annotations.ts";
import { keyOf, type ScriptPlace, spell } from "./place.ts";

/** Gives a value to each name of a pattern. Without `declares`, the variables are there already. */
export function assign(place: ScriptPlace, target: Node, value: Expression, from: number, declares: boolean): void {
  const annotation = declares && "typeAnnotation" in target ? target.typeAnnotation : undefined;
  const declared = annotation ? readAnnotation(place, annotation) : undefined;
  typed(place, value, declared);
  bindPattern(place, target, value, { from, declares, declared });
}

function bindPattern(
  place: ScriptPlace,
  target: Node,
  value: Expression,
  how: { from: number; declares: boolean; declared?: Expression },
): void {
  const { from, declares, declared } = how;
  const inner = (part: Node, given: Expression): void => bindPattern(place, part, given, { from, declares });
  const line = place.lineOf(target);
  switch (target.type) {
    case "Identifier":
      if (declares) bind(place, target.name, value, from).declared ??= declared;
      else place.later.push(() => reassign(place, target.name, value, from));
      return;
    case "AssignmentPattern":
      place.read(place, target.right);
      bindPattern(place, target.left, value, how);
      return;
    case "RestElement":
      inner(target.argument, unknown(place, line));
      return;
    case "ArrayPattern":
      for (const [at, item] of target.elements.entries()) {
        const items = value.kind === "list" && !value.open ? value.items : [];
        if (item) inner(item, items[at] ?? add(place, line, { kind: "element", of: declared ?? value }));
      }
      return;
    case "ObjectPattern":
      for (const property of target.properties) {
        const name = property.type === "Property" ? keyOf(property.key, property.computed) : undefined;
        const at = place.lineOf(property);
        const taken =
          name === undefined
            ? unknown(place, at)
            : add(place, at, { kind: "attribute", object: declared ?? value, name });
        if (property.type === "Property") taken.spelling = spell(property.key, property.shorthand ? "key" : undefined);
        if (value.kind === "module") taken.role = "import";
        else if (property.type === "Property" && property.value.type === "AssignmentPattern") taken.role = "checked";
        inner(property.type === "Property" ? property.value : property, taken);
      }
      return;
    default:
      write(place, target, value);
  }
}

function reassign(place: ScriptPlace, name: string, value: Expression, from: number): void {
  const scope = declaring(place.scope, name);
  const variable = scope?.variables.get(name);
  if (!scope || !variable) return;
  variable.bindings.push(bindingAt(place, value, frameOf(scope) === frameOf(place.scope) ? from : undefined));
  typed(place, value, variable.declared);
}

function write(place: ScriptPlace, target: Node, value: Expression): void {
  const written = place.read(place, target);
  alter(place, written);
  if (written.kind !== "attribute") return;
  written.assigned = value;
  const text = place.source.slice(target.start, target.end);
  const exported = text === "module.exports" ? WHOLE : /^(?:module\.)?exports\.([\w$]+)$/.exec(text)?.[1];
  const holder = exported
    ? place.module.exports.variables
    : written.object === place.receiver
      ? place.owner?.definition.attributes
      : undefined;
  if (holder) variableIn(holder, exported ?? written.name).bindings.push({ value, until: Infinity });
}

/** A scope in which type parameters hide the names outside. */
export function withTypeParameters(place: ScriptPlace, { typeParameters }: Pick<Class, "typeParameters">): ScriptPlace {
  if (!typeParameters) return place;
  const inner = { ...place, scope: scopeIn(place.scope, "block") };
  for (const one of typeParameters.params) {
    if (one.default) readAnnotation(inner, one.default);
    bind(inner, one.name.name, one.constraint ? readAnnotation(inner, one.constraint) : unknown(place, 0), undefined);
  }
  return inner;
}

export function readRoutine(
  around: ScriptPlace,
  node: FunctionNode | ArrowFunctionExpression,
  receiver?: Expression,
): Of<"function"> {
  const outer = withTypeParameters(around, node);
  const line = outer.lineOf(node);
  const returns = node.returnType ? readAnnotation(outer, node.returnType) : undefined;
  const routine: Routine = { parameters: [], results: [], returns, async: flag(node.async) };
  const place: ScriptPlace = {
    ...outer,
    scope: scopeIn(outer.scope, "function"),
    routine,
    receiver,
    until: Infinity,
    loop: undefined,
  };
  const expression = add(outer, line, { kind: "function", routine });
  if (node.type === "FunctionExpression" && node.id) bind(place, node.id.name, expression, undefined);
  for (const written of node.params) {
    const one = written.type === "TSParameterProperty" ? written.parameter : written;
    const target = one.type === "AssignmentPattern" ? one.left : one;
    const type = target.typeAnnotation ? readAnnotation(place, target.typeAnnotation) : undefined;
    const name = target.type === "Identifier" ? target.name : "";
    if (name === "this") {
      place.receiver = type;
      continue;
    }
    const passing = one.type === "RestElement" ? "rest" : undefined;
    const required = flag(one === target && !passing && !("optional" in one && one.optional));
    const index = routine.parameters.push({ name, type, passing, required }) - 1;
    const value = add(place, line, { kind: "parameter", of: routine, index });
    if (one.type === "AssignmentPattern") typed(place, place.read(place, one.right), type);
    bindPattern(place, target, value, { from: node.start, declares: true, declared: type });
    if (written.type === "TSParameterProperty" && place.owner)
      variableIn(place.owner.definition.attributes, name).declared = type;
  }
  const body = place.read(place, node.body);
  if (node.body && node.body.type !== "BlockStatement") returned(place, body);
  return expression;
}

export function readClass(around: ScriptPlace, node: Class): Of<"class"> {
  const outer = withTypeParameters(around, node);
  for (const decorator of node.decorators) outer.read(outer, decorator);
  for (const given of node.superTypeArguments?.params ?? []) readAnnotation(outer, given);
  const definition: Definition = {
    bases: node.superClass ? [outer.read(outer, node.superClass)] : [],
    promises: (node.implements ?? []).map((one) => readAnnotation(outer, one)),
    members: scopeIn(outer.scope, "class"),
    attributes: new Map(),
    abstract: flag(node.abstract || node.declare),
  };
  const owner: Of<"class"> = add(outer, outer.lineOf(node.id ?? node), { kind: "class", definition });
  const instance = add(outer, owner.line, { kind: "instance", of: owner });
  for (const member of node.body.body) {
    const receiver = "key" in member && !member.static ? instance : owner;
    const place: ScriptPlace = { ...outer, owner, receiver, scope: scopeIn(outer.scope, "function") };
    if (!("key" in member)) {
      place.read(place, member);
      continue;
    }
    for (const decorator of member.decorators) outer.read(outer, decorator);
    if (member.computed) outer.read(outer, member.key);
    const line = outer.lineOf(member.key);
    const declared =
      "typeAnnotation" in member && member.typeAnnotation ? readAnnotation(outer, member.typeAnnotation) : undefined;
    const value =
      "kind" in member
        ? readRoutine(place, member.value, receiver)
        : member.value
          ? place.read(place, member.value)
          : unknown(place, line);
    typed(place, value, declared);
    const name = keyOf(member.key, member.computed);
    if (name === undefined || ("kind" in member && member.kind === "set")) continue;
    if ("kind" in member && value.kind === "function") value.routine.getter = flag(member.kind === "get");
    // A field without a value is whatever the constructor assigns.
    const given = member.value ? value : add(place, line, { kind: "literal", value: undefined });
    bind({ ...place, scope: definition.members }, name, given, undefined).declared ??= declared;
  }
  return owner;
}
